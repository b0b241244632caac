package precise

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestResultsAreTheNearestFloats(t *testing.T) {
	for name, c := range map[string]struct{ got, want float64 }{
		"exp 1":         {Exp(1), math.E},
		"log 10":        {Log(10), math.Ln10},
		"10^22":         {Pow(10, 22), 1e22},
		"10^-300":       {Pow(10, -300), 1e-300},
		"2^-1074":       {Pow(2, -1074), math.SmallestNonzeroFloat64},
		"2^1024":        {Pow(2, 1024), math.Inf(1)},
		"π^0.5":         {Pow(math.Pi, 0.5), math.Sqrt(math.Pi)},
		"sin π":         {Sin(math.Pi), 1.2246467991473532e-16},
		"cos π/2":       {Cos(math.Pi / 2), 6.123233995736766e-17},
		"atan 1":        {Atan(1), math.Pi / 4},
		"acos -1":       {Acos(-1), math.Pi},
		"tanh of a lot": {Tanh(1e300), 1},
		"a long hypot":  {Hypot(0x3p900, 0x4p900), 0x5p900},
	} {
		if c.got != c.want {
			t.Errorf("%s is %v, want %v", name, c.got, c.want)
		}
	}
}

func TestResultsAreNearGos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-700, 700).Draw(t, "x")
		for name, pair := range map[string][2]func(float64) float64{
			"exp": {Exp, math.Exp}, "sin": {Sin, math.Sin}, "cos": {Cos, math.Cos}, "atan": {Atan, math.Atan},
			"asin": {Asin, math.Asin}, "acos": {Acos, math.Acos},
			"sinh": {Sinh, math.Sinh}, "cosh": {Cosh, math.Cosh}, "tanh": {Tanh, math.Tanh},
		} {
			got, want := pair[0](x), pair[1](x)
			if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-11*max(1, math.Abs(want)) {
				t.Fatalf("%s gave %v, want about %v", name, got, want)
			}
		}
	})
}
