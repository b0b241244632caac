package session

import (
	"gridlisp/interp/value"
)

// walk obeys :in and :up, which go on from INSPECT, and reports whether the form was one of them.
func (s *Session) walk(form value.Value, next formReader) bool {
	if form != s.Keyword("in") && form != s.Keyword("up") || s.CallLibrary("%inspecting-p").IsNil() {
		return false
	}
	var part value.Value
	if form == s.Keyword("in") {
		number, _, _ := next()
		part = s.CallLibrary("%inspect-part", number.Or(value.Nil))
	} else {
		part = s.CallLibrary("%inspect-whole")
	}
	s.remember("*", part)
	return true
}
