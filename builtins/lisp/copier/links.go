package copier

import (
	"cmp"
	"maps"

	"gridlisp/interp/value"
)

// A link ties a copy to its original.
type link struct {
	original, copy       Value // copy is NIL while only weak refers to it
	weak                 value.Weak
	side                 *Side  // that has the copy
	originalSum, copySum uint64 // of their parts, when they last agreed
	made, used           int32  // the numbers of crossings
	isStale              bool   // as of the crossing in which it was last used
	isOpaque             bool   // the copy has none of the original's parts, and so is never stale
	isLasting            bool
}

// links are found by the address of either end. So that a long search needs no more memory than it keeps, a link
// that is not used for two generations is forgotten. But if its object must go back as itself, it lasts as long as the copy does.
type links struct {
	young, old, lasting map[uint64]*link
	crossing            int32
	survivors           int // of the lasting links, when they were last counted
}

func (ls *links) add(original, fresh Value, to *Side) *link {
	l := &link{original: original, copy: fresh, side: to, made: ls.crossing, used: ls.crossing}
	ls.young[original.Bits()], ls.young[fresh.Bits()] = l, l
	return l
}

func (ls *links) find(v Value) *link {
	l := ls.young[v.Bits()]
	if l != nil && l.copy.IsTrue() {
		return l
	} else if l = cmp.Or(l, ls.old[v.Bits()], ls.lasting[v.Bits()]); l == nil {
		return nil
	} else if l.copy = cmp.Or(l.copy, l.weak.Value()); l.copy.IsNil() {
		return nil
	}
	ls.young[v.Bits()] = l
	return l
}

func (ls *links) nextCrossing() {
	const generation = 1 << 13 // addresses
	if ls.crossing++; ls.young == nil {
		ls.young, ls.old, ls.lasting = map[uint64]*link{}, map[uint64]*link{}, map[uint64]*link{}
	} else if len(ls.young) < generation {
		return
	}
	if len(ls.lasting) > 2*ls.survivors {
		maps.DeleteFunc(ls.lasting, func(_ uint64, l *link) bool { return l.weak.Value().IsNil() })
		ls.survivors = len(ls.lasting)
	}
	for address, l := range ls.old {
		if l.isLasting && l.copy.IsTrue() {
			l.weak, l.copy = l.copy.Weak(), value.Nil
		}
		if l.isLasting {
			ls.lasting[address] = l
		}
	}
	clear(ls.old)
	ls.young, ls.old = ls.old, ls.young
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
	var changed []*link
	holdings := make([][2]*link, 0, 32) // a part, and its holder
	l.used, l.isStale = ls.crossing, false
	for pending := append(make([]end, 0, 16), end{l, v}); len(pending) > 0; {
		holder := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if sumOf(holder.copy) != holder.copySum || holder.object == holder.original && sumOf(holder.original) != holder.originalSum {
			changed = append(changed, holder.link)
			continue
		}
		for _, object := range partsOf(holder.object) {
			if isImmutable(object) {
				continue
			}
			switch part := ls.find(object); {
			case part != nil && part.isOpaque || part == nil && partsOf(object) == nil:
			case part == nil || part.made > holder.made || part.used == ls.crossing && part.isStale:
				changed = append(changed, holder.link)
			case part.used != ls.crossing:
				part.used, part.isStale, pending = ls.crossing, false, append(pending, end{part, object})
				fallthrough
			default:
				holdings = append(holdings, [2]*link{part, holder.link})
			}
		}
	}
	if changed != nil {
		markStale(changed, holdings)
	}
	return l.isStale
}

// markStale marks some links, and all that hold them.
func markStale(pending []*link, holdings [][2]*link) {
	holders := map[*link][]*link{}
	for _, pair := range holdings {
		holders[pair[0]] = append(holders[pair[0]], pair[1])
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if l := pending[0]; !l.isStale {
			l.isStale, pending = true, append(pending, holders[l]...)
		}
	}
}

// IsCopy reports whether v came from the other side.
func (ls *links) IsCopy(v Value) bool {
	l := ls.find(v)
	return l != nil && v == l.copy
}

// Watch returns a function that reports whether a side has changed any copy that it has lately been given, from now on.
func (ls *links) Watch(side *Side) (hasChanged func() bool) {
	start := ls.crossing
	return func() bool {
		for _, l := range ls.young {
			if l.side == side && l.used > start && !l.isOpaque && sumOf(l.copy) != l.copySum {
				return true
			}
		}
		return false
	}
}
