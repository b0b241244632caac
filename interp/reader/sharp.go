package reader

import (
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

var fixedBases = map[lexer.TokenType]int{'B': 2, 'O': 8, 'X': 16}

// sharpAtom returns the object of a # syntax that is a single token.
func (r *Reader) sharpAtom(token *lexer.Token) Value {
	if r.Suppressed() {
		return value.Nil
	}
	number, text, _ := strings.Cut(token.Value, " ")
	at := token.Pos.Offset
	switch token.Type - sharp {
	case '\\':
		return r.character(text, at)
	case ':':
		if _, isNumber := parseInteger(text, 10); isNumber && number != "|" || strings.Contains(text, marker) {
			panic(r.fault(at, "#: must be followed by a plain name"))
		}
		return value.NewSymbol(text).Value()
	case '*':
		return r.bitVector(text, number, at)
	case '#':
		return r.useLabel(number, at)
	}
	base, isFixed := fixedBases[token.Type-sharp]
	if !isFixed {
		base, _ = strconv.Atoi(number)
	}
	if base < 2 || base > 36 {
		panic(r.fault(at, "#R needs a base from 2 to 36, as in #3r120"))
	}
	n, ok := r.rational(text, base, at)
	if !ok {
		panic(r.fault(at, "%q is not a number in base %d", strings.ReplaceAll(text, marker, ":"), base))
	}
	return n
}

func (r *Reader) character(name string, at int) Value {
	c, size := value.FirstChar(name)
	if size == len(name) {
		return value.Char(c)
	}
	c, ok := value.NamedChar(name)
	if !ok {
		panic(r.fault(at, "there is no character called %s", name).
			Hinting(`#\ takes one character, or a name such as #\Space; longer text is a "string"`))
	}
	return value.Char(c)
}

func (r *Reader) bitVector(digits, length string, at int) Value {
	if digits != "" && !isDigits(digits, 2) {
		panic(r.fault(at, "#* must be followed by ones and zeros"))
	}
	bits := make([]Value, len(digits))
	for i := range bits {
		bits[i] = value.Fixnum(int(digits[i] - '0'))
	}
	return r.vector(value.BitElement, bits, length, at)
}

// vector repeats the last item to make up the length, if one was written.
func (r *Reader) vector(element value.Element, items []Value, length string, at int) Value {
	size := len(items)
	if length != "" {
		wanted, _ := strconv.ParseFloat(length, 64)
		if wanted < float64(size) || wanted > 0 && size == 0 {
			panic(r.fault(at, "this vector has %d elements, but its length is given as %s", size, length))
		}
		r.host.Reserve(wanted * value.ElementBytes)
		size = int(wanted)
	}
	vector := value.NewArray(element, size)
	for i := copy(vector.Items, items); i < size; i++ {
		vector.Items[i] = items[len(items)-1]
	}
	return vector.Value()
}

// applySharp returns the object of a # syntax that is followed by a form.
func (r *Reader) applySharp(prefix *construct, form Value) Value {
	at := prefix.offset
	switch prefix.kind - sharp {
	case '=':
		return r.resolveLabel(prefix, form)
	case 'A':
		return r.array(prefix.number, form, at)
	case 'S':
		return r.structure(form, at)
	case 'C':
		if length, end := value.Measure(form); length != 2 || !end.IsNil() {
			panic(r.fault(at, "#C must be followed by a list of two numbers"))
		}
		return r.host.CallLibrary("complex", value.Slice(form)...)
	case 'P':
		return r.host.CallLibrary("pathname", form)
	}
	if !r.settings.Eval {
		panic(r.fault(at, "#. is not allowed while *READ-EVAL* is NIL"))
	}
	defer r.refresh()
	return r.host.CallLibrary("eval", form)
}

func (r *Reader) structure(form Value, at int) Value {
	if length, end := value.Measure(form); length%2 == 0 || !end.IsNil() || !value.Car(form).IsSymbol() {
		panic(r.fault(at, "#S must be followed by a list of a name and its slots, as in #S(point :x 1 :y 2)"))
	}
	slots := value.Slice(value.Cdr(form))
	for i := 0; i < len(slots); i += 2 {
		name := value.MustName(slots[i])
		slots[i] = r.packages.Keyword.Intern(name).Value()
	}
	return r.host.CallLibrary("%make-structure", value.Car(form), value.List(slots...))
}

// array takes the contents apart a level at a time.
func (r *Reader) array(number string, contents Value, at int) Value {
	if number == "" && contents.IsCons() && value.Cdr(contents).IsCons() && isTypeLike(value.Car(value.Cdr(contents))) {
		return r.typedArray(value.Car(contents), value.Car(value.Cdr(contents)), value.Cdr(value.Cdr(contents)))
	}
	rank, err := strconv.Atoi(number)
	if err != nil || rank > value.MaxRank {
		panic(r.fault(at, "#A needs the number of dimensions, as in #2A((1 2) (3 4))"))
	}
	dimensions, level := make([]int, rank), []Value{contents}
	for axis := range dimensions {
		var next []Value
		for i, row := range level {
			items := r.arrayRow(row, rank, at)
			if i == 0 {
				dimensions[axis] = len(items)
				r.host.Reserve(float64(len(level)) * float64(len(items)) * value.ElementBytes)
			} else if len(items) != dimensions[axis] {
				panic(r.fault(at, "the rows of an array must be of one length, but row %d has %d elements and the first has %d",
					i+1, len(items), dimensions[axis]))
			}
			next = append(next, items...)
		}
		level = next
	}
	array := value.NewArray(value.AnyElement, dimensions...)
	copy(array.Items, level)
	return array.Value()
}

// isTypeLike tells #A((2) fixnum 0 0) from #A((1 2) (3 4)), whose rank has been forgotten.
func isTypeLike(v Value) bool { return v.IsSymbol() || v.IsCons() && value.Car(v).IsSymbol() }

// typedArray makes the array of SBCL's #A(dimensions type . contents).
func (r *Reader) typedArray(dimensions, elementType, contents Value) Value {
	key := func(name string) Value { return r.packages.Keyword.Intern(name).Value() }
	return r.host.CallLibrary("make-array", dimensions, key("ELEMENT-TYPE"), elementType, key("INITIAL-CONTENTS"), contents)
}

func (r *Reader) arrayRow(row Value, rank, at int) []Value {
	if vector, ok := row.AsArray(); ok && vector.IsVector() {
		return vector.Items
	}
	if !value.IsProperList(row) {
		panic(r.fault(at, "#%dA needs lists nested %d deep, but found %v in place of a list", rank, rank, row))
	}
	return value.Slice(row)
}

// decide settles whether the form after #+ or #- and its feature is read or skipped.
func (r *Reader) decide(conditional *construct, feature Value) {
	r.mode = conditional.outside
	if r.hasFeature(feature, conditional.offset, 0) == (conditional.kind == sharp+'+') {
		conditional.kind, conditional.among.anyKept = keptForm, true
	} else {
		if a := conditional.among; conditional.kind == sharp+'+' {
			a.skipped, a.forSBCL = a.skipped+1, a.forSBCL || asksForSBCL(feature, 0)
		}
		conditional.kind, r.suppressed = skippedForm, true
	}
}

func (r *Reader) hasFeature(feature Value, at, depth int) bool {
	r.host.Poll()
	if feature.IsSymbol() {
		return slices.Contains(value.Slice(r.settings.Features), feature)
	}
	if value.IsProperList(feature) && value.Car(feature).IsSymbol() {
		// AND and OR stop as soon as they know: the rest may make sense only to another Lisp.
		parts := value.Slice(value.Cdr(feature))
		some := func(present bool) bool {
			return slices.ContainsFunc(parts, func(part Value) bool { return r.hasFeature(part, at, value.Deeper(depth)) == present })
		}
		switch operator := value.SymbolName(value.Car(feature)); {
		case operator == "AND":
			return !some(false)
		case operator == "OR":
			return some(true)
		case operator == "NOT" && len(parts) == 1:
			return some(false)
		}
	}
	panic(r.fault(at, "%v is not a feature: that is a name, or a list that starts with AND, OR or NOT", feature))
}
