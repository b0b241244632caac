package lists

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
)

// gathering is what a mapping function does with the results of its calls.
type gathering uint8

const (
	discarded gathering = iota
	listed
	joined
)

// mapping is one of the six mapping functions.
type mapping struct {
	onTails bool
	results gathering
}

func installMapping(in *machine.Interp, options *match.Options) {
	define := func(name string, m mapping, doc string) {
		in.Define("("+name+" function list &rest lists)", doc, func(args []Value) Value {
			return m.run(in, options.Function(args[0]), args[1:])
		})
	}
	define("mapcar", mapping{results: listed}, `Call FUNCTION on the first elements of the lists, then on the second, and so on until
one list ends. Return a list of the results.
  (mapcar #'1+ '(1 2 3)) => (2 3 4)
  (mapcar #'+ '(1 2) '(10 20)) => (11 22)`)
	define("mapc", mapping{}, "Like MAPCAR, but only for what FUNCTION does: it returns LIST.")
	define("mapcan", mapping{results: joined}, `Like MAPCAR, but the results are lists, which it joins with NCONC.
  (mapcan (lambda (n) (if (oddp n) (list n n))) '(1 2 3)) => (1 1 3 3)`)
	define("maplist", mapping{true, listed}, `Like MAPCAR, but calls FUNCTION on the lists themselves, then on their rests, and so on.
  (maplist #'length '(a b c)) => (3 2 1)`)
	define("mapl", mapping{true, discarded}, "Like MAPLIST, but only for what FUNCTION does: it returns LIST.")
	define("mapcon", mapping{true, joined}, "Like MAPLIST, but the results are lists, which it joins with NCONC.")
}

func (m mapping) run(in *machine.Interp, function Value, lists []Value) Value {
	var restsRoom, argsRoom [4]Value
	rests, args := append(restsRoom[:0], lists...), append(argsRoom[:0], lists...)
	var list BlockBuilder
	var join joiner
	for m.take(args, rests) {
		switch result := in.Call(function, args...); m.results {
		case listed:
			list.Add(result)
		case joined:
			join.add(result)
		}
	}
	return [...]Value{discarded: lists[0], listed: list.List(), joined: join.head}[m.results]
}

// take moves the next arguments from rests to args, unless a list has ended.
func (m mapping) take(args, rests []Value) bool {
	for i, rest := range rests {
		c, ok := rest.AsCons()
		if !ok {
			mustList(rest)
			return false
		}
		if args[i], rests[i] = c.Car, c.Cdr; m.onTails {
			args[i] = rest
		}
	}
	return true
}
