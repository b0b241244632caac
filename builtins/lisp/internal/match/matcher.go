package match

import (
	"math"
	"slices"

	"gridlisp/interp/value"
)

// Matcher tells which elements a search is for.
type Matcher struct {
	key  Key
	test Test
	item Value // Missing if the test is a predicate of the key alone
	prefilter
}

// A prefilter rules out most elements at the cost of one comparison, where the test allows that.
type prefilter struct {
	byIdentity bool // a match is the clue itself
	byCar      bool // a match is a cons whose car is the clue
	clue       Value
}

func (t *Test) sieveFor(item Value) prefilter {
	if t.isIdentityFor(item) {
		return prefilter{byIdentity: true, clue: item}
	}
	if c, ok := item.AsCons(); ok && t.isIdentityFor(c.Car) {
		return prefilter{byCar: true, clue: c.Car}
	}
	return prefilter{}
}

func (s prefilter) rulesOut(element Value) bool {
	if s.byIdentity {
		return element != s.clue
	}
	return s.byCar && (!element.IsCons() || element.KnownCons().Car != s.clue)
}

// skip returns a list without the elements at its front that are ruled out, up to so many, and how many those were.
func (s prefilter) skip(list Value, most int) (Value, int) {
	n := 0
	for ; n < most && list.IsCons() && s.rulesOut(list.KnownCons().Car); n++ {
		list = list.KnownCons().Cdr
	}
	return list, n
}

// Item returns the matcher for elements whose key passes the test against item.
func Item(item Value, key Key, test Test) Matcher {
	m := Matcher{key: key, test: test, item: item}
	if key.options == nil {
		m.prefilter = test.sieveFor(item)
	}
	return m
}

// Identity returns the one object that matches, if there can be no other.
func (m *Matcher) Identity() (Value, bool) { return m.item, m.byIdentity }

// Matches reports whether the element is one of those sought.
func (m *Matcher) Matches(element Value) bool {
	if m.byIdentity {
		return element == m.item
	}
	return m.passes(element)
}

// MatchesAny reports whether one of the elements is sought.
func (m *Matcher) MatchesAny(elements []Value) bool {
	return slices.ContainsFunc(elements, func(element Value) bool { return !m.rulesOut(element) && m.Matches(element) })
}

// Member returns the part of a list that starts with an element that is sought, or NIL.
func (m *Matcher) Member(list Value) Value {
	rest := list
	for unchecked := value.SuspiciouslyLong; ; unchecked-- {
		var skipped int
		if m.byIdentity || m.byCar {
			rest, skipped = m.skip(rest, unchecked)
		}
		c, ok := rest.AsCons()
		if unchecked -= skipped; unchecked == 0 || !ok && !rest.IsNil() {
			value.ListLength(list)
			unchecked = math.MaxInt
		}
		if !ok || m.Matches(c.Car) {
			return rest
		}
		rest = c.Cdr
	}
}

// Contains reports whether a list of that length has an element whose key passes the test against item.
func (t *Test) Contains(list Value, length int, key Key, item Value) bool {
	if key.options == nil && t.isIdentityFor(item) {
		rest, _ := prefilter{byIdentity: true, clue: item}.skip(list, length)
		return rest.IsCons()
	}
	m := Item(item, key, *t)
	return !m.Member(list).IsNil()
}

func (m *Matcher) passes(element Value) bool {
	if m.rulesOut(element) {
		return false
	}
	key, t := m.key.Of(element), &m.test
	switch {
	case t.function.IsNil():
		return t.equality.Holds(m.item, key)
	case m.item.IsMissing():
		return t.in.Call(t.function, key).IsNil() == t.negated
	}
	return t.Holds(m.item, key)
}
