package format

import (
	"strings"
	"testing"

	"github.com/alecthomas/participle/v2"
)

func TestDirectivesAreNotLimitedByTheParser(t *testing.T) {
	defer func(was int) { participle.MaxIterations = was }(participle.MaxIterations)
	participle.MaxIterations = 10
	if got := len(Parse(strings.Repeat("~%", 100)).directives); got != 100 {
		t.Errorf("parsed %d directives of 100", got)
	}
}
