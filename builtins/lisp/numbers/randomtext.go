package numbers

import (
	"fmt"
	"math"
	"strings"

	"gridlisp/interp/value"
)

// A random state is written as SBCL keeps it: two constants, the index of the next word, and the words.
const stateHeader = 3

// PrintedForm reads back as a copy, whatever *READ-BASE* is.
func (s *randomState) PrintedForm(bool) string {
	if !s.filled {
		s.fill()
	}
	var text strings.Builder
	fmt.Fprintf(&text, "#S(RANDOM-STATE :STATE #(0. %d. %d.", twistMatrix, s.next)
	for _, word := range s.words {
		fmt.Fprintf(&text, " %d.", word)
	}
	return text.String() + "))"
}

func restoreState(vector Value) Value {
	s := &randomState{twister: twister{filled: true}}
	a, ok := vector.AsArray()
	if !ok || len(a.Items) != stateHeader+len(s.words) {
		panic(value.TypeError(vector, "vector").Needs("the %d numbers of a printed random state", stateHeader+len(s.words)))
	}
	s.next = value.MustBetween(a.Items[stateHeader-1], 0, len(s.words), "an index")
	for i, word := range a.Items[stateHeader:] {
		s.words[i] = uint32(value.MustBetween(word, 0, math.MaxUint32, "a number"))
	}
	return value.Of(s)
}
