package interp

import "gridlisp/interp/value"

// execute runs steps in a frame. It is one long switch because that is what makes
// it fast: a closure for each step takes a quarter more time.
func (in *Interp) execute(f frame, s *step) Value {
	for {
		a, b := f.get(int(s.a)), s.constant
		if s.b != noSlot {
			b = f.get(int(s.b))
		}
		var result Value
		switch s.op {
		case opMove:
			result = b
		case opCode:
			result = s.code(f)
		case opCall:
			site := s.site
			g, fn := f.at(site.base), site.callee(a)
			for _, m := range site.moves {
				g.set(m.to, m.get(f))
			}
			if !fn.IsCallable() {
				fn = site.designated(fn)
			}
			g.setHeader(fn, site.link, site.position)
			in.setFrame(g)
			if t := knownFunction(fn).template; t.arity != site.count || g.end(t.size) > in.limit.Load() {
				result = in.run(t, g, site.count)
			} else if t.entry != nil {
				result = in.execute(g, t.entry)
			} else {
				result = t.body(g)
			}
			if result.IsMarker() {
				result = in.finish(g, result, site.allValues)
			}
			in.setFrame(f)
		case opTailCall:
			site := s.site
			g, fn := f.at(site.base), site.callee(a)
			for _, m := range site.moves {
				g.set(m.to, m.get(f))
			}
			if !fn.IsCallable() {
				fn = site.designated(fn)
			}
			for i := range site.count {
				f.set(i, g.get(i))
			}
			position := site.position
			if position == value.Fixnum(0) {
				position = f.get(positionSlot)
			}
			f.setHeader(fn, link(f.distance(), site.count), position)
			t := knownFunction(fn).template
			if t.arity != site.count || t.entry == nil || f.end(t.size) > in.limit.Load() {
				return value.Marker(tailMarker)
			}
			s = t.entry
			continue
		case opPoll:
			in.Poll()
			goto holds
		case opCaptures:
			for i, v := range f.function().captured {
				f.set(int(s.to)+i, v)
			}
			goto holds
		case opGlobal:
			if result = s.symbol.Binding; result.IsMissing() {
				result = s.code(f)
			}
		case opSetGlobal:
			s.symbol.Binding, result = a, a
		case opFunction:
			if result = *s.global.cell; result.IsNil() {
				s.global.undefined()
			}
		case opBind:
			in.Bind(s.symbol, a)
			goto holds
		case opUnbind:
			in.Unbind(Mark(len(in.bindings) - int(s.c)))
			goto holds
		case opUnbox:
			result = a.KnownCons().Car
		case opSetBox:
			a.KnownCons().Car, result = b, b
		case opNthValue:
			result = in.nthValue(a, int(s.c))
		case opOr:
			if result = a; a.IsNil() {
				goto fails
			}
		case opMissing:
			if a.IsMissing() {
				goto holds
			}
			goto fails

		case opAdd:
			sum := a.KnownFixnum() + b.KnownFixnum()
			if !value.BothFixnums(a, b) || !value.FitsFixnum(sum) {
				goto call
			}
			result = value.Fixnum(sum)
		case opSubtract:
			difference := a.KnownFixnum() - b.KnownFixnum()
			if !value.BothFixnums(a, b) || !value.FitsFixnum(difference) {
				goto call
			}
			result = value.Fixnum(difference)
		case opMultiply:
			m, n := a.KnownFixnum(), b.KnownFixnum()
			if !value.BothFixnums(a, b) || m != int(int32(m)) || n != int(int32(n)) || !value.FitsFixnum(m*n) {
				goto call
			}
			result = value.Fixnum(m * n)
		case opDivide:
			goto call
		case opQuotient, opRemainder:
			// For these operands, every kind of rounding down agrees.
			m, n := a.KnownFixnum(), b.KnownFixnum()
			if !value.BothFixnums(a, b) || m < 0 || n <= 0 {
				goto call
			} else if s.op == opRemainder {
				result = value.Fixnum(m % n)
			} else if result = value.Fixnum(m / n); s.site.allValues {
				result = in.twoValues(result, value.Fixnum(m%n))
			}
		case opShift:
			m, n := a.KnownFixnum(), b.KnownFixnum()
			if !value.BothFixnums(a, b) {
				goto call
			} else if n <= 0 {
				result = value.Fixnum(m >> -n)
			} else if m<<n>>n == m && value.FitsFixnum(m<<n) {
				result = value.Fixnum(m << n)
			} else {
				goto call
			}
		case opAnd:
			if !value.BothFixnums(a, b) {
				goto call
			}
			result = value.Fixnum(a.KnownFixnum() & b.KnownFixnum())
		case opAbs:
			n := a.KnownFixnum()
			if !a.IsFixnum() || n == value.MinFixnum {
				goto call
			}
			result = value.Fixnum(max(n, -n))
		case opMin:
			if !value.BothFixnums(a, b) {
				goto call
			}
			result = value.Fixnum(min(a.KnownFixnum(), b.KnownFixnum()))
		case opMax:
			if !value.BothFixnums(a, b) {
				goto call
			}
			result = value.Fixnum(max(a.KnownFixnum(), b.KnownFixnum()))
		case opCons:
			result = value.NewCons(a, b)
		case opList:
			result = newList(s.count, a, b, f.get(int(s.c)), f.get(int(s.d)))
		case opCar:
			if a.IsCons() {
				result = a.KnownCons().Car
			} else if !a.IsNil() {
				goto call
			}
		case opCdr:
			if a.IsCons() {
				result = a.KnownCons().Cdr
			} else if !a.IsNil() {
				goto call
			}
		case opNth:
			for n := b.KnownFixnum(); n > 0 && a.IsCons(); n-- {
				a = a.KnownCons().Cdr
			}
			if !a.IsCons() {
				goto call
			}
			result = a.KnownCons().Car
		case opSetCar:
			if !b.IsCons() {
				goto call
			}
			b.KnownCons().Car, result = a, a
		case opSetCdr:
			if !b.IsCons() {
				goto call
			}
			b.KnownCons().Cdr, result = a, a
		case opLength:
			if result = quickLength(a); result.IsNil() {
				goto call
			}
		case opElement:
			vector, ok := a.AsArray()
			if !ok || !hasElement(vector, b, s.d) {
				goto call
			}
			result = vector.Items[b.Index()]
		case opSetElement:
			vector, ok := b.AsArray()
			index := f.get(int(s.c))
			if !ok || !hasElement(vector, index, s.d) || !vector.Admits(a) {
				goto call
			}
			vector.Items[index.Index()], result = a, a
		case opCell:
			matrix, ok := a.AsArray()
			if !ok {
				goto call
			}
			i := cellIndex(matrix.Shape, b, f.get(int(s.c)))
			if i >= uint(len(matrix.Items)) {
				goto call
			}
			result = matrix.Items[i]
		case opSetCell:
			matrix, ok := b.AsArray()
			if !ok || !matrix.Admits(a) {
				goto call
			}
			i := cellIndex(matrix.Shape, f.get(int(s.c)), f.get(int(s.d)))
			if i >= uint(len(matrix.Items)) {
				goto call
			}
			matrix.Items[i], result = a, a
		case opField:
			instance, ok := a.AsStruct()
			if !ok || !instance.Class.Inherits(s.field.class) {
				goto call
			}
			result = *instance.Slot(s.field.index)
		case opSetField:
			instance, ok := b.AsStruct()
			if !ok || !instance.Class.Inherits(s.field.class) {
				goto call
			}
			*instance.Slot(s.field.index), result = a, a

		case opNull:
			if a.IsNil() {
				goto holds
			}
			goto fails
		case opEq:
			if a == b {
				goto holds
			}
			goto fails
		case opEql:
			if a == b {
				goto holds
			} else if a.MayBeBoxedNumber() {
				goto ask
			}
			goto fails
		case opEqual:
			if a == b {
				goto holds
			} else if a.IsFixnum() || a.IsSymbol() {
				goto fails
			}
			goto ask
		case opConsp:
			if a.IsCons() {
				goto holds
			}
			goto fails
		case opListp:
			if a.IsList() {
				goto holds
			}
			goto fails
		case opEndp:
			if a.IsCons() {
				goto fails
			} else if a.IsNil() {
				goto holds
			}
			goto ask
		case opSymbolp:
			if a.IsSymbol() {
				goto holds
			}
			goto fails
		case opNumberp:
			if a.IsFixnum() {
				goto holds
			} else if a.IsCons() || a.IsSymbol() {
				goto fails
			}
			goto ask
		case opSameChar:
			if !a.IsChar() || !b.IsChar() {
				goto ask
			} else if a == b {
				goto holds
			}
			goto fails
		case opEven:
			if !a.IsFixnum() {
				goto ask
			} else if a.KnownFixnum()&1 == 0 {
				goto holds
			}
			goto fails
		case opLess:
			if !value.BothFixnums(a, b) {
				goto ask
			} else if a.Below(b) {
				goto holds
			}
			goto fails
		case opSame:
			if !value.BothFixnums(a, b) {
				goto ask
			} else if a == b {
				goto holds
			}
			goto fails
		case opGreater:
			if !value.BothFixnums(a, b) {
				goto ask
			} else if b.Below(a) {
				goto holds
			}
			goto fails
		case opBetween:
			if high := f.get(int(s.c)); !value.BothFixnums(a, b) || !high.IsFixnum() {
				goto ask
			} else if b.Below(a) && a.Below(high) {
				goto holds
			}
			goto fails
		case opWithin:
			if high := f.get(int(s.c)); !value.BothFixnums(a, b) || !high.IsFixnum() {
				goto ask
			} else if a.Below(b) || high.Below(a) {
				goto fails
			}
			goto holds
		}
	store:
		f.set(int(s.to), result)
		if s = s.next; s == nil {
			return result
		}
		continue
	call:
		result = s.otherwise(f, a, b)
		goto store
	ask:
		if !s.holds(f, a, b) {
			goto fails
		}
	holds:
		s = s.next
		continue
	fails:
		s = s.other
	}
}
