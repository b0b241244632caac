package value

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var allTests = []Test{TestEq, TestEql, TestEqual, TestEqualp}

var pairClass = &Class{Name: NewSymbol("PAIR").Value(), Kind: StructureClass, SlotNames: []Value{Nil, T}}

// drawValue draws from so few values that many are alike without being the same object.
func drawValue(t *rapid.T, depth int) Value {
	n := rapid.IntRange(0, 2).Draw(t, "n")
	part := func() Value { return drawValue(t, depth-1) }
	huge := new(big.Int).Lsh(big.NewInt(int64(n)), 70)
	atoms := []Value{
		Nil, Fixnum(n), Single(float32(n) / 2), Double(float64(n) / 2), FromRat(big.NewRat(int64(n), 2)),
		FromBig(huge), Double(float64(n) * (1 << 70)), Of(&Complex{Real: Single(float32(n)), Imag: Single(0)}),
		Char(rune("aAb"[n])), String("aAb"[n : n+1]), Vector(Char('a')), NewArray(BitElement, n).Value(),
		NewArray(AnyElement, n).Value(), NewArray(AnyElement, 1, n).Value(),
	}
	if depth == 0 || rapid.Bool().Draw(t, "atom") {
		return atoms[rapid.IntRange(0, len(atoms)-1).Draw(t, "kind")]
	}
	switch n {
	case 0:
		return NewCons(part(), part())
	case 1:
		return Vector(part())
	}
	pair := NewStruct(pairClass)
	*pair.Slot(0) = part()
	return pair.Value()
}

func TestEqualitiesAreSymmetricNestedAndHashAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := make([]Value, 30)
		for i := range values {
			values[i] = drawValue(t, 2)
		}
		for _, a := range values {
			for _, b := range values {
				stricterHolds := false
				for _, test := range allTests {
					holds := test.Holds(a, b)
					if holds != test.Holds(b, a) || stricterHolds && !holds {
						t.Fatalf("%v is not symmetric, or is stricter than the test before it", test)
					}
					if holds && test.hash(a) != test.hash(b) {
						t.Fatalf("keys that are %v have different hashes", test)
					}
					stricterHolds = holds
				}
			}
		}
	})
}

func TestTableAgreesWithGoMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, model := NewTable(TestEqual), map[int]Value{}
		for step, action := range rapid.SliceOfN(rapid.IntRange(0, 300), 100, 600).Draw(t, "actions") {
			n := action / 3
			key := List(Fixnum(n))
			want, present := model[n]
			if got, ok := table.Get(key); ok != present || got != want {
				t.Fatalf("wrong value for key %d", n)
			}
			switch {
			case action == 300:
				table.Clear()
				clear(model)
			case action%3 == 0:
				table.Remove(key)
				delete(model, n)
			default:
				table.Put(key, Fixnum(step))
				model[n] = Fixnum(step)
			}
			visited := map[int]Value{}
			for key, v := range table.All() {
				visited[MustFixnum(Car(key))] = v
			}
			if table.Len() != len(model) || !maps.Equal(visited, model) {
				t.Fatalf("wrong contents after step %d", step)
			}
		}
	})
}

func TestBoardsThatDifferInOneCellDoNotCollide(t *testing.T) {
	const cells = 900
	hashes := map[Test]func([]Value) Value{
		TestEqual:  func(board []Value) Value { return List(board...) },
		TestEqualp: func(board []Value) Value { return Vector(board...) },
	}
	for test, key := range hashes {
		seen := map[uint32]bool{}
		for cell := range cells {
			board := slices.Repeat([]Value{Fixnum(0)}, cells)
			board[cell] = Fixnum(1)
			seen[test.hash(key(board))] = true
		}
		if len(seen) < cells-1 {
			t.Errorf("%v gives %d boards only %d hashes", test, cells, len(seen))
		}
	}
}

func TestCircularKeysCanBeHashed(t *testing.T) {
	knot := &Cons{}
	knot.Car, knot.Cdr = knot.Value(), knot.Value()
	for _, test := range allTests {
		table := NewTable(test)
		table.Put(knot.Value(), T)
		if _, ok := table.Get(knot.Value()); !ok {
			t.Errorf("%v lost a circular key", test)
		}
	}
}

func BenchmarkMillionListKeys(b *testing.B) {
	for b.Loop() {
		table := NewTable(TestEqual)
		for i := range 1_000_000 {
			key := List(Fixnum(i%100), Fixnum(i/100%100), Fixnum(i/10000))
			if _, ok := table.Get(key); !ok {
				table.Put(key, T)
			}
		}
	}
}
