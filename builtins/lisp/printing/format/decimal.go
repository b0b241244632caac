package format

import (
	"math"
	"strconv"
	"strings"

	"gridlisp/interp/printer"
)

// A decimal is the magnitude of a float, as 0.digits times ten to the power point.
// Zero has no digits.
type decimal struct {
	digits string
	point  int
	exact  float64 // the float itself, which decides how its last digit rounds
}

func decimalOf(f printer.Float) decimal {
	if f.Value == 0 {
		return decimal{}
	}
	digits, point := f.Digits()
	return decimal{digits, point, math.Abs(f.Value)}
}

// scaled returns x times ten to the given power.
func (x decimal) scaled(power int) decimal {
	if x.digits != "" {
		x.point += power
	}
	return x
}

// rounded returns x with at most so many places after the point.
func (x decimal) rounded(places int) decimal {
	keep := x.point + places
	if keep >= len(x.digits) {
		return x
	}
	if keep < 0 {
		return decimal{}
	}
	digits := x.digits[:keep]
	if !x.roundsUp(keep) {
		x.digits = strings.TrimRight(digits, "0")
	} else if digits = strings.TrimRight(digits, "9"); digits == "" {
		x.digits, x.point = "1", x.point+1
	} else {
		x.digits = digits[:len(digits)-1] + string(digits[len(digits)-1]+1)
	}
	return x
}

// roundsUp reports whether dropping all but the first digits loses a half or more.
func (x decimal) roundsUp(keep int) bool {
	if x.digits[keep:] != "5" {
		return x.digits[keep] >= '5'
	}
	// The float may lie a little to either side of its shortest digits.
	const allDigits = 800
	exact, _, _ := strings.Cut(strconv.FormatFloat(x.exact, 'e', allDigits, 64), "e")
	exact = strings.TrimRight(strings.Replace(exact, ".", "", 1), "0")
	if exact == x.digits {
		// As in SBCL, a true tie goes down only if that saves a digit.
		return keep == 0 || x.digits[keep-1] != '0'
	}
	return exact > x.digits
}

// parts returns the digits before the point, and at least so many after it.
func (x decimal) parts(places int) (whole, fraction string) {
	if x.digits != "" {
		whole, fraction = printer.SplitDigits(x.digits, x.point)
	}
	return whole, fraction + zeros(places-len(fraction))
}

func zeros(count int) string { return strings.Repeat("0", max(0, count)) }
