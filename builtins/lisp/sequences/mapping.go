package sequences

import "gridlisp/interp/value"

func (l *library) installMapping() {
	l.in.Define("(map type function sequence &rest sequences)", `Like MAPCAR for any sequences. The result is a sequence of TYPE, or NIL if TYPE is NIL.
  (map 'list #'char-code "ab") => (97 98)
  (map 'vector #'+ '(1 2) #(10 20)) => #(11 22)`, l.mapToType)
	l.in.Define("(map-into result function &rest sequences)", `Like MAP, but stores the results in the sequence RESULT, and returns it.
  (map-into (list 0 0 0) #'1+ '(1 2)) => (2 3 0)`, l.mapInto)
	l.in.Define("(reduce function sequence &key key from-end start end initial-value)", `Combine the elements of SEQUENCE, two at a time, with FUNCTION.
  (reduce #'+ '(1 2 3)) => 6
  (reduce #'list '(1 2 3) :from-end t :initial-value 0) => (1 (2 (3 0)))`, l.reduce)

	// Each of these stops at the first result that is true, or the first that is false.
	quantifier := func(name string, stopAt, negated bool, doc string) {
		l.in.Define("("+name+" predicate sequence &rest sequences)", doc, func(args []Value) Value {
			outcome := value.Bool(!stopAt)
			l.callAcross(args[0], args[1:], func(result Value) bool {
				if result.IsNil() == stopAt {
					return true
				}
				outcome = result
				return false
			})
			if negated {
				return value.Bool(outcome.IsNil())
			}
			return outcome
		})
	}
	quantifier("some", true, false, `Return the first true value that PREDICATE gives for an element of SEQUENCE, or NIL.
  (some #'evenp '(1 2 3)) => T`)
	quantifier("every", false, false, `Return true if all the elements of SEQUENCE satisfy PREDICATE.
  (every #'< '(1 2) '(2 3)) => T`)
	quantifier("notany", true, true, "Return true if no element of SEQUENCE satisfies PREDICATE.")
	quantifier("notevery", false, true, "Return true if some element of SEQUENCE does not satisfy PREDICATE.")
}

// callAcross calls a function on the first elements of the sequences, then on
// the second, and so on, until a sequence ends or use returns false.
func (l *library) callAcross(function Value, sequences []Value, use func(result Value) bool) {
	function = l.options.Function(function)
	var cursorsRoom [2]cursor
	var argsRoom [2]Value
	cursors, args := cursorsRoom[:0], append(argsRoom[:0], sequences...)
	for _, sequence := range sequences {
		cursors = append(cursors, cursor{})
		cursors[len(cursors)-1].open(whole(sequence), value.Nil)
	}
	for {
		for i := range cursors {
			place := cursors[i].next()
			if place == nil {
				return
			}
			args[i] = *place
		}
		if !use(l.in.Call(function, args...)) {
			return
		}
	}
}

// callInto stores the results of callAcross in target, and returns how many there were.
func (l *library) callInto(target span, function Value, sequences []Value) (count int) {
	to := target.forward()
	if place := to.next(); place != nil {
		l.callAcross(function, sequences, func(result Value) bool {
			*place = target.check(result)
			count++
			place = to.next()
			return place != nil
		})
	}
	return count
}

func (l *library) mapToType(args []Value) Value {
	function, sequences := args[1], args[2:]
	if args[0].IsNil() {
		l.callAcross(function, sequences, func(Value) bool { return true })
		return value.Nil
	}
	return l.build(l.resultType(args[0]), shortest(sequences), func(s span) { l.callInto(s, function, sequences) })
}

// shortest returns the least length among sequences, of which all but one may be circular.
func shortest(sequences []Value) int {
	least := toTheEnd
	for _, sequence := range sequences {
		if _, end := value.Measure(sequence); !end.IsMissing() {
			least = min(least, length(sequence))
		}
	}
	if least == toTheEnd {
		return length(sequences[0])
	}
	return least
}

func (l *library) mapInto(args []Value) Value {
	target := whole(args[0])
	vector := target.vector
	if vector == nil || !vector.HasFillPointer {
		l.callInto(target, args[1], args[2:])
		return args[0]
	}
	count := l.callInto(whole((&value.Array{Items: vector.All(), Element: vector.Element}).Value()), args[1], args[2:])
	vector.Items = vector.Items[:min(count, cap(vector.Items))]
	return args[0]
}

func (l *library) reduce(function, sequence, keyFunction, fromEnd, start, end, result Value) Value {
	combiner := l.options.Combiner(function)
	s, key := between(sequence, start, end), l.options.Key(keyFunction)
	c := s.walk(fromEnd)
	for place := c.next(); place != nil; place = c.next() {
		switch item := key.Of(*place); {
		case result.IsMissing():
			result = item
		case fromEnd.IsTrue():
			result = combiner.Combine(item, result)
		default:
			result = combiner.Combine(result, item)
		}
	}
	if result.IsMissing() {
		return l.in.Call(function)
	}
	return result
}
