package machine

import "gridlisp/interp/value"

// execute runs steps in a frame, and in the frames of the Lisp functions that they call.
//
// It is one long switch because that is what makes it fast. Each case handles
// what it can without calling a Go function, and goes on to the next step; all
// else drops out of the switch. Were there a call inside, Go would save its
// registers before every step.
func (in *Interp) execute(f Frame, s *Step) Value {
	first, start := f, s
next:
	var result Value
	switch a := f.get(int(s.A)); s.Op {
	case OpMove:
		s = s.put(f, s.second(f))
		goto next
	case OpCall:
		site := s.Site
		g, fn := f.at(int(s.C)), site.callee(a)
		site.placeArguments(f, g)
		g.setHeaderFor(s, fn, site.link, site.position)
		if !fn.IsCallable() {
			break
		}
		t := KnownFunction(fn).Template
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
	case OpTailCall:
		site := s.Site
		g, fn := f.at(int(s.C)), site.callee(a)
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
		t := KnownFunction(fn).Template
		if limit := in.limit.Load(); t.entry == nil || f.end(t.size) > limit {
			s = s.Other
		} else if t.arity == site.count || t.pads(f, site.count) {
			s = t.entry
		} else {
			s = s.Other
		}
		goto next
	case OpReturn:
		if result = s.second(f); f == first {
			in.setFrame(f)
			return result
		}
		s = f.callingStep()
		if f = f.at(-int(s.C)); !result.IsMarker() {
			s = s.put(f, result)
			goto next
		}
	case OpPoll:
		if in.limit.Load() != 0 {
			s = s.Next
			goto next
		}
	case OpCaptures:
		for i, v := range f.function().captured {
			f.set(int(s.To)+i, v)
		}
		s = s.Next
		goto next
	case OpGlobal:
		if v := s.Symbol.Binding; !v.IsMissing() {
			s = s.put(f, v)
			goto next
		}
	case OpSetGlobal:
		s.Symbol.Binding = a
		s = s.put(f, a)
		goto next
	case OpFunction:
		if fn := *s.Global.Cell; !fn.IsNil() {
			s = s.put(f, fn)
			goto next
		}
	case OpUnbox:
		s = s.put(f, a.KnownCons().Car)
		goto next
	case OpSetBox:
		b := s.second(f)
		a.KnownCons().Car = b
		s = s.put(f, b)
		goto next
	case OpNthValue:
		s = s.put(f, in.nthValue(a, int(s.C)))
		goto next
	case OpOr:
		if a.IsNil() {
			s = s.Other
		} else {
			s = s.put(f, a)
		}
		goto next
	case OpPop:
		if in.limit.Load() == 0 {
			break
		} else if a.IsCons() {
			cons := *a.KnownCons()
			f.set(int(s.C), cons.Cdr)
			s = s.put(f, cons.Car)
			goto next
		} else if a.IsNil() {
			s = s.Other
			goto next
		}
	case OpCount:
		b, limit := s.second(f), in.limit.Load()
		if sum, ok := a.Offset(s.D); ok && b.IsFixnum() && limit != 0 {
			if f.set(int(s.To), value.Fixnum(sum)); sum < b.KnownFixnum()+int(s.C) {
				s = s.Next
				goto next
			}
			s = s.Other
			goto next
		}
	case OpMissing:
		s = s.choose(a.IsMissing())
		goto next

	case OpOffset:
		if sum, ok := a.Offset(s.D); ok {
			s = s.put(f, value.Fixnum(sum))
			goto next
		}
	case OpAdd:
		b := s.second(f)
		if sum := a.KnownFixnum() + b.KnownFixnum(); value.BothFixnums(a, b) && value.FitsFixnum(sum) {
			s = s.put(f, value.Fixnum(sum))
			goto next
		}
	case OpSubtract:
		b := s.second(f)
		if difference := int(a.Bits() - b.Bits()); value.BothFixnums(a, b) && value.FitsFixnum(difference) {
			s = s.put(f, value.Fixnum(difference))
			goto next
		}
	case OpMultiply:
		b := s.second(f)
		if m, n := a.KnownFixnum(), b.KnownFixnum(); m == int(int32(m)) && n == int(int32(n)) && value.FitsFixnum(m*n) {
			s = s.put(f, value.Fixnum(m*n))
			goto next
		}
	case OpDivide:
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && m%n == 0 {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case OpQuotient:
		// For these operands, every kind of rounding down agrees.
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && !s.Site.AllValues {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case OpRemainder:
		if m, n := a.Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum {
			s = s.put(f, value.Fixnum(int(m%n)))
			goto next
		}
	case OpShift:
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
	case OpAnd:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()&b.KnownFixnum()))
			goto next
		}
	case OpInclusiveOr:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()|b.KnownFixnum()))
			goto next
		}
	case OpExclusiveOr:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()^b.KnownFixnum()))
			goto next
		}
	case OpAbs:
		if n := max(a.KnownFixnum(), -a.KnownFixnum()); uint(n) <= value.MaxFixnum {
			s = s.put(f, value.Fixnum(n))
			goto next
		}
	case OpMin:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(min(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}
	case OpMax:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(max(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}

	case OpCar:
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Car)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case OpCdr:
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Cdr)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case OpNth:
		for n := s.second(f).Index(); a.IsCons() && n <= ShortList; n-- {
			if n == 0 {
				s = s.put(f, a.KnownCons().Car)
				goto next
			}
			a = a.KnownCons().Cdr
		}
	case OpMember:
		if item := s.second(f); !item.MayBeBoxedNumber() {
			for n := 0; a.IsCons() && a.KnownCons().Car != item && n < ShortList; n++ {
				a = a.KnownCons().Cdr
			}
			if a.IsNil() || a.IsCons() && a.KnownCons().Car == item {
				s = s.put(f, a)
				goto next
			}
		}
	case OpAssoc:
		if key := s.second(f); !key.MayBeBoxedNumber() {
			for n := 0; a.IsCons() && a.KnownCons().Car.IsCons() && n < ShortList; n++ {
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
	case OpSetCar:
		if b := s.second(f); b.IsCons() {
			b.KnownCons().Car = a
			s = s.put(f, a)
			goto next
		}
	case OpSetCdr:
		if b := s.second(f); b.IsCons() {
			b.KnownCons().Cdr = a
			s = s.put(f, a)
			goto next
		}
	case OpLength:
		if vector, ok := a.AsArray(); ok && vector.Shape == nil {
			s = s.put(f, value.Fixnum(len(vector.Items)))
			goto next
		}
	case OpElement:
		if vector, ok := a.AsArray(); ok {
			if i := s.second(f).Index(); s.reaches(vector, i) {
				s = s.put(f, vector.Items[i])
				goto next
			}
		}
	case OpSetElement:
		if vector, ok := s.second(f).AsArray(); ok && vector.Element.PlainlyAdmits(a) {
			if i := f.get(int(s.C)).Index(); s.reaches(vector, i) {
				vector.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case OpCell:
		if matrix, ok := a.AsArray(); ok {
			if i := cellIndex(matrix.Shape, s.second(f).Index(), f.get(int(s.C)).Index()); i < uint(len(matrix.Items)) {
				s = s.put(f, matrix.Items[i])
				goto next
			}
		}
	case OpSetCell:
		if matrix, ok := s.second(f).AsArray(); ok && matrix.Element.PlainlyAdmits(a) {
			if i := cellIndex(matrix.Shape, f.get(int(s.C)).Index(), f.get(int(s.D)).Index()); i < uint(len(matrix.Items)) {
				matrix.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case OpField:
		if instance, ok := a.AsStruct(); ok && instance.Class.Inherits(s.Field.class) {
			s = s.put(f, *instance.Slot(s.Field.index))
			goto next
		}
	case opSetField:
		if instance, ok := s.second(f).AsStruct(); ok && instance.Class.Inherits(s.Field.class) && s.Field.element.PlainlyAdmits(a) {
			*instance.Slot(s.Field.index) = a
			s = s.put(f, a)
			goto next
		}

	case OpNull:
		s = s.choose(a.IsNil())
		goto next
	case OpEq:
		s = s.choose(a == s.second(f))
		goto next
	case OpEql:
		if a == s.second(f) {
			s = s.Next
			goto next
		} else if !a.MayBeBoxedNumber() {
			s = s.Other
			goto next
		}
	case OpEqual:
		if a == s.second(f) {
			s = s.Next
			goto next
		} else if a.IsFixnum() || a.IsSymbol() {
			s = s.Other
			goto next
		}
	case OpConsp:
		s = s.choose(a.IsCons())
		goto next
	case OpListp:
		s = s.choose(a.IsList())
		goto next
	case OpEndp:
		if a.IsCons() {
			s = s.Other
			goto next
		} else if a.IsNil() {
			s = s.Next
			goto next
		}
	case OpSymbolp:
		s = s.choose(a.IsSymbol())
		goto next
	case OpNumberp:
		if a.IsFixnum() {
			s = s.Next
			goto next
		} else if a.IsCons() || a.IsSymbol() {
			s = s.Other
			goto next
		}
	case OpSameChar:
		if b := s.second(f); a.IsChar() && b.IsChar() {
			s = s.choose(a == b)
			goto next
		}
	case OpEven:
		if a.IsFixnum() {
			s = s.choose(a.Bits()&1 == 0)
			goto next
		}
	case OpLess:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(a.Below(b))
			goto next
		}
	case OpSame:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(a == b)
			goto next
		}
	case OpGreater:
		if b := s.second(f); value.BothFixnums(a, b) {
			s = s.choose(b.Below(a))
			goto next
		}
	case OpBetween:
		if low, high := s.second(f), f.get(int(s.C)); value.BothFixnums(low, high) && a.IsFixnum() {
			s = s.choose(low.Below(a) && a.Below(high))
			goto next
		}
	case OpWithin:
		if low, high := s.second(f), f.get(int(s.C)); value.BothFixnums(low, high) && a.IsFixnum() {
			s = s.choose(!a.Below(low) && !high.Below(a))
			goto next
		}
	}

	in.setFrame(f)
	switch s.Op {
	case OpCons:
		s = s.put(f, value.NewCons(f.get(int(s.A)), s.second(f)))
	case OpCall, OpTailCall:
		// A result that is a marker has come from opReturn.
		g := f.at(int(s.C))
		if !result.IsMarker() {
			if !g.get(functionSlot).IsCallable() {
				g.set(functionSlot, s.designated(g.get(functionSlot)))
			}
			in.setFrame(g)
			if t := g.function().Template; t.arity == s.Site.count && in.fits(t, g) {
				result = t.body(g)
			} else {
				result = in.run(t, g, s.Site.count)
			}
			in.chargeReturn()
		}
		if isTail(result) {
			if t := g.function().Template; t.entry != nil && t.arity == g.count() && in.fits(t, g) {
				f, s = g, t.entry
				goto next
			}
		}
		if result.IsMarker() {
			result = in.finish(g, result, s.Site.AllValues)
		}
		s = s.put(f, result)
	case OpOffset, OpAdd, OpSubtract, OpMultiply, OpDivide:
		s = s.put(f, s.floatArithmetic(f, f.get(int(s.A)), s.second(f)))
	case OpLeave:
		return in.leave(s.Code(f).Object().(*exitPoint), first, start)
	case OpCode:
		s = s.put(f, s.Code(f))
	default:
		s = in.executeSlowly(f, s)
	}
	goto next
}
