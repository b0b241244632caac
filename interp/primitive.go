package interp

import "gridlisp/interp/value"

// The commonest standard functions are compiled in place, as one step each. When
// the user redefines one of them, the code that uses it is compiled afresh.

// A primitive says how a call becomes a step. The arguments go to a, b, c and d.
type primitive struct {
	op       opcode
	negated  bool
	swapped  bool  // the first argument goes to b, where it may be a constant
	constant Value // for b, if there is one argument
	elements int32 // a bit for each element type that a vector may have
}

type signature struct {
	name  string
	count int
}

const (
	anyVector    = -1
	simpleVector = 1 << value.AnyElement
	anyString    = 1 << value.CharElement
	bitVector    = 1 << value.BitElement
)

var primitives = map[signature]primitive{
	{"+", 2}:        {op: opAdd},
	{"1+", 1}:       {op: opAdd, constant: value.Fixnum(1)},
	{"-", 2}:        {op: opSubtract},
	{"1-", 1}:       {op: opSubtract, constant: value.Fixnum(1)},
	{"-", 1}:        {op: opMultiply, constant: value.Fixnum(-1)},
	{"*", 2}:        {op: opMultiply},
	{"/", 2}:        {op: opDivide},
	{"FLOOR", 2}:    {op: opQuotient},
	{"TRUNCATE", 2}: {op: opQuotient},
	{"FLOOR", 1}:    {op: opQuotient, constant: value.Fixnum(1)},
	{"TRUNCATE", 1}: {op: opQuotient, constant: value.Fixnum(1)},
	{"MOD", 2}:      {op: opRemainder},
	{"REM", 2}:      {op: opRemainder},
	{"ASH", 2}:      {op: opShift},
	{"LOGAND", 2}:   {op: opAnd},
	{"LOGIOR", 2}:   {op: opInclusiveOr},
	{"LOGXOR", 2}:   {op: opExclusiveOr},
	{"ABS", 1}:      {op: opAbs},
	{"MIN", 2}:      {op: opMin},
	{"MAX", 2}:      {op: opMax},

	{"CONS", 2}:       {op: opCons},
	{"CAR", 1}:        {op: opCar},
	{"FIRST", 1}:      {op: opCar},
	{"CDR", 1}:        {op: opCdr},
	{"REST", 1}:       {op: opCdr},
	{"NTH", 2}:        {op: opNth, swapped: true},
	{"CADR", 1}:       {op: opNth, constant: value.Fixnum(1)},
	{"SECOND", 1}:     {op: opNth, constant: value.Fixnum(1)},
	{"CADDR", 1}:      {op: opNth, constant: value.Fixnum(2)},
	{"THIRD", 1}:      {op: opNth, constant: value.Fixnum(2)},
	{"FOURTH", 1}:     {op: opNth, constant: value.Fixnum(3)},
	{"MEMBER", 2}:     {op: opMember, swapped: true},
	{"ASSOC", 2}:      {op: opAssoc, swapped: true},
	{"SETF CAR", 2}:   {op: opSetCar},
	{"SETF FIRST", 2}: {op: opSetCar},
	{"SETF CDR", 2}:   {op: opSetCdr},
	{"SETF REST", 2}:  {op: opSetCdr},

	{"LENGTH", 1}:     {op: opLength},
	{"AREF", 2}:       {op: opElement, elements: anyVector},
	{"ELT", 2}:        {op: opElement, elements: anyVector},
	{"SVREF", 2}:      {op: opElement, elements: simpleVector},
	{"CHAR", 2}:       {op: opElement, elements: anyString},
	{"SCHAR", 2}:      {op: opElement, elements: anyString},
	{"BIT", 2}:        {op: opElement, elements: bitVector},
	{"SETF BIT", 3}:   {op: opSetElement, elements: bitVector},
	{"SETF AREF", 3}:  {op: opSetElement, elements: anyVector},
	{"SETF ELT", 3}:   {op: opSetElement, elements: anyVector},
	{"SETF SVREF", 3}: {op: opSetElement, elements: simpleVector},
	{"SETF CHAR", 3}:  {op: opSetElement, elements: anyString},
	{"AREF", 3}:       {op: opCell},
	{"SETF AREF", 4}:  {op: opSetCell},

	{"EQ", 2}:       {op: opEq},
	{"EQL", 2}:      {op: opEql},
	{"EQUAL", 2}:    {op: opEqual},
	{"CONSP", 1}:    {op: opConsp},
	{"ATOM", 1}:     {op: opConsp, negated: true},
	{"LISTP", 1}:    {op: opListp},
	{"ENDP", 1}:     {op: opEndp},
	{"SYMBOLP", 1}:  {op: opSymbolp},
	{"NUMBERP", 1}:  {op: opNumberp},
	{"INTEGERP", 1}: {op: opNumberp},
	{"CHAR=", 2}:    {op: opSameChar},
	{"CHAR/=", 2}:   {op: opSameChar, negated: true},
	{"EVENP", 1}:    {op: opEven},
	{"ODDP", 1}:     {op: opEven, negated: true},
	{"<", 2}:        {op: opLess},
	{">=", 2}:       {op: opLess, negated: true},
	{"MINUSP", 1}:   {op: opLess, constant: value.Fixnum(0)},
	{"=", 2}:        {op: opSame},
	{"/=", 2}:       {op: opSame, negated: true},
	{"ZEROP", 1}:    {op: opSame, constant: value.Fixnum(0)},
	{">", 2}:        {op: opGreater},
	{"<=", 2}:       {op: opGreater, negated: true},
	{"PLUSP", 1}:    {op: opGreater, constant: value.Fixnum(0)},
	{"<", 3}:        {op: opBetween, swapped: true},
	{"<=", 3}:       {op: opWithin, swapped: true},
}

