package marking

import (
	"gridlisp/builtins/binding"
	"gridlisp/interp/value"
)

// A mirror is a run of SOLVE on the submission's side that has the options and the counts of one of the tests'.
// So EXPAND, COUNT-NODE and the limits work in a strategy as if it had not crossed.
type mirror struct {
	run      [2]Value // as for the rest, the tests' and then the submission's
	stats    [2][]Value
	hasLimit bool
}

func (e *exam) mirrorOf(run Value) mirror {
	if e.mirror.run[0] != run {
		e.tests.call(value.Slice(e.tests.CallLibrary("%run-settings", run)), func(settings []Value) Value {
			e.mirror.run = [2]Value{run, e.work.CallLibrary("%mirror-run", settings...)}
			return value.Nil
		})
		e.mirror.hasLimit = e.tests.CallLibrary("run-limit", run).IsTrue()
		for i, s := range []*side{e.tests, e.work} {
			stats, _ := s.CallLibrary("run-stats", e.mirror.run[i]).AsStruct()
			e.mirror.stats[i] = stats.Slots()[:3] // the counts
		}
	}
	return e.mirror
}

// callInRun calls a function of the submission's while the tests are inside SOLVE.
func (e *exam) callInRun(function Value, args []Value) Value {
	t, w, m, isAtLimit := e.tests, e.work, e.mirrorOf(e.tests.run.Binding), false
	result := t.call(args, func(args []Value) Value {
		copy(m.stats[1], m.stats[0])
		w.Bind(w.run, m.run[1])
		if w.Bind(w.longestQueue, value.Fixnum(0)); t.guessing.Binding == m.run[0] {
			w.Bind(w.guessing, m.run[1])
		}
		defer func() {
			for i, count := range m.stats[1] {
				raise(&m.stats[0][i], count) // the tests' problem may have counted the same steps
			}
			raise(&t.longestQueue.Binding, w.longestQueue.Binding)
		}()
		if !m.hasLimit {
			return w.CallValues(function, args...)
		}
		result := w.CallValues(w.LibraryFunction("%call-in-run"), append([]Value{m.run[1], function}, args...)...)
		if isAtLimit = result == m.run[1]; isAtLimit {
			return value.Nil
		}
		return result
	})
	if isAtLimit {
		t.CallLibrary("stop-at-limit", m.run[0])
	}
	return result
}

// countCall returns how many calls have crossed the bridge in the tests' present search, if there is one.
func (e *exam) countCall() int {
	if run := e.tests.run.Binding; run != e.search || run.IsNil() {
		e.search, e.searchCalls = run, 0
	}
	e.searchCalls++
	return e.searchCalls
}

// takeLoosely is take for the states of a long search and the views of an agent, whose contents are all that counts.
// It makes no links, which would cost most of the time, for a game's state or for the first conses of a new list.
func (s *side) takeLoosely(v Value, conses *int) (result Value) {
	if v.IsNil() || v.IsFixnum() || v.IsChar() {
		return v
	} else if v.IsSymbol() || s.exam.copier.IsLinked(v) {
		return s.take(v)
	} else if state, ok := binding.Transfer(s.Interp, v, s.take); ok {
		return state
	}
	end := &result
	for ; v.IsCons() && *conses > 0; v = value.Cdr(v) {
		*conses--
		*end = value.NewCons(s.takeLoosely(value.Car(v), conses), value.Nil)
		end = &end.KnownCons().Cdr
	}
	*end = s.take(v)
	return result
}

func raise(count *Value, other Value) {
	if count.Below(other) {
		*count = other
	}
}
