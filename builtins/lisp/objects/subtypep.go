package objects

import (
	"math"
	"math/big"
	"slices"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// Two specifiers cut the objects into finitely many regions, within each of which
// neither can tell one object from another. So A is a subtype of B just when no
// region's sample is in A but not in B. A sampleSet collects where the cuts are.
type sampleSet struct {
	objects []Value // members, and ends of intervals
	arrays  []arrayPattern
	parts   [2]*sampleSet // of the car and the cdr
	guesses *predicateValues
}

// predicateValues stand in for SATISFIES predicates, which are tried both ways.
type predicateValues struct {
	names   []Value
	answers int // a bit for each name
}

// Past these limits SUBTYPEP says that it does not know.
const (
	mostPredicates = 6
	mostSamples    = 1 << 21
)

// A classSample stands for the direct instances of a class.
type classSample struct {
	value.Header
	class *value.Class
}

func (*classSample) TypeName() string { return "T" }

func (o *objectSystem) installSubtypep() {
	o.in.Define("(subtypep type1 type2 &optional environment)",
		`Return true if every object of TYPE1 is of TYPE2, and then whether that answer is certain.
  (values (subtypep 'integer 'number)) => T`,
		func(a, b, _ Value) Value {
			within, certain := typeCompiler{objectSystem: o}.subtypep(a, b)
			return o.in.Values(value.Bool(within), value.Bool(certain))
		})
}

func (c typeCompiler) subtypep(a, b Value) (within, certain bool) {
	if value.Equal(a, b) {
		return true, true
	}
	guessed := &predicateValues{}
	c.sampleSet = &sampleSet{guesses: guessed}
	inA, inB := c.compile(a), c.compile(b)
	samples := c.samples(c.sampleSet)
	if samples == nil || len(guessed.names) > mostPredicates {
		return false, false
	}
	within, ways := true, 1<<len(guessed.names)
	for _, sample := range samples {
		c.in.Poll()
		outside := 0
		for guessed.answers = 0; guessed.answers < ways; guessed.answers++ {
			if inA(sample) && !inB(sample) {
				outside++
			}
		}
		if outside == ways {
			return false, true
		}
		within = within && outside == 0
	}
	return within, within
}

func (g *predicateValues) about(name Value) test {
	if !slices.Contains(g.names, name) {
		g.names = append(g.names, name)
	}
	bit := slices.Index(g.names, name)
	return func(Value) bool { return g.answers>>bit&1 == 1 }
}

func (s *sampleSet) noteObjects(objects ...Value) {
	for _, object := range objects {
		if s != nil && !object.IsMissing() {
			s.objects = append(s.objects, object)
		}
	}
}

func (s *sampleSet) noteArray(p arrayPattern) {
	if s != nil {
		s.arrays = append(s.arrays, p)
	}
}

func (s *sampleSet) part(i int) *sampleSet {
	if s == nil {
		return nil
	}
	if s.parts[i] == nil {
		s.parts[i] = &sampleSet{guesses: s.guesses}
	}
	return s.parts[i]
}

// samples returns an object from each region, or nil if there are too many.
func (o *objectSystem) samples(s *sampleSet) []Value {
	o.in.Poll()
	fresh := value.NewSymbol("SAMPLE")
	keyword := value.NewSymbol("SAMPLE")
	keyword.Home = o.in.Packages.Keyword
	samples := slices.Concat(s.objects, s.numberSamples(), s.charSamples(), s.arraySamples(),
		[]Value{value.Nil, value.T, fresh.Value(), keyword.Value(), value.List(value.Nil)})
	for _, class := range o.classes {
		if o.needsClassSample(class) {
			samples = append(samples, value.Of(&classSample{class: class}))
		}
	}
	if s.parts[0] == nil {
		return samples
	}
	cars, cdrs := o.samples(s.parts[0]), o.samples(s.parts[1])
	if cars == nil || cdrs == nil || len(cars)*len(cdrs) > mostSamples {
		return nil
	}
	for _, car := range cars {
		for _, cdr := range cdrs {
			samples = append(samples, value.NewCons(car, cdr))
		}
	}
	return samples
}

// needsClassSample is false of the classes whose samples are real objects.
func (o *objectSystem) needsClassSample(class *value.Class) bool {
	return !slices.ContainsFunc(class.Precedence, func(c *value.Class) bool {
		return c == o.symbol || c == o.character || c == o.array || c == o.builtIn["NUMBER"] || c == o.builtIn["SEQUENCE"]
	})
}

// numberSamples returns the numbers of each kind that lie at and beside each cut.
func (s *sampleSet) numberSamples() (samples []Value) {
	cuts := append([]Value{value.Fixnum(0), value.Fixnum(value.MinFixnum), value.Fixnum(value.MaxFixnum)}, s.objects...)
	for _, cut := range cuts {
		if !numbers.IsReal(cut) || numbers.IsInfinite(cut) {
			continue
		}
		exact := numbers.ToRat(cut)
		floor := new(big.Int).Div(exact.Num(), exact.Denom())
		tiny := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Lsh(exact.Denom(), 64))
		double, _ := exact.Float64()
		single, _ := exact.Float32()
		samples = append(samples, value.FromRat(exact), value.FromBig(floor))
		floats := []Value{value.Double(double), value.Single(single), value.Double(-double), value.Single(-single)}
		for _, side := range []int64{-1, 1} {
			far := math.Inf(int(side))
			floats = append(floats, value.Double(math.Nextafter(double, far)), value.Single(math.Nextafter32(single, float32(far))))
			step := new(big.Rat).Mul(tiny, big.NewRat(side, 1))
			samples = append(samples, value.FromRat(step.Add(step, exact)), value.FromBig(new(big.Int).Add(floor, big.NewInt(side))))
		}
		samples = append(samples, slices.DeleteFunc(floats, numbers.IsInfinite)...)
	}
	for _, part := range []Value{value.Fixnum(1), value.FromRat(big.NewRat(1, 2)), value.Single(1), value.Double(1)} {
		samples = append(samples, value.Of(&value.Complex{Real: part, Imag: part}))
	}
	return samples
}

