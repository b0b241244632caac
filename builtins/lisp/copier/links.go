package copier

import (
	"maps"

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

// links are found by either end. So that a long search needs no more memory than it keeps, a link that is not used
// for two generations is forgotten. But if its object must go back as itself, it lasts as long as the copy does.
type links struct {
	young, old *value.Table
	lasting    map[uint64]*link // by address
	strong     []*link          // the lasting links that still keep their copies alive
	survivors  int              // of the lasting links, when they were last counted
	lists      int              // that have asked for a lasting link since Watch was called
	crossing   int32
}

func (ls *links) add(original, fresh Value, to *Side, isLasting bool) *link {
	l := &link{original: original, copy: fresh, side: to, made: ls.crossing, used: ls.crossing}
	ls.young.Put(original, value.Of(l))
	if ls.young.Put(fresh, value.Of(l)); isLasting {
		ls.strong = append(ls.strong, l)
	}
	return l
}

// mayKeepList rations lasting links, which are slow. Lists that come in such numbers are the states of a search, and copies of those do as well.
func (ls *links) mayKeepList() bool {
	const most = 10_000
	ls.lists++
	return ls.lists <= most
}

func (ls *links) find(v Value) *link {
	found, isYoung := ls.young.Get(v)
	if !isYoung {
		found, _ = ls.old.Get(v)
	}
	l, ok := value.As[*link](found)
	if !ok {
		l = ls.lasting[v.Bits()]
	}
	if l != nil && l.copy.IsNil() {
		if l.copy = l.weak.Value(); l.copy.IsNil() {
			return nil
		}
		ls.strong = append(ls.strong, l)
	}
	if l != nil && !isYoung {
		ls.young.Put(v, value.Of(l))
	}
	return l
}

func (ls *links) nextCrossing() {
	const generation = 1 << 13 // ends
	if ls.crossing++; ls.young == nil {
		ls.young, ls.old, ls.lasting = value.NewTable(value.TestEq), value.NewTable(value.TestEq), map[uint64]*link{}
	} else if ls.young.Len() < generation {
		return
	}
	for _, l := range ls.strong {
		ls.lasting[l.original.Bits()], ls.lasting[l.copy.Bits()] = l, l
		l.weak, l.copy = l.copy.Weak(), value.Nil
	}
	if len(ls.lasting) > 2*ls.survivors {
		maps.DeleteFunc(ls.lasting, func(_ uint64, l *link) bool { return l.weak.Value().IsNil() })
		ls.survivors = len(ls.lasting)
	}
	ls.old.Clear()
	ls.young, ls.old, ls.strong = ls.old, ls.young, nil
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
	ls.nextCrossing()
	start := ls.crossing
	ls.lists = 0
	return func() bool {
		for _, table := range []*value.Table{ls.young, ls.old} {
			for _, found := range table.All() {
				if l, _ := value.As[*link](found); l.side == side && l.used > start && !l.isOpaque && sumOf(l.copy) != l.copySum {
					return true
				}
			}
		}
		return false
	}
}
