package lists

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installConses(in *machine.Interp) {
	in.Define("(cons car cdr)", `Return a new pair. If CDR is a list, that is the list with CAR in front.
  (cons 'a '(b c)) => (A B C)
  (cons 1 2) => (1 . 2)`, value.NewCons)
	in.Define("(consp object)", `Return true if OBJECT is a cons, as every list but the empty one is.
  (consp '(a)) => T
  (consp nil) => NIL`, Value.IsCons)
	in.Define("(atom object)", `Return true if OBJECT is anything but a cons.
  (atom 'a) => T`, func(object Value) bool { return !object.IsCons() })
	in.Define("(listp object)", `Return true if OBJECT is a cons or the empty list.
  (listp nil) => T`, Value.IsList)
	in.Define("(null object)", `Return true if OBJECT is NIL, the empty list.
  (null '()) => T`, Value.IsNil)
	in.Define("(endp list)", "Return true if LIST is empty. Unlike NULL, it accepts only lists.",
		func(list Value) bool { return mustList(list).IsNil() })
	in.Define("(%proper-list-p object)", "Return true if OBJECT is a list that ends in NIL.", value.IsProperList)

	in.Define("(rplaca cons object)", "Make OBJECT the car of CONS, and return CONS.", func(cons, object Value) Value {
		value.MustCons(cons).Car = object
		return cons
	})
	in.Define("(rplacd cons object)", "Make OBJECT the cdr of CONS, and return CONS.", func(cons, object Value) Value {
		value.MustCons(cons).Cdr = object
		return cons
	})

	in.Define("(equal x y)", `Return true if X and Y are EQL, or are lists, strings or bit vectors with EQUAL elements.
Other arrays, and structures, are EQUAL only to themselves; see EQUALP.
  (equal '(1 (2)) (list 1 (list 2))) => T
  (equal "a" "A") => NIL`, value.Equal)
	in.Define("(equalp x y)", `Like EQUAL, but ignores letter case and the types of numbers, and looks inside
all arrays, structures and hash tables.
  (equalp #(1 "a") #(1.0 "A")) => T`, value.Equalp)

	in.Define("(list-length list)", "Return the number of elements in LIST, or NIL if it is circular.",
		func(list Value) Value {
			if _, end := value.Measure(list); end.IsMissing() {
				return value.Nil
			}
			return value.Fixnum(value.ListLength(list))
		})
}

func installAccessors(in *machine.Interp) {
	definePath(in, "car", "a", `Return the first element of LIST, or NIL if it is empty.
  (car '(a b c)) => A`)
	definePath(in, "cdr", "d", `Return LIST without its first element.
  (cdr '(a b c)) => (B C)`)
	definePath(in, "rest", "d", `Return LIST without its first element, as CDR does.
  (rest '(a b c)) => (B C)`)
	defineCompositions(in, "a", "the CAR of LIST.")
	defineCompositions(in, "d", "the CDR of LIST.")

	definePath(in, "first", "a", `Return the first element of LIST, or NIL if it is empty.
  (first '(a b c)) => A`)
	for i, name := range []string{"second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"} {
		definePath(in, name, "addddddddd"[:i+2], "Return the "+name+" element of LIST, or NIL if it is too short.")
	}

	in.Define("(nthcdr n list)", `Return LIST without its first N elements.
  (nthcdr 1 '(a b c)) => (B C)`, func(n, list Value) Value { return nthcdr(in, n, list) })
	in.Define("(nth n list)", `Return element N of LIST, counting from 0, or NIL if it is too short.
  (nth 1 '(a b c)) => B`, func(n, list Value) Value { return value.Car(nthcdr(in, n, list)) })
	in.Define("((setf nth) new n list)", "Replace element N of LIST.", func(item, n, list Value) Value {
		rest := nthcdr(in, n, list)
		if rest.IsNil() {
			fault := value.TypeError(rest, "cons")
			fault.Format, fault.Args = "the list %v has no element %v to replace", []any{list, n}
			panic(fault.Hinting("elements are counted from 0"))
		}
		value.MustCons(rest).Car = item
		return item
	})
}

// defineCompositions defines CADR and the others whose paths end in path.
func defineCompositions(in *machine.Interp, path, meaning string) {
	const longest = 4
	if len(path) > 1 {
		definePath(in, "c"+path+"r", path, "Return "+meaning)
	}
	if len(path) < longest {
		defineCompositions(in, "a"+path, "the CAR of "+meaning)
		defineCompositions(in, "d"+path, "the CDR of "+meaning)
	}
}

// definePath defines an accessor and its SETF function. The path is read from
// the right: a for the car and d for the cdr.
func definePath(in *machine.Interp, name, path, doc string) {
	in.Define("("+name+" list)", doc, func(list Value) Value { return follow(path, list) })
	in.Define("((setf "+name+") new list)", "Replace that part of LIST.", func(item, list Value) Value {
		if c := value.MustCons(follow(path[1:], list)); path[0] == 'a' {
			c.Car = item
		} else {
			c.Cdr = item
		}
		return item
	})
}

func follow(path string, list Value) Value {
	for i := len(path) - 1; i >= 0; i-- {
		if path[i] == 'a' {
			list = value.Car(list)
		} else {
			list = value.Cdr(list)
		}
	}
	return list
}

func nthcdr(in *machine.Interp, n, list Value) Value {
	count := value.MustCount(n)
	if count > value.SuspiciouslyLong {
		for ; count > 0 && !list.IsNil(); count-- {
			in.Poll()
			list = value.Cdr(list)
		}
		return list
	}
	return drop(mustList(list), count)
}

// drop returns a list without its first n elements.
func drop(list Value, n int) Value {
	for ; n > 0 && !list.IsNil(); n-- {
		list = value.Cdr(list)
	}
	return list
}
