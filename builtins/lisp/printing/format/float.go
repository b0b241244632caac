package format

import (
	"math"
	"strconv"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/printer"
)

// unset is a width or a count of digits that was left out.
const unset = math.MinInt32

// A field is the room that a float is printed in.
type field struct {
	sign          string
	width, places int
	overflow, pad rune // overflow is 0 if a number may be wider than its field
}

// float is ~F, ~E, ~G and ~$.
func (f *Formatter) float(d *directive, ps parameters, v Value) {
	number, ok := asFloat(v)
	if !ok || !number.IsFinite() {
		text, columns := f.capture(func() { f.showInBase(v, 10) }), ps.integer(0, 0)
		if d.letter == '$' {
			columns = ps.integer(2, 0)
		}
		f.write(text)
		f.pad(columns-width(text), ' ')
		return
	}
	x := decimalOf(number)
	room := field{sign: d.sign(math.Signbit(number.Value)), width: ps.integer(0, unset), places: ps.integer(1, unset)}
	switch d.letter {
	case '$':
		f.money(d, ps, x, room.sign)
	case 'F':
		room.overflow, room.pad = ps.char(3, 0), ps.char(4, ' ')
		f.fixed(x.scaled(ps.integer(2, 0)), room)
	default:
		room.overflow, room.pad = ps.char(4, 0), ps.char(5, ' ')
		if d.letter == 'E' || !f.general(x, &room, ps.integer(2, 2)+2) {
			f.exponential(x, room, ps.integer(2, 0), ps.integer(3, 1), ps.char(6, rune(f.ExponentMarker(number)[0])))
		}
	}
}

// asFloat returns a real number as a float. A rational becomes a single float if it can.
func asFloat(v Value) (printer.Float, bool) {
	if f, isFloat := printer.AsFloat(v); isFloat || !numbers.IsReal(v) {
		return f, isFloat
	}
	exact := numbers.ToRat(v)
	if single, _ := exact.Float32(); !math.IsInf(float64(single), 0) {
		return printer.Float{Value: float64(single)}, true
	}
	double, _ := exact.Float64()
	return printer.Float{Value: double, Double: true}, true
}

// fixed is ~w,d,k,overflowchar,padcharF.
func (f *Formatter) fixed(x decimal, room field) {
	switch {
	case room.places != unset:
		x = x.rounded(max(0, room.places))
	case room.width-len(room.sign) > 1:
		x = x.rounded(max(0, room.width-len(room.sign)-max(0, x.point)-1))
	}
	whole, fraction := x.parts(room.places)
	if fraction == "" && room.places == unset && (whole == "" || room.width == unset || len(room.sign)+len(whole)+1 < room.width) {
		fraction = "0"
	}
	f.fill(room, whole, fraction)
}

// fill writes a number in its field. A zero before the point is left out if there is no room for it.
func (f *Formatter) fill(room field, whole, fraction string) {
	length := len(room.sign) + len(whole) + 1 + width(fraction)
	if whole == "" && (room.width == unset || length < room.width || fraction == "") {
		whole, length = "0", length+1
	}
	if room.width != unset && length > room.width && room.overflow != 0 {
		f.pad(room.width, room.overflow)
		return
	}
	f.pad(room.width-length, room.pad)
	f.write(room.sign + whole + "." + fraction)
}

// exponential is ~w,d,e,k,overflowchar,padchar,exponentcharE. The scale is how
// many digits stand before the point.
func (f *Formatter) exponential(x decimal, room field, exponentDigits, scale int, marker rune) {
	power := 0
	if x.digits != "" {
		power = x.point - scale
	}
	places := room.places
	if places != unset && scale > 0 {
		places = max(0, places-scale+1)
	}
	x = x.scaled(-power)
	switch {
	case places != unset:
		places = max(places, 1-scale)
		x = x.rounded(places)
	case room.width != unset:
		x = x.rounded(max(0, 1-scale, room.width-len(room.sign)-max(0, scale)-2-len(exponentText(power, exponentDigits))))
	}
	if x.digits != "" && x.point > scale {
		x, power = x.scaled(-1), power+1
	}
	whole, fraction := x.parts(places)
	if fraction == "" && places == unset {
		fraction = "0"
	}
	exponent := exponentText(power, exponentDigits)
	if room.width != unset && room.overflow != 0 && exponentDigits > 0 && len(exponent) > exponentDigits+1 {
		f.pad(room.width, room.overflow)
		return
	}
	f.fill(room, whole, fraction+string(marker)+exponent)
}

func exponentText(power, leastDigits int) string {
	sign := "+"
	if power < 0 {
		sign, power = "-", -power
	}
	digits := strconv.Itoa(power)
	return sign + zeros(leastDigits-len(digits)) + digits
}

// general is the part of ~G that prints a number of middling size as ~F does,
// with spaces in place of an exponent. It reports whether x is one.
func (f *Formatter) general(x decimal, room *field, spaces int) bool {
	if x.digits == "" {
		x.point = 1
	}
	if room.places == unset {
		whole, fraction := x.parts(0)
		room.places = max(len(whole)+len(fraction), min(x.point, 7))
	}
	fixed := *room
	if fixed.places -= x.point; fixed.places < 0 || x.point < 0 {
		return false
	}
	if fixed.width != unset {
		fixed.width -= spaces
	}
	f.fixed(x, fixed)
	f.pad(spaces, ' ')
	return true
}

// money is ~d,n,w,padchar$.
func (f *Formatter) money(d *directive, ps parameters, x decimal, sign string) {
	places := max(0, ps.integer(0, 2))
	whole, fraction := x.rounded(places).parts(places)
	text := zeros(ps.integer(1, 1)-len(whole)) + whole + "." + fraction
	padding := ps.integer(2, 0) - len(sign) - len(text)
	if d.colon {
		f.write(sign)
		sign = ""
	}
	f.pad(padding, ps.char(3, ' '))
	f.write(sign + text)
}
