package interp

import "gridlisp/interp/value"

// execute runs steps in a frame, and in the frames of the Lisp functions that they call.
//
// It is one long switch because that is what makes it fast. Each case handles
// what it can without calling a Go function, and goes on to the next step; all
// else drops out of the switch. Were there a call inside, Go would save its
// registers before every step.
func (in *Interp) execute(f frame, s *step) Value {
	first, start := f, s
next:
	var result Value
	switch a := f.get(int(s.a)); s.op {
	case opMove:
		s = s.put(f, s.second(f))
		goto next
	case opCall:
		site := s.site
		g, fn := f.at(int(s.c)), site.callee(a)
		site.placeArguments(f, g)
		g.setHeaderFor(s, fn, site.link, site.position)
		if !fn.IsCallable() {
			break
		}
		t := knownFunction(fn).template
		if limit := in.limit.Load(); t.entry == nil || g.end(t.size) > limit {
			break
		}
		if t.arity != site.count {
			if !t.pads(g, site.count) {
				break
			}
		}
		f, s = g, t.entry
		goto next
	case opTailCall:
		site := s.site
		g, fn := f.at(int(s.c)), site.callee(a)
		site.placeArguments(f, g)
		if !fn.IsCallable() {
			name, ok := fn.AsSymbol()
			if !ok || name.Function.IsNil() {
				g.setHeaderFor(s, fn, site.link, site.position)
				break
			}
			fn = name.Function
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
		if limit := in.limit.Load(); t.entry == nil || f.end(t.size) > limit {
			s = s.other
		} else if t.arity == site.count || t.pads(f, site.count) {
			s = t.entry
		} else {
			s = s.other
		}
		goto next
	case opReturn:
		if result = s.second(f); f == first {
			in.setFrame(f)
			return result
		}
		s = f.callingStep()
		if f = f.at(-int(s.c)); !result.IsMarker() {
			s = s.put(f, result)
			goto next
		}
	case opPoll:
		if in.limit.Load() != 0 {
			s = s.next
			goto next
		}
	case opCaptures:
		for i, v := range f.function().captured {
			f.set(int(s.to)+i, v)
		}
		s = s.next
		goto next
	case opGlobal:
		if v := s.symbol.Binding; !v.IsMissing() {
			s = s.put(f, v)
			goto next
		}
	case opSetGlobal:
		s.symbol.Binding = a
		s = s.put(f, a)
		goto next
	case opFunction:
		if fn := *s.global.cell; !fn.IsNil() {
			s = s.put(f, fn)
			goto next
		}
	case opUnbox:
		s = s.put(f, a.KnownCons().Car)
		goto next
	case opSetBox:
		b := s.second(f)
		a.KnownCons().Car = b
		s = s.put(f, b)
		goto next
	case opNthValue:
		s = s.put(f, in.nthValue(a, int(s.c)))
		goto next
	case opOr:
		if a.IsNil() {
			s = s.other
		} else {
			s = s.put(f, a)
		}
		goto next
	case opPop:
		if in.limit.Load() == 0 {
			break
		} else if a.IsCons() {
			cons := *a.KnownCons()
			f.set(int(s.c), cons.Cdr)
			s = s.put(f, cons.Car)
			goto next
		} else if a.IsNil() {
			s = s.other
			goto next
		}
	case opCount:
		b, limit := s.second(f), in.limit.Load()
		if sum, ok := a.Offset(s.d); ok && b.IsFixnum() && limit != 0 {
			if f.set(int(s.to), value.Fixnum(sum)); sum < b.KnownFixnum()+int(s.c) {
				s = s.next
				goto next
			}
			s = s.other
			goto next
		}
	case opMissing:
		s = s.choose(a.IsMissing())
		goto next

	case opOffset:
		if sum, ok := a.Offset(s.d); ok {
			s = s.put(f, value.Fixnum(sum))
			goto next
		}
	case opAdd:
		b := s.second(f)
		if sum := a.KnownFixnum() + b.KnownFixnum(); value.BothFixnums(a, b) && value.FitsFixnum(sum) {
			s = s.put(f, value.Fixnum(sum))
			goto next
		}
	case opSubtract:
		b := s.second(f)
		if difference := int(a.Bits() - b.Bits()); value.BothFixnums(a, b) && value.FitsFixnum(difference) {
			s = s.put(f, value.Fixnum(difference))
			goto next
		}
	case opMultiply:
		b := s.second(f)
		if m, n := a.KnownFixnum(), b.KnownFixnum(); m == int(int32(m)) && n == int(int32(n)) && value.FitsFixnum(m*n) {
			s = s.put(f, value.Fixnum(m*n))
			goto next
		}
	case opDivide:
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && m%n == 0 {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case opQuotient:
		// For these operands, every kind of rounding down agrees.
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && !s.site.allValues {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case opRemainder:
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum {
			s = s.put(f, value.Fixnum(int(m%n)))
			goto next
		}
	case opShift:
		b := s.second(f)
		if m, n := a.KnownFixnum(), b.KnownFixnum(); !value.BothFixnums(a, b) {
			break
		} else if n <= 0 {
			s = s.put(f, value.Fixnum(m>>-n))
			goto next
		} else if m<<n>>n == m && value.FitsFixnum(m<<n) {
			s = s.put(f, value.Fixnum(m<<n))
			goto next
		}
	case opAnd:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()&b.KnownFixnum()))
			goto next
		}
	case opInclusiveOr:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()|b.KnownFixnum()))
			goto next
		}
	case opExclusiveOr:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()^b.KnownFixnum()))
			goto next
		}
	case opAbs:
		if n := max(a.KnownFixnum(), -a.KnownFixnum()); uint(n) <= value.MaxFixnum {
			s = s.put(f, value.Fixnum(n))
			goto next
		}
	case opMin:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(min(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}
	case opMax:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(max(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}

	case opCar:
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Car)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case opCdr:
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Cdr)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case opNth:
		for n := s.second(f).Index(); a.IsCons() && n <= shortList; n-- {
			if n == 0 {
				s = s.put(f, a.KnownCons().Car)
				goto next
			}
			a = a.KnownCons().Cdr
		}
	case opMember:
		if item := s.second(f); !item.MayBeBoxedNumber() {
			for n := 0; a.IsCons() && a.KnownCons().Car != item && n < shortList; n++ {
				a = a.KnownCons().Cdr
			}
			if a.IsNil() || a.IsCons() && a.KnownCons().Car == item {
				s = s.put(f, a)
				goto next
			}
		}
	case opAssoc:
		if key := s.second(f); !key.MayBeBoxedNumber() {
			for n := 0; a.IsCons() && a.KnownCons().Car.IsCons() && n < shortList; n++ {
				if pair := a.KnownCons().Car; pair.KnownCons().Car == key {
					s = s.put(f, pair)
					goto next
				}
				a = a.KnownCons().Cdr
			}
			if a.IsNil() {
				s = s.put(f, a)
				goto next
			}
		}
	case opSetCar:
		if b := s.second(f); b.IsCons() {
			b.KnownCons().Car = a
			s = s.put(f, a)
			goto next
		}
	case opSetCdr:
		if b := s.second(f); b.IsCons() {
			b.KnownCons().Cdr = a
			s = s.put(f, a)
			goto next
		}
	case opLength:
		if vector, ok := a.AsArray(); ok && vector.Shape == nil {
			s = s.put(f, value.Fixnum(len(vector.Items)))
			goto next
		}
	case opElement:
		if vector, ok := a.AsArray(); ok {
			if i := s.second(f).Index(); s.reaches(vector, i) {
				s = s.put(f, vector.Items[i])
				goto next
			}
		}
	case opSetElement:
		if vector, ok := s.second(f).AsArray(); ok && vector.Admits(a) {
			if i := f.get(int(s.c)).Index(); s.reaches(vector, i) {
				vector.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case opCell:
		if matrix, ok := a.AsArray(); ok {
			if i := cellIndex(matrix.Shape, s.second(f).Index(), f.get(int(s.c)).Index()); i < uint(len(matrix.Items)) {
				s = s.put(f, matrix.Items[i])
				goto next
			}
		}
	case opSetCell:
		if matrix, ok := s.second(f).AsArray(); ok && matrix.Admits(a) {
			if i := cellIndex(matrix.Shape, f.get(int(s.c)).Index(), f.get(int(s.d)).Index()); i < uint(len(matrix.Items)) {
				matrix.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case opField:
		if instance, ok := a.AsStruct(); ok && instance.Class.Inherits(s.field.class) {
			s = s.put(f, *instance.Slot(s.field.index))
			goto next
		}
	case opSetField:
		if instance, ok := s.second(f).AsStruct(); ok && instance.Class.Inherits(s.field.class) {
			*instance.Slot(s.field.index) = a
			s = s.put(f, a)
			goto next
		}

	case opNull:
		s = s.choose(a.IsNil())
		goto next
	case opEq:
		s = s.choose(a == s.second(f))
		goto next
	case opEql:
		if a == s.second(f) {
			s = s.next
			goto next
		} else if !a.MayBeBoxedNumber() {
			s = s.other
			goto next
		}
	case opEqual:
		if a == s.second(f) {
			s = s.next
			goto next
		} else if a.IsFixnum() || a.IsSymbol() {
			s = s.other
			goto next
		}
	case opConsp:
		s = s.choose(a.IsCons())
		goto next
	case opListp:
		s = s.choose(a.IsList())
		goto next
	case opEndp:
		if a.IsCons() {
			s = s.other
			goto next
		} else if a.IsNil() {
			s = s.next
			goto next
		}
	case opSymbolp:
		s = s.choose(a.IsSymbol())
		goto next
	case opNumberp:
		if a.IsFixnum() {
			s = s.next
			goto next
		} else if a.IsCons() || a.IsSymbol() {
			s = s.other
			goto next
		}
	case opSameChar:
		if b := s.second(f); a.IsChar() && b.IsChar() {
			s = s.choose(a == b)
			goto next
		}
	case opEven:
		if a.IsFixnum() {
			s = s.choose(a.Bits()&1 == 0)
			goto next
		}
	case opLess:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(a.Below(b))
			goto next
		}
	case opSame:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(a == b)
			goto next
		}
	case opGreater:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(b.Below(a))
			goto next
		}
	case opBetween:
		if low, high := s.second(f), f.get(int(s.c)); value.BothFixnums(low, high) && a.IsFixnum() {
			s = s.choose(low.Below(a) && a.Below(high))
			goto next
		}
	case opWithin:
		if low, high := s.second(f), f.get(int(s.c)); value.BothFixnums(low, high) && a.IsFixnum() {
			s = s.choose(!a.Below(low) && !high.Below(a))
			goto next
		}
	}

	in.setFrame(f)
	switch s.op {
	case opCons:
		s = s.put(f, value.NewCons(f.get(int(s.a)), s.second(f)))
	case opCall, opTailCall:
		// A result that is a marker has come from opReturn.
		g := f.at(int(s.c))
		if !result.IsMarker() {
			if !g.get(functionSlot).IsCallable() {
				g.set(functionSlot, s.site.designated(g.get(functionSlot)))
			}
			in.setFrame(g)
			if t := g.function().template; t.arity == s.site.count && in.fits(t, g) {
				result = t.body(g)
			} else {
				result = in.run(t, g, s.site.count)
			}
		}
		if isTail(result) {
			if t := g.function().template; t.entry != nil && t.arity == g.count() && in.fits(t, g) {
				f, s = g, t.entry
				goto next
			}
		}
		if result.IsMarker() {
			result = in.finish(g, result, s.site.allValues)
		}
		s = s.put(f, result)
	case opOffset, opAdd, opSubtract, opMultiply, opDivide:
		s = s.put(f, s.floatArithmetic(f, f.get(int(s.a)), s.second(f)))
	case opLeave:
		return in.leave(s.code(f).Object().(*exitPoint), first, start)
	case opCode:
		s = s.put(f, s.code(f))
	default:
		s = in.otherwise(f, s)
	}
	goto next
}