// charSamples returns a standard character and another, avoiding the members.
func (s *sampleSet) charSamples() (samples []Value) {
	for _, r := range []rune{'\n', ' ', 0x80} {
		for slices.Contains(s.objects, value.Char(r)) {
			r++
		}
		samples = append(samples, value.Char(r))
	}
	return samples
}

// arraySamples returns hollow arrays of every kind, in each shape that is mentioned
// and each that two mentioned shapes have in common.
func (s *sampleSet) arraySamples() (samples []Value) {
	const unusualSize, unusualRank = math.MaxInt, 1025
	shapes := [][]int{{unusualSize}, {unusualSize, unusualSize}}
	// The last stands for the element types that are not mentioned.
	elements := []value.Element{value.AnyElement, value.CharElement, value.BitElement, value.ElementCount}
	if len(s.arrays) > 0 {
		shapes = append(shapes, make([]int, unusualRank))
	}
	for _, p := range s.arrays {
		if !slices.Contains(elements, p.element) {
			elements = append(elements, p.element)
		}
		for _, q := range s.arrays {
			if p.anyRank || q.anyRank || len(p.dimensions) != len(q.dimensions) {
				continue
			}
			shape := make([]int, len(p.dimensions))
			for i := range shape {
				if shape[i] = max(p.dimensions[i], q.dimensions[i]); shape[i] < 0 {
					shape[i] = unusualSize
				}
			}
			shapes = append(shapes, shape)
		}
	}
	for _, shape := range shapes {
		for _, element := range elements {
			for _, adjustable := range []bool{false, true} {
				samples = append(samples, (&value.Array{Shape: &value.Shape{Dimensions: shape}, Element: element, Adjustable: adjustable}).Value())
			}
		}
	}
	return samples
}
