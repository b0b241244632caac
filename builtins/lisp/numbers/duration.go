package numbers

import (
	"math"
	"time"

	"gridlisp/interp/value"
)

// ToDuration converts a real number of seconds. Any more than a lifetime are all one.
func ToDuration(seconds Value) time.Duration {
	if longest := value.Fixnum(math.MaxInt32); Compare(seconds, longest) > 0 {
		seconds = longest
	}
	return time.Duration(ToFloat64(seconds) * float64(time.Second))
}
