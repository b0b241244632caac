package reader

import (
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"gridlisp/interp/value"
)

// mostDigits keeps the conversion of a number, which cannot be interrupted, short.
const mostDigits = 1_000_000

// atom returns the number or symbol that a token spells.
func (r *Reader) atom(text string, escaped bool, at int) Value {
	if !escaped {
		if number, ok := r.number(text, at); ok {
			return number
		}
		if strings.Trim(text, ".") == "" {
			panic(r.fault(at, "%s is only dots, which is not a name", text))
		}
	}
	return r.symbol(text, at)
}

func (r *Reader) symbol(text string, at int) Value {
	packageName, name, qualified := strings.Cut(text, marker)
	name, internal := strings.CutPrefix(name, marker)
	switch {
	case !qualified && r.inFeature:
		return r.packages.Keyword.Intern(text).Value()
	case !qualified:
		return r.settings.Package.Intern(text).Value()
	case strings.Contains(name, marker):
		panic(r.fault(at, "there are too many colons in %s", strings.ReplaceAll(text, marker, ":")))
	case packageName == "":
		return r.packages.Keyword.Intern(name).Value()
	}
	if local := r.settings.Package.LocalNicknames[packageName]; local != nil {
		packageName = local.Name
	}
	if s := r.packages.Foreign(packageName, name); s != nil {
		return s.Value()
	}
	home := r.packages.Find(packageName)
	if home == nil {
		panic(r.fault(at, "there is no package called %s", packageName).
			Hinting("a colon after a name makes it the name of a package; a keyword is written :%s", strings.ToLower(packageName)))
	}
	if internal || home == r.packages.Keyword {
		return home.Intern(name).Value()
	}
	s, access := home.Find(name)
	if access != value.ExternalAccess {
		fault := r.fault(at, "the package %s does not export %s", home.Name, name)
		if s != nil {
			fault.Hinting("two colons reach a name that is not exported")
		}
		panic(fault)
	}
	return s.Value()
}

// number returns the number that text spells, if it spells one.
func (r *Reader) number(text string, at int) (Value, bool) {
	if text == "" || text[0] > '9' && r.settings.Base <= 10 {
		return value.Nil, false
	}
	if n, ok := smallDecimal(text); ok && r.settings.Base == 10 {
		return value.Fixnum(n), true
	}
	if n, ok := r.rational(text, r.settings.Base, at); ok {
		return n, true
	}
	if digits, ok := strings.CutSuffix(text, "."); ok {
		return parseInteger(digits, 10)
	}
	return r.float(text, at)
}

// smallDecimal is the quick way for what most data are made of.
func smallDecimal(text string) (n int, ok bool) {
	const fixnumDigits = 18
	for _, c := range []byte(text) {
		if c < '0' || c > '9' {
			return 0, false
		}
		n = 10*n + int(c-'0')
	}
	return n, len(text) <= fixnumDigits
}

func (r *Reader) rational(text string, base, at int) (Value, bool) {
	if len(text) > mostDigits && isDigits(unsigned(text[:mostDigits]), max(base, 10)) {
		panic(r.fault(at, "this number is too long: the limit is %d digits", mostDigits))
	}
	above, below, isRatio := strings.Cut(text, "/")
	if !isRatio {
		return parseInteger(text, base)
	}
	if !isDigits(unsigned(above), base) || !isDigits(below, base) || len(below) > mostDigits {
		return value.Nil, false
	}
	numerator, _ := new(big.Int).SetString(above, base)
	denominator, _ := new(big.Int).SetString(below, base)
	if denominator.Sign() == 0 {
		panic(r.fault(at, "the fraction %s divides by zero", text))
	}
	return value.FromRat(new(big.Rat).SetFrac(numerator, denominator)), true
}

func parseInteger(text string, base int) (Value, bool) {
	if !isDigits(unsigned(text), base) {
		return value.Nil, false
	}
	if n, err := strconv.ParseInt(text, base, 64); err == nil {
		return value.Int(int(n)), true
	}
	n, _ := new(big.Int).SetString(text, base)
	return value.FromBig(n), true
}

func unsigned(text string) string {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		return text[1:]
	}
	return text
}

// isDigits reports whether text is one or more digits.
func isDigits(text string, base int) bool {
	const digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	isOther := func(c rune) bool {
		return c > unicode.MaxASCII || !strings.ContainsRune(digits[:base], unicode.ToLower(c))
	}
	return text != "" && !strings.ContainsFunc(text, isOther)
}

func (r *Reader) float(text string, at int) (Value, bool) {
	mantissa, exponent, double := text, "0", r.settings.Double
	if i := strings.IndexAny(text, "ESFDLesfdl"); i >= 0 {
		mantissa, exponent = text[:i], text[i+1:]
		letter := unicode.ToLower(rune(text[i]))
		double = letter == 'd' || letter == 'l' || letter == 'e' && double
	} else if !strings.Contains(text, ".") {
		return value.Nil, false
	}
	digits := strings.Replace(unsigned(mantissa), ".", "", 1)
	if !isDigits(digits, 10) || !isDigits(unsigned(exponent), 10) {
		return value.Nil, false
	}
	bits, format := 32, "single"
	if double {
		bits, format = 64, "double"
	}
	f, err := strconv.ParseFloat(mantissa+"e"+exponent, bits)
	switch {
	case err != nil:
		panic(r.fault(at, "%s is too large for a %s float", text, format))
	case double:
		return value.Double(f), true
	}
	return value.Single(float32(f)), true
}