// emitInPlace returns nil if the call must be made in the ordinary way.
func (n *callNode) emitInPlace(g *generator, k continuation) *step {
	name, count := n.builtin(), len(n.args)
	switch {
	case count == 1 && (name == "NOT" || name == "NULL"):
		return ifNode{n.args[0], nilNode, constantNode{value.T}}.emit(g, k)
	case count == 1 && name == "VALUES":
		return g.withOperands(n.args, noConstant, func(args []argument) *step { return g.move(args[0], k) })
	case count <= 4 && name == "LIST":
		return listOf(n.args).emit(g, k)
	case count > 2 && (name == "+" || name == "*" || name == "MIN" || name == "MAX"):
		left := &callNode{n.function, n.args[:count-1], n.at}
		return (&callNode{n.function, []node{left, n.args[count-1]}, n.at}).emit(g, k)
	}
	p, ok := primitives[signature{name, count}]
	s := &step{d: p.elements}
	if fn := n.callee(); fn != nil && fn.field != nil && count == fn.field.arguments {
		p, ok, s.field = primitive{op: opField + opcode(count-1)}, true, *fn.field
	}
	if !ok {
		return nil
	}
	inB := 1
	if _, first := n.args[0].(constantNode); p.swapped || first && count == 2 && p.op.commutes() {
		inB = 0
	}
	return g.withOperands(n.args, inB, func(args []argument) *step {
		s.op, s.site, s.constant = p.op, g.newSite(n, k.mode), p.constant
		s.site.args, s.site.negated = args, p.negated
		s.take(args, inB == 0)
		s.simplify()
		if p.op < opNull {
			return g.produce(s, k)
		}
		return g.decide(s, p.negated, k)
	})
}

// simplify picks a cheaper operation if the step's constant allows one.
func (s *step) simplify() {
	if s.b != noSlot {
		return
	}
	switch n, isFixnum := s.constant.AsFixnum(); s.op {
	case opEql, opEqual:
		if isFixnum || s.constant.IsSymbol() || s.constant.IsChar() {
			s.op = opEq
		}
	case opAdd, opSubtract:
		if s.op == opSubtract {
			n = -n
		}
		// Adding zero and subtracting it differ for -0.0.
		if isFixnum && n != 0 && n == int(int32(n)) {
			s.op, s.d, s.constant = opOffset, int32(n), value.Fixnum(n)
		}
	}
}

func (op opcode) commutes() bool {
	return op == opAdd || op == opMultiply || op == opEq || op == opEql || op == opEqual || op == opSame
}

func listOf(elements []node) node {
	switch len(elements) {
	case 0:
		return nilNode
	case 1:
		return stepNode{step{op: opCons}, []node{elements[0], nilNode}}
	}
	return stepNode{step{op: opList, count: uint8(len(elements))}, elements}
}

// newList makes a list of two to four elements in one allocation.
func newList(count uint8, a, b, c, d Value) Value {
	var conses []value.Cons
	switch count {
	case 2:
		conses = (&[...]value.Cons{{Car: a}, {Car: b}})[:]
	case 3:
		conses = (&[...]value.Cons{{Car: a}, {Car: b}, {Car: c}})[:]
	default:
		conses = (&[...]value.Cons{{Car: a}, {Car: b}, {Car: c}, {Car: d}})[:]
	}
	for i := range len(conses) - 1 {
		conses[i].Cdr = conses[i+1].Value()
	}
	return conses[0].Value()
}

// A step walks a list no further than this, so it needs no check for circles or interrupts.
const shortList = 1 << 12

// quickLength returns the length of a short list, or NIL.
func quickLength(sequence Value) Value {
	n := 0
	for ; sequence.IsCons() && n < shortList; sequence = sequence.KnownCons().Cdr {
		n++
	}
	if !sequence.IsNil() {
		return value.Nil
	}
	return value.Fixnum(n)
}

// reaches reports whether the step can get at that element by itself.
func (s *step) reaches(vector *value.Array, i uint) bool {
	return i < uint(len(vector.Items)) && vector.Shape == nil && s.d>>(vector.Element&31)&1 != 0
}

// cellIndex returns a number too large for any array unless the cell is in a plain matrix.
func cellIndex(shape *value.Shape, row, column uint) uint {
	if shape != nil && shape.DisplacedTo == nil {
		if d := shape.Dimensions; len(d) == 2 && row < uint(d[0]) && column < uint(d[1]) {
			return row*uint(d[1]) + column
		}
	}
	return ^uint(0)
}
