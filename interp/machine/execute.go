package machine

import "gridlisp/interp/value"

// execute runs steps in a frame, and in the frames of the Lisp functions that they call.
//
// It is one long switch because that is what makes it fast. Each case handles
// what it can without calling a Go function, and goes on to the next step; all
// else drops out of the switch. Were there a call inside, Go would save its
// registers before every step.
//
// A step's time goes mostly on the jumps that it takes and the lines of code that it
// touches. So the switch loads nothing ahead of its cases, and has one for the least opcode and
// the greatest, which spares it a test of range. See docs/contributing/evaluator.md.
func (in *Interp) execute(f Frame, s *Step) Value {
	start := origin{f, s}
	goto next
proceed:
	s = s.Next
next:
	var result Value
	switch s.Op {
	case OpMove:
		s = s.put(f, s.second(f))
		goto next
	case OpCall:
		site := s.Site
		g, fn := f.at(int(s.C)), site.callee(s.first(f))
		site.placeArguments(f, g)
		g.setHeaderFor(s, fn, site.link, site.position)
		if fn.IsCallable() {
			if t, limit := KnownFunction(fn).Template, in.limit.Load(); t.entry != nil && g.end(t.size) <= limit {
				if t.arity == site.count {
					f, s = g, t.entry
					goto next
				} else if t.pads(g, site.count) {
					f, s = g, t.entry
					goto next
				}
			}
		}
	case OpTailCall:
		site := s.Site
		g, fn := f.at(int(s.C)), site.callee(s.first(f))
		site.placeArguments(f, g)
		if !fn.IsCallable() {
			name, ok := fn.AsSymbol()
			if !ok || name.Function.IsNil() || site.in.Designated != nil { // with in, Go would spill s at every step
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
		if limit := in.limit.Load(); t.entry != nil && f.end(t.size) <= limit && (t.arity == site.count || t.pads(f, site.count)) {
			s = t.entry
			goto next
		}
		s = s.Other
		goto next
	case OpReturn:
		if result = s.second(f); f == start.frame {
			in.setFrame(f)
			return result
		}
		s = f.callingStep()
		if f = f.at(-int(s.C)); result.IsNoMarker() {
			s = s.put(f, result)
			goto next
		}
	case OpPoll:
		if in.limit.Load() != 0 {
			goto proceed
		}
	case OpCaptures:
		for i, v := range f.function().captured {
			f.set(int(s.To)+i, v)
		}
		goto proceed
	case OpGlobal:
		if v := s.Symbol.Binding; !v.IsMissing() {
			s = s.put(f, v)
			goto next
		}
	case OpSetGlobal:
		a := s.first(f)
		s.Symbol.Binding = a
		s = s.put(f, a)
		goto next
	case OpFunction:
		if fn := *s.Global.Cell; !fn.IsNil() {
			s = s.put(f, fn)
			goto next
		}
	case OpUnbox:
		s = s.put(f, s.first(f).KnownCons().Car)
		goto next
	case OpSetBox:
		b := s.second(f)
		s.first(f).KnownCons().Car = b
		s = s.put(f, b)
		goto next
	case OpNthValue:
		s = s.put(f, in.nthValue(s.first(f), int(s.C)))
		goto next
	case OpOr:
		a := s.first(f)
		if a.IsNil() {
			s = s.Other
		} else {
			s = s.put(f, a)
		}
		goto next
	case OpSupplied:
		a := s.first(f)
		if a.IsMissing() {
			s = s.Other
		} else {
			s = s.put(f, a)
		}
		goto next
	case OpLink:
		if a, b := s.first(f), s.second(f); a.IsCons() {
			a.KnownCons().Cdr = b
			s = s.put(f, b)
			goto next
		} else if a.IsNil() {
			s = s.Other
			goto next
		}
	case OpPop:
		if a, limit := s.first(f), in.limit.Load(); limit != 0 && a.IsCons() {
			cons := *a.KnownCons()
			rest, element := f.slot(int(s.C)), f.slot(int(s.To))
			*rest, *element = cons.Cdr, cons.Car
			s = s.Next
			goto next
		} else if limit != 0 && a.IsNil() {
			s = s.Other
			goto next
		}
	case OpCount:
		b, limit := s.second(f), in.limit.Load()
		if sum, _ := s.first(f).Offset(s.D); s.Fixnums.has(sum) && b.IsFixnum() && limit != 0 {
			if f.set(int(s.To), value.Fixnum(sum)); sum < b.KnownFixnum()+int(s.C) {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpCheck:
		if a, t := s.first(f), s.Type; t.Fixnums.has(a.KnownFixnum()) || t.Groups>>(a.Group()&63)&1 != 0 {
			goto proceed
		} else if instance, ok := a.AsStruct(); ok && instance.Class == t.Class {
			goto proceed
		} else if array, ok := a.AsArray(); ok && t.Layouts>>(array.Layout()&63)&1 != 0 {
			goto proceed
		}
	case OpMissing:
		if s.first(f).IsMissing() {
			goto proceed
		}
		s = s.Other
		goto next

	case OpOffset:
		if sum, _ := s.first(f).Offset(s.D); s.Fixnums.has(sum) {
			s = s.put(f, value.Fixnum(sum))
			goto next
		}
	case OpAdd:
		a, b := s.first(f), s.second(f)
		if sum := a.KnownFixnum() + b.KnownFixnum(); value.BothFixnums(a, b) && s.Fixnums.has(sum) {
			s = s.put(f, value.Fixnum(sum))
			goto next
		} else if x, y, ok := value.BothSingles(a, b); ok && isFinite(x+y) && !s.NoSingles {
			s = s.put(f, value.Single(x+y))
			goto next
		}
	case OpSubtract:
		a, b := s.first(f), s.second(f)
		if difference := int(a.Bits() - b.Bits()); value.BothFixnums(a, b) && s.Fixnums.has(difference) {
			s = s.put(f, value.Fixnum(difference))
			goto next
		} else if x, y, ok := value.BothSingles(a, b); ok && isFinite(x-y) && !s.NoSingles {
			s = s.put(f, value.Single(x-y))
			goto next
		}
	case OpMultiply:
		a, b := s.first(f), s.second(f)
		if m, n := a.KnownFixnum(), b.KnownFixnum(); m == int(int32(m)) && n == int(int32(n)) && s.Fixnums.has(m*n) {
			s = s.put(f, value.Fixnum(m*n))
			goto next
		} else if x, y, ok := value.BothSingles(a, b); ok && isFinite(x*y) && !s.NoSingles {
			s = s.put(f, value.Single(x*y))
			goto next
		}
	case OpDivide:
		if m, n := s.first(f).Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && m%n == 0 {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case OpQuotient:
		// For these operands, every kind of rounding down agrees.
		if m, n := s.first(f).Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum && !s.Site.AllValues {
			s = s.put(f, value.Fixnum(int(m/n)))
			goto next
		}
	case OpRemainder:
		if m, n := s.first(f).Index(), s.second(f).Index(); m <= value.MaxFixnum && n-1 < value.MaxFixnum {
			s = s.put(f, value.Fixnum(int(m%n)))
			goto next
		}
	case OpShift:
		a, b := s.first(f), s.second(f)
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
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()&b.KnownFixnum()))
			goto next
		}
	case OpInclusiveOr:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()|b.KnownFixnum()))
			goto next
		}
	case OpExclusiveOr:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(a.KnownFixnum()^b.KnownFixnum()))
			goto next
		}
	case OpAbs:
		a := s.first(f)
		if n := max(a.KnownFixnum(), -a.KnownFixnum()); uint(n) <= value.MaxFixnum {
			s = s.put(f, value.Fixnum(n))
			goto next
		}
	case OpMin:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(min(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}
	case OpMax:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			s = s.put(f, value.Fixnum(max(a.KnownFixnum(), b.KnownFixnum())))
			goto next
		}

	case OpCar:
		a := s.first(f)
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Car)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case OpCdr:
		a := s.first(f)
		if a.IsCons() {
			s = s.put(f, a.KnownCons().Cdr)
			goto next
		} else if a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case OpPath:
		a := s.first(f)
		path := s.D
		for ; path > 1 && a.IsCons(); path >>= 1 {
			if cons := a.KnownCons(); path&1 == 0 {
				a = cons.Car
			} else {
				a = cons.Cdr
			}
		}
		if path == 1 || a.IsNil() {
			s = s.put(f, a)
			goto next
		}
	case OpNth:
		if cons := nthCons(s.first(f), s.second(f).Index()); cons != nil {
			s = s.put(f, cons.Car)
			goto next
		}
	case OpSetNth:
		a := s.first(f)
		if cons := nthCons(f.get(int(s.C)), s.second(f).Index()); cons != nil {
			cons.Car = a
			s = s.put(f, a)
			goto next
		}
	case OpMember:
		a := s.first(f)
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
		a := s.first(f)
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
		if a, b := s.first(f), s.second(f); b.IsCons() {
			b.KnownCons().Car = a
			s = s.put(f, a)
			goto next
		}
	case OpSetCdr:
		if a, b := s.first(f), s.second(f); b.IsCons() {
			b.KnownCons().Cdr = a
			s = s.put(f, a)
			goto next
		}
	case OpLength:
		a := s.first(f)
		if vector, ok := a.AsArray(); ok && vector.Shape == nil {
			s = s.put(f, value.Fixnum(len(vector.Items)))
			goto next
		} else if length := quickLength(a); !length.IsNil() {
			s = s.put(f, length)
			goto next
		}
	case OpElement:
		if vector, ok := s.first(f).AsArray(); ok {
			if i := s.second(f).Index(); s.reaches(vector, i) {
				s = s.put(f, vector.Items[i])
				goto next
			}
		}
	case OpSetElement:
		a := s.first(f)
		if vector, ok := s.second(f).AsArray(); ok && vector.Element.PlainlyAdmits(a) {
			if i := f.get(int(s.C)).Index(); s.reaches(vector, i) {
				vector.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case OpCell:
		if matrix, ok := s.first(f).AsArray(); ok {
			if i := cellIndex(matrix.Shape, s.second(f).Index(), f.get(int(s.C)).Index()); i < uint(len(matrix.Items)) {
				s = s.put(f, matrix.Items[i])
				goto next
			}
		}
	case OpSetCell:
		a := s.first(f)
		if matrix, ok := s.second(f).AsArray(); ok && matrix.Element.PlainlyAdmits(a) {
			if i := cellIndex(matrix.Shape, f.get(int(s.C)).Index(), f.get(int(s.D)).Index()); i < uint(len(matrix.Items)) {
				matrix.Items[i] = a
				s = s.put(f, a)
				goto next
			}
		}
	case OpField:
		if instance, ok := s.first(f).AsStruct(); ok && instance.Class.Inherits(s.Field.class) {
			s = s.put(f, *instance.Slot(s.Field.index))
			goto next
		}
	case opSetField:
		a := s.first(f)
		if instance, ok := s.second(f).AsStruct(); ok && instance.Class.Inherits(s.Field.class) && s.Field.element.PlainlyAdmits(a) {
			*instance.Slot(s.Field.index) = a
			s = s.put(f, a)
			goto next
		}

	case OpNull:
		if s.first(f).IsNil() {
			goto proceed
		}
		s = s.Other
		goto next
	case OpEq:
		a := s.first(f)
		if a == s.second(f) {
			goto proceed
		}
		s = s.Other
		goto next
	case OpEql:
		a := s.first(f)
		if a == s.second(f) {
			goto proceed
		} else if !a.MayBeBoxedNumber() {
			s = s.Other
			goto next
		}
	case OpEqual:
		a := s.first(f)
		if a == s.second(f) {
			goto proceed
		} else if a.IsFixnum() || a.IsSymbol() {
			s = s.Other
			goto next
		}
	case OpConsp:
		if s.first(f).IsCons() {
			goto proceed
		}
		s = s.Other
		goto next
	case OpListp:
		if s.first(f).IsList() {
			goto proceed
		}
		s = s.Other
		goto next
	case OpEndp:
		a := s.first(f)
		if a.IsCons() {
			s = s.Other
			goto next
		} else if a.IsNil() {
			goto proceed
		}
	case OpSymbolp:
		if s.first(f).IsSymbol() {
			goto proceed
		}
		s = s.Other
		goto next
	case OpNumberp:
		a := s.first(f)
		if a.IsFixnum() {
			goto proceed
		} else if a.IsCons() || a.IsSymbol() {
			s = s.Other
			goto next
		}
	case OpVectorp:
		array, ok := s.first(f).AsArray()
		if ok && array.IsVector() {
			goto proceed
		}
		s = s.Other
		goto next
	case OpSameChar:
		if a, b := s.first(f), s.second(f); a.IsChar() && b.IsChar() {
			if a == b {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpEven:
		a := s.first(f)
		if a.IsFixnum() {
			if a.Bits()&1 == 0 {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpLess:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			if a.Below(b) {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpSame:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			if a == b {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpGreater:
		if a, b := s.first(f), s.second(f); value.BothFixnums(a, b) {
			if b.Below(a) {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpBetween:
		a := s.first(f)
		if low, high := s.second(f), f.get(int(s.C)); value.BothFixnums(low, high) && a.IsFixnum() {
			if low.Below(a) && a.Below(high) {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpWithin:
		a := s.first(f)
		if low, high := s.second(f), f.get(int(s.C)); value.BothFixnums(low, high) && a.IsFixnum() {
			if !a.Below(low) && !high.Below(a) {
				goto proceed
			}
			s = s.Other
			goto next
		}
	case OpLabel, OpUnbind: // the least and the greatest
	}

	in.setFrame(f)
	switch s.Op {
	case OpCons:
		s = s.put(f, value.NewCons(s.first(f), s.second(f)))
	case OpCall, OpTailCall:
		// A result that is a marker has come from OpReturn. Otherwise the call is yet to be made.
		g := f.at(int(s.C))
		if !result.IsMarker() {
			if result = TailCallMarker(); !g.get(functionSlot).IsCallable() {
				g.set(functionSlot, s.designated(g.get(functionSlot)))
			}
		}
		for isTail(result) {
			t := g.function().Template
			if in.setFrame(g); !in.fits(t, g) || t.arity != g.count() && !in.arranges(t, g) {
				result = in.enter(g)
			} else if t.entry != nil {
				f, s = g, t.entry
				goto next
			} else {
				result = t.body(g)
			}
			in.chargeReturn()
		}
		if isSeveral(result) && !s.Site.AllValues {
			result = in.Primary(result)
		}
		s = s.put(f, result)
	case OpOffset, OpAdd, OpSubtract, OpMultiply, OpDivide:
		if s.Unfused != nil {
			s = s.Unfused
		} else {
			s = s.put(f, s.floatArithmetic(f, s.first(f), s.second(f)))
		}
	case OpList:
		s = s.put(f, newList(s.Count, s.first(f), s.second(f), f.get(int(s.C)), f.get(int(s.D))))
	case OpGetHash:
		s = s.put(f, s.lookUp(f))
	case OpLeave:
		return in.leave(s.Code(f).Object().(*exitPoint), &start)
	case OpCode:
		s = s.put(f, s.Code(f))
	default:
		s = in.executeSlowly(f, s)
	}
	goto next
}
