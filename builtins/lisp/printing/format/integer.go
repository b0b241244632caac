package format

import (
	"strconv"
	"strings"

	"gridlisp/builtins/lisp/numbers"
)

var radixes = map[rune]int{'B': 2, 'O': 8, 'D': 10, 'X': 16}

// showInBase prints v as PRINC does, with any numbers in that base.
func (f *Formatter) showInBase(v Value, base int) {
	wasBase, wasRadix := f.Base, f.Radix
	f.Base, f.Radix = base, false
	f.show(v, false)
	f.Base, f.Radix = wasBase, wasRadix
}

// integer is ~mincol,padchar,commachar,intervalD and its siblings.
func (f *Formatter) integer(d *directive, ps parameters, base int, v Value) {
	if len(ps) == 0 && !d.colon && !d.at || !numbers.IsInteger(v) {
		f.showInBase(v, base)
		return
	}
	digits, negative := strings.CutPrefix(f.capture(func() { f.showInBase(v, base) }), "-")
	if d.colon {
		digits = grouped(digits, ps.char(2, ','), d.positive(ps, 3, 3))
	}
	text := d.sign(negative) + digits
	f.pad(ps.integer(0, 0)-width(text), ps.char(1, ' '))
	f.write(text)
}

func (d *directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.at:
		return "+"
	}
	return ""
}

func grouped(digits string, comma rune, interval int) string {
	var text strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%interval == 0 {
			text.WriteRune(comma)
		}
		text.WriteRune(digit)
	}
	return text.String()
}

// radix is ~R: a number in some base, in words, or in Roman numerals.
func (f *Formatter) radix(d *directive, ps parameters, v Value) {
	switch base := ps.integer(0, 10); {
	case base < 2 || base > 36:
		panic(d.fault("FORMAT needs a base from 2 to 36 where %s has %d", d, base))
	case ps.has(0):
		f.integer(d, ps[1:], base, v)
	case !numbers.IsInteger(v):
		panic(d.needs(v, "integer", "an integer"))
	case d.at:
		f.write(d.roman(v))
	case d.colon:
		f.write(ordinal(d.cardinal(v)))
	default:
		f.write(d.cardinal(v))
	}
}

// roman returns Roman numerals; with a colon, the old ones that never subtract.
func (d *directive) roman(v Value) (text string) {
	largest := 3999
	if d.colon {
		largest = 4999
	}
	n, ok := v.AsFixnum()
	if !ok || n < 1 || n > largest {
		panic(d.fault("FORMAT has Roman numerals only from 1 to %d, not for %v", largest, v))
	}
	worth := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	for i, numeral := range strings.Fields("M CM D CD C XC L XL X IX V IV I") {
		if len(numeral) == 1 || !d.colon {
			text, n = text+strings.Repeat(numeral, n/worth[i]), n%worth[i]
		}
	}
	return text
}

var (
	units = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"}
	tens      = [...]string{2: "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	thousands = [...]string{"", " thousand", " million", " billion", " trillion", " quadrillion", " quintillion",
		" sextillion", " septillion", " octillion", " nonillion", " decillion", " undecillion", " duodecillion",
		" tredecillion", " quattuordecillion", " quindecillion", " sexdecillion", " septendecillion",
		" octodecillion", " novemdecillion", " vigintillion"}
)

func (d *directive) cardinal(v Value) string {
	digits, negative := strings.CutPrefix(numbers.ToBig(v).String(), "-")
	groups := strings.Split(grouped(digits, ',', 3), ",")
	if len(groups) > len(thousands) {
		panic(d.fault("FORMAT has no words for a number of %d digits", len(digits)))
	}
	var words []string
	if negative {
		words = append(words, "negative")
	}
	for i, group := range groups {
		if n, _ := strconv.Atoi(group); n > 0 || len(groups) == 1 {
			words = append(words, belowThousand(n)+thousands[len(groups)-1-i])
		}
	}
	return strings.Join(words, " ")
}

func belowThousand(n int) string {
	switch {
	case n < 20:
		return units[n]
	case n < 100 && n%10 == 0:
		return tens[n/10]
	case n < 100:
		return tens[n/10] + "-" + units[n%10]
	case n%100 == 0:
		return units[n/100] + " hundred"
	}
	return units[n/100] + " hundred " + belowThousand(n%100)
}

func ordinal(cardinal string) string {
	for _, ending := range [][2]string{{"one", "first"}, {"two", "second"}, {"three", "third"},
		{"ve", "fth"}, {"eight", "eighth"}, {"nine", "ninth"}, {"y", "ieth"}} {
		if stem, ok := strings.CutSuffix(cardinal, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return cardinal + "th"
}
