package search

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// A heap is a binary heap, with the lowest priority on top and the newest among equals.
type heap struct {
	entries []ranked
	serial  int
}

type ranked struct {
	item, priority Value
	serial         int
}

func (a *ranked) precedes(b *ranked) bool {
	if a.priority == b.priority {
		return a.serial > b.serial
	} else if value.BothFixnums(a.priority, b.priority) {
		return a.priority.Below(b.priority)
	}
	order := numbers.Compare(a.priority, b.priority)
	return order < 0 || order == 0 && a.serial > b.serial
}

func (h *heap) push(item, priority Value) {
	h.serial++
	h.entries = append(h.entries, ranked{})
	h.rise(len(h.entries)-1, ranked{item, priority, h.serial})
}

// rise puts an entry in a gap, or as far above it as it belongs.
func (h *heap) rise(gap int, entry ranked) {
	for ; gap > 0 && entry.precedes(&h.entries[(gap-1)/2]); gap = (gap - 1) / 2 {
		h.entries[gap] = h.entries[(gap-1)/2]
	}
	h.entries[gap] = entry
}

// pop lets the gap sink to the bottom, since the last entry, which fills it, seldom belongs much higher.
func (h *heap) pop() Value {
	item, count := h.entries[0].item, len(h.entries)-1
	last, gap := h.entries[count], 0
	for child := 1; child < count; gap, child = child, 2*child+1 {
		if child+1 < count && h.entries[child+1].precedes(&h.entries[child]) {
			child++
		}
		h.entries[gap] = h.entries[child]
	}
	h.rise(gap, last)
	h.entries[count], h.entries = ranked{}, h.entries[:count]
	return item
}
