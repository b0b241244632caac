package sequences

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// entry is a vector's element, or a list's cons, with its key. Sorting works on
// entries, so each key is computed once, and an error or an interrupt loses
// none of the sequence.
type entry struct{ key, item Value }

type sorter struct {
	match.Order
	in       *machine.Interp
	ofConses bool
}

func (l *library) installSorting() {
	l.in.Define("(sort sequence predicate &key key)", `Return SEQUENCE in the order that PREDICATE gives. It destroys SEQUENCE: use the result,
and sort a copy if you need the original.
  (sort (list 3 1 2) #'<) => (1 2 3)
  (sort (list '(a 1) '(b 2)) #'> :key #'second) => ((B 2) (A 1))`,
		func(sequence, predicate, key Value) Value { return l.sorter(predicate, key).sort(sequence, false) })
	l.in.Define("(stable-sort sequence predicate &key key)", "Like SORT, but elements that tie keep their order.",
		func(sequence, predicate, key Value) Value { return l.sorter(predicate, key).sort(sequence, true) })
	l.in.Define("(merge type sequence1 sequence2 predicate &key key)", `Join two sorted sequences into one of TYPE that is sorted too. It may destroy them.
  (merge 'list (list 1 4) (list 2 3) #'<) => (1 2 3 4)`, l.merge)
}

func (l *library) sorter(predicate, key Value) *sorter {
	return &sorter{Order: l.options.Order(predicate, key), in: l.in}
}

func (s *sorter) sort(sequence Value, stable bool) Value {
	all := whole(sequence)
	n := all.length()
	if n < 2 {
		return sequence
	}
	var room [48]entry
	entries := room[:]
	if need := n + n/2; need > len(room) {
		s.in.Reserve(16 * float64(need))
		entries = make([]entry, need)
	}
	entries, spare := entries[:n], entries[n:]
	if all.vector == nil {
		return s.sortList(sequence, entries, spare)
	}
	items := all.items()
	for i, item := range items {
		entries[i] = entry{s.Key.Of(item), item}
	}
	if stable {
		s.mergeSort(entries, spare)
	} else {
		s.heapSort(entries)
	}
	for i, e := range entries {
		items[i] = e.item
	}
	return sequence
}

func (s *sorter) sortList(list Value, entries, spare []entry) Value {
	for i := range entries {
		c := value.MustCons(list)
		entries[i] = entry{s.Key.Of(c.Car), list}
		list = c.Cdr
	}
	s.ofConses = true
	s.mergeSort(entries, spare)
	sorted := value.Nil
	for i := len(entries) - 1; i >= 0; i-- {
		c, _ := entries[i].item.AsCons()
		c.Cdr, sorted = sorted, entries[i].item
	}
	return sorted
}

// longRun is the length from which it pays to see if two halves are in order already.
const longRun = 8

// mergeSort needs half as many spare entries as it sorts.
func (s *sorter) mergeSort(entries, spare []entry) {
	n, half := len(entries), len(entries)/2
	if n <= 3 {
		s.insertionSort(entries)
		return
	}
	s.mergeSort(entries[:half], spare)
	s.mergeSort(entries[half:], spare)
	if n >= longRun {
		s.in.Poll()
		if !s.Precedes(entries[half].key, entries[half-1].key) {
			return
		}
	}
	left, right := spare[:copy(spare, entries[:half])], entries[half:]
	stored := 0
	if n >= longRun && s.Precedes(entries[n-1].key, left[0].key) {
		stored, right = copy(entries, right), nil
	}
	for ; len(left) > 0 && len(right) > 0; stored++ {
		if s.Precedes(right[0].key, left[0].key) {
			entries[stored], right = right[0], right[1:]
		} else {
			entries[stored], left = left[0], left[1:]
		}
	}
	copy(entries[stored:], left)
}

// insertionSort moves a list's elements but not its conses. SBCL does so for two
// or three, which shows in a program that forgets to use SORT's result.
func (s *sorter) insertionSort(entries []entry) {
	for sorted := 1; sorted < len(entries); sorted++ {
		for i := sorted; i > 0 && s.Precedes(entries[i].key, entries[i-1].key); i-- {
			a, b := &entries[i-1], &entries[i]
			x, y := &a.item, &b.item
			if s.ofConses {
				x, y = &value.MustCons(*x).Car, &value.MustCons(*y).Car
			}
			a.key, b.key, *x, *y = b.key, a.key, *y, *x
		}
	}
}

// heapSort leaves ties in the order in which SBCL's SORT leaves those of a vector.
func (s *sorter) heapSort(heap []entry) {
	for root := len(heap)/2 - 1; root >= 0; root-- {
		s.sink(heap, root)
	}
	for last := len(heap) - 1; last > 0; last-- {
		heap[0], heap[last] = heap[last], heap[0]
		s.sink(heap[:last], 0)
	}
}

func (s *sorter) sink(heap []entry, at int) {
	s.in.Poll()
	sinking := heap[at]
	for child := 2*at + 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && s.Precedes(heap[child].key, heap[child+1].key) {
			child++
		}
		if !s.Precedes(sinking.key, heap[child].key) {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = sinking
}

func (l *library) merge(specifier, a, b, predicate, key Value) Value {
	t, n := l.resultType(specifier), length(a)+length(b)
	asList := func(sequence Value) Value {
		if t.isList && sequence.IsList() {
			return sequence
		}
		s := whole(sequence)
		return value.List(s.items()...)
	}
	merged := l.sorter(predicate, key).mergeLists(asList(a), asList(b))
	if t.isList {
		return l.conforming(t, merged, n)
	}
	return l.concatenate(t, merged)
}

// mergeLists links the conses of two lists into one. On a tie, a's comes first.
func (s *sorter) mergeLists(a, b Value) (merged Value) {
	link := &merged
	aKey, bKey := value.Missing, value.Missing
	for a.IsCons() && b.IsCons() {
		s.in.Poll()
		x, y := value.MustCons(a), value.MustCons(b)
		if aKey.IsMissing() {
			aKey = s.Key.Of(x.Car)
		}
		if bKey.IsMissing() {
			bKey = s.Key.Of(y.Car)
		}
		if s.Precedes(bKey, aKey) {
			*link, link, b, bKey = b, &y.Cdr, y.Cdr, value.Missing
		} else {
			*link, link, a, aKey = a, &x.Cdr, x.Cdr, value.Missing
		}
	}
	if *link = a; a.IsNil() {
		*link = b
	}
	return merged
}
