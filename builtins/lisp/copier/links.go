package copier

import (
	"maps"
	"slices"

	"gridlisp/interp/value"
)

// A link ties a copy to its original.
type link struct {
	value.Header
	original, copy       Value // copy is NIL while only weak refers to it
	weak                 value.Weak
	side                 *Side  // that has the copy
	originalSum, copySum uint64 // of their parts, when they last agreed
	made, used           int32  // the numbers of crossings
	isStale              bool   // as of the crossing in which it was last used
	isOpaque             bool   // the copy has none of the original's parts, and so is never stale
}

func (*link) TypeName() string { return "LINK" }

// links are found by either end. So that a long loop needs no more memory than it keeps, a link that is not used
// for two generations is forgotten, unless it is of the first generation since Watch was called.
// But if its object must go back as itself, it lasts as long as the copy does.
type links struct {
	generations [3]value.Table   // the young, the old and the first
	lasting     map[uint64]*link // by address
	strong      []*link          // the lasting links that still keep their copies alive
	survivors   int              // of the lasting links, when they were last counted
	crossing    int32
}

func (ls *links) add(original, fresh Value, to *Side, isLasting bool) *link {
	l := &link{original: original, copy: fresh, side: to, made: ls.crossing, used: ls.crossing}
	ls.generations[0].Put(original, value.Of(l))
	if ls.generations[0].Put(fresh, value.Of(l)); isLasting {
		ls.strong = append(ls.strong, l)
	}
	return l
}

func (ls *links) find(v Value) (l *link) {
	age := 0
	for ; l == nil && age < len(ls.generations); age++ {
		found, _ := ls.generations[age].Get(v)
		l, _ = value.As[*link](found)
	}
	if l == nil { // last, since an entry there may be of a dead object that had this address
		l = ls.lasting[v.Bits()]
	}
	if l != nil && l.copy.IsNil() {
		if l.copy = l.weak.Value(); l.copy.IsNil() {
			return nil
		}
		ls.strong = append(ls.strong, l)
	}
	if l != nil && age != 1 {
		ls.generations[0].Put(v, value.Of(l))
	}
	return l
}

func (ls *links) nextCrossing() {
	const generation = 1 << 15 // ends
	young, older := &ls.generations[0], &ls.generations[1]
	if ls.crossing++; young.Len() < generation {
		return
	} else if ls.lasting == nil {
		ls.lasting = map[uint64]*link{}
	}
	for _, l := range ls.strong {
		ls.lasting[l.original.Bits()], ls.lasting[l.copy.Bits()] = l, l
		l.weak, l.copy = l.copy.Weak(), value.Nil
	}
	if len(ls.lasting) > 2*ls.survivors {
		maps.DeleteFunc(ls.lasting, func(_ uint64, l *link) bool { return l.weak.Value().IsNil() })
		ls.survivors = len(ls.lasting)
	}
	older.Clear()
	if first := &ls.generations[2]; first.Len() == 0 {
		older = first
	}
	*young, *older, ls.strong = *older, *young, nil
}

// isStale reports whether v, which is an end of l, or anything in it has changed since it crossed.
// A copy goes back as its original whatever has become of that.
func (ls *links) isStale(l *link, v Value) bool {
	if l.used == ls.crossing || l.isOpaque {
		return l.isStale
	}
	type end struct {
		*link
		object Value
	}
	hasChanged := false
	holdings := make([][2]*link, 0, 32) // a part, and its holder
	l.used, l.isStale = ls.crossing, false
	for pending := append(make([]end, 0, 16), end{l, v}); len(pending) > 0; {
		holder := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if sumOf(holder.copy) != holder.copySum || holder.object == holder.original && sumOf(holder.original) != holder.originalSum {
			holder.isStale, hasChanged = true, true
			continue
		}
		for _, object := range partsOf(holder.object) {
			if isImmutable(object) {
				continue
			}
			switch part := ls.find(object); {
			case part != nil && part.isOpaque || part == nil && partsOf(object) == nil:
			case part == nil || part.made > holder.made || part.used == ls.crossing && part.isStale:
				holder.isStale, hasChanged = true, true
			case part.used != ls.crossing:
				part.used, part.isStale, pending = ls.crossing, false, append(pending, end{part, object})
				fallthrough
			default:
				holdings = append(holdings, [2]*link{part, holder.link})
			}
		}
	}
	// What holds a stale part is stale. Sweeps in turn up and down the list soon reach all, even along a doubly linked one.
	for hasChanged {
		hasChanged = false
		slices.Reverse(holdings)
		for _, pair := range holdings {
			if pair[0].isStale && !pair[1].isStale {
				pair[1].isStale, hasChanged = true, true
			}
		}
	}
	return l.isStale
}

// IsLinked reports whether v has crossed, or is a copy.
func (ls *links) IsLinked(v Value) bool { return ls.find(v) != nil }

// IsCopy reports whether v came from the other side.
func (ls *links) IsCopy(v Value) bool {
	l := ls.find(v)
	return l != nil && v == l.copy
}

// Watch returns a function that reports whether a side has changed any copy that it has lately been given, from now on.
func (ls *links) Watch(side *Side) (hasChanged func() bool) {
	start := ls.crossing
	ls.generations[2].Clear()
	return func() bool {
		for _, table := range ls.generations {
			for _, found := range table.All() {
				if l, _ := value.As[*link](found); l.side == side && l.used > start && !l.isOpaque && sumOf(l.copy) != l.copySum {
					return true
				}
			}
		}
		return false
	}
}
