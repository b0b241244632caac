package lists

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installTrees(in *machine.Interp, options *match.Options) {
	in.Define("(copy-tree tree)", `Return a copy of TREE, with the lists inside it copied too.
  (copy-tree '((1 2) (3 4))) => ((1 2) (3 4))`, func(tree Value) Value { return copyTree(in, tree, 0) })
	in.Define("(tree-equal tree-1 tree-2 &key test test-not)",
		"Return true if the trees have the same shape and their atoms pass the TEST.",
		func(a, b, testArg, testNot Value) Value {
			test := options.Test(testArg, testNot)
			return value.Bool(treeEqual(in, &test, a, b, 0))
		})

	subst := func(rewrite rewriter) func(match.Matcher, []Value) Value {
		return func(m match.Matcher, args []Value) Value {
			return rewrite(in, func(part Value) (Value, bool) { return args[0], m.Matches(part) }, args[2], 0)
		}
	}
	options.DefineFamily("(subst new item tree &key key)", `Return TREE with NEW in place of ITEM, at any depth.
  (subst 0 'x '(x (y x))) => (0 (Y 0))`, "", subst(rewritten))
	options.DefineFamily("(nsubst new item tree &key key)", "Like SUBST, but changes TREE itself.", "", subst(rewriteInPlace))

	sublis := func(rewrite rewriter) func(alist, tree, key, test, testNot Value) Value {
		return func(alist, tree, keyArg, testArg, testNot Value) Value {
			key, test := options.Key(keyArg), options.Test(testArg, testNot)
			return rewrite(in, func(part Value) (Value, bool) {
				m := match.Item(key.Of(part), match.Key{}, test)
				pair := assoc(&m, alist)
				return value.Cdr(pair), !pair.IsNil()
			}, tree, 0)
		}
	}
	in.Define("(sublis alist tree &key key test test-not)", `Return TREE with each key of ALIST replaced by its value, at any depth.
  (sublis '((x . 1) (y . 2)) '(+ x (* y x))) => (+ 1 (* 2 1))`, sublis(rewritten))
	in.Define("(nsublis alist tree &key key test test-not)", "Like SUBLIS, but changes TREE itself.", sublis(rewriteInPlace))
}

func copyTree(in *machine.Interp, tree Value, depth int) Value {
	if !tree.IsCons() {
		return tree
	}
	length, end := measure(tree)
	copied := CopyFront(in, tree, length, end)
	for c, ok := copied.AsCons(); ok; c, ok = c.Cdr.AsCons() {
		if c.Car.IsCons() {
			c.Car = copyTree(in, c.Car, value.Deeper(depth))
		}
	}
	return copied
}

func treeEqual(in *machine.Interp, test *match.Test, a, b Value, depth int) bool {
	for count := 1; a.IsCons() && b.IsCons(); count++ {
		in.Poll()
		if !treeEqual(in, test, value.Car(a), value.Car(b), value.Deeper(depth)) {
			return false
		}
		if count == value.SuspiciouslyLong {
			measure(a)
		}
		a, b = value.Cdr(a), value.Cdr(b)
	}
	return !a.IsCons() && !b.IsCons() && test.Holds(a, b)
}

// A replacer returns what is to replace a part of a tree, if anything is.
type replacer func(part Value) (Value, bool)

type rewriter func(in *machine.Interp, replace replacer, tree Value, depth int) Value

// rewritten returns the tree after replacement, sharing the parts that stay the same.
func rewritten(in *machine.Interp, replace replacer, tree Value, depth int) Value {
	var result value.ListBuilder
	unchanged := tree // the conses from here to rest are not in result
	copyUpTo := func(stop Value) {
		for ; unchanged != stop && unchanged.IsCons(); unchanged = value.Cdr(unchanged) {
			result.Add(value.Car(unchanged))
		}
	}
	for rest, count := tree, 1; ; count++ {
		in.Poll()
		if replacement, ok := replace(rest); ok {
			copyUpTo(rest)
			return result.Onto(replacement)
		}
		c, ok := rest.AsCons()
		if !ok {
			return result.Onto(unchanged)
		}
		if count == value.SuspiciouslyLong {
			measure(rest)
		}
		if element := rewritten(in, replace, c.Car, value.Deeper(depth)); element != c.Car {
			copyUpTo(rest)
			result.Add(element)
			unchanged = c.Cdr
		}
		rest = c.Cdr
	}
}

func rewriteInPlace(in *machine.Interp, replace replacer, tree Value, depth int) Value {
	for place, count := &tree, 1; ; count++ {
		in.Poll()
		if replacement, ok := replace(*place); ok {
			*place = replacement
			return tree
		}
		c, ok := place.AsCons()
		if !ok {
			return tree
		}
		if count == value.SuspiciouslyLong {
			measure(*place)
		}
		c.Car = rewriteInPlace(in, replace, c.Car, value.Deeper(depth))
		place = &c.Cdr
	}
}
