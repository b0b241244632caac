package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
	"slices"
	"strings"
)

// The commonest standard functions are compiled in place, as one step each. When
// the user redefines one of them, the code that uses it is compiled afresh.

// A primitive says how a call becomes a step. The arguments go to a, b, c and d.
type primitive struct {
	op       machine.Opcode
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
	{"+", 2}:        {op: machine.OpAdd},
	{"1+", 1}:       {op: machine.OpAdd, constant: value.Fixnum(1)},
	{"-", 2}:        {op: machine.OpSubtract},
	{"1-", 1}:       {op: machine.OpSubtract, constant: value.Fixnum(1)},
	{"-", 1}:        {op: machine.OpMultiply, constant: value.Fixnum(-1)},
	{"*", 2}:        {op: machine.OpMultiply},
	{"/", 2}:        {op: machine.OpDivide},
	{"FLOOR", 2}:    {op: machine.OpQuotient},
	{"TRUNCATE", 2}: {op: machine.OpQuotient},
	{"FLOOR", 1}:    {op: machine.OpQuotient, constant: value.Fixnum(1)},
	{"TRUNCATE", 1}: {op: machine.OpQuotient, constant: value.Fixnum(1)},
	{"MOD", 2}:      {op: machine.OpRemainder},
	{"REM", 2}:      {op: machine.OpRemainder},
	{"ASH", 2}:      {op: machine.OpShift},
	{"LOGAND", 2}:   {op: machine.OpAnd},
	{"LOGIOR", 2}:   {op: machine.OpInclusiveOr},
	{"LOGXOR", 2}:   {op: machine.OpExclusiveOr},
	{"ABS", 1}:      {op: machine.OpAbs},
	{"MIN", 2}:      {op: machine.OpMin},
	{"MAX", 2}:      {op: machine.OpMax},

	{"CONS", 2}:       {op: machine.OpCons},
	{"CAR", 1}:        {op: machine.OpCar},
	{"FIRST", 1}:      {op: machine.OpCar},
	{"CDR", 1}:        {op: machine.OpCdr},
	{"REST", 1}:       {op: machine.OpCdr},
	{"NTH", 2}:        {op: machine.OpNth, swapped: true},
	{"SECOND", 1}:     {op: machine.OpNth, constant: value.Fixnum(1)},
	{"THIRD", 1}:      {op: machine.OpNth, constant: value.Fixnum(2)},
	{"FOURTH", 1}:     {op: machine.OpNth, constant: value.Fixnum(3)},
	{"SETF NTH", 3}:   {op: machine.OpSetNth},
	{"MEMBER", 2}:     {op: machine.OpMember, swapped: true},
	{"ASSOC", 2}:      {op: machine.OpAssoc, swapped: true},
	{"SETF CAR", 2}:   {op: machine.OpSetCar},
	{"SETF FIRST", 2}: {op: machine.OpSetCar},
	{"SETF CDR", 2}:   {op: machine.OpSetCdr},
	{"SETF REST", 2}:  {op: machine.OpSetCdr},

	{"GETHASH", 2}: {op: machine.OpGetHash},
	{"GETHASH", 3}: {op: machine.OpGetHash},

	{"LENGTH", 1}:     {op: machine.OpLength},
	{"AREF", 2}:       {op: machine.OpElement, elements: anyVector},
	{"ELT", 2}:        {op: machine.OpElement, elements: anyVector},
	{"SVREF", 2}:      {op: machine.OpElement, elements: simpleVector},
	{"CHAR", 2}:       {op: machine.OpElement, elements: anyString},
	{"SCHAR", 2}:      {op: machine.OpElement, elements: anyString},
	{"BIT", 2}:        {op: machine.OpElement, elements: bitVector},
	{"SETF BIT", 3}:   {op: machine.OpSetElement, elements: bitVector},
	{"SETF AREF", 3}:  {op: machine.OpSetElement, elements: anyVector},
	{"SETF ELT", 3}:   {op: machine.OpSetElement, elements: anyVector},
	{"SETF SVREF", 3}: {op: machine.OpSetElement, elements: simpleVector},
	{"SETF CHAR", 3}:  {op: machine.OpSetElement, elements: anyString},
	{"AREF", 3}:       {op: machine.OpCell},
	{"SETF AREF", 4}:  {op: machine.OpSetCell},

	{"EQ", 2}:       {op: machine.OpEq},
	{"EQL", 2}:      {op: machine.OpEql},
	{"EQUAL", 2}:    {op: machine.OpEqual},
	{"CONSP", 1}:    {op: machine.OpConsp},
	{"ATOM", 1}:     {op: machine.OpConsp, negated: true},
	{"LISTP", 1}:    {op: machine.OpListp},
	{"ENDP", 1}:     {op: machine.OpEndp},
	{"SYMBOLP", 1}:  {op: machine.OpSymbolp},
	{"NUMBERP", 1}:  {op: machine.OpNumberp},
	{"INTEGERP", 1}: {op: machine.OpNumberp},
	{"VECTORP", 1}:  {op: machine.OpVectorp},
	{"CHAR=", 2}:    {op: machine.OpSameChar},
	{"CHAR/=", 2}:   {op: machine.OpSameChar, negated: true},
	{"EVENP", 1}:    {op: machine.OpEven},
	{"ODDP", 1}:     {op: machine.OpEven, negated: true},
	{"<", 2}:        {op: machine.OpLess},
	{">=", 2}:       {op: machine.OpLess, negated: true},
	{"MINUSP", 1}:   {op: machine.OpLess, constant: value.Fixnum(0)},
	{"=", 2}:        {op: machine.OpSame},
	{"/=", 2}:       {op: machine.OpSame, negated: true},
	{"ZEROP", 1}:    {op: machine.OpSame, constant: value.Fixnum(0)},
	{">", 2}:        {op: machine.OpGreater},
	{"<=", 2}:       {op: machine.OpGreater, negated: true},
	{"PLUSP", 1}:    {op: machine.OpGreater, constant: value.Fixnum(0)},
	{"<", 3}:        {op: machine.OpBetween, swapped: true},
	{"<=", 3}:       {op: machine.OpWithin, swapped: true},
}

// leaves are the other functions that are called without a frame, by their number of arguments: see machine/leaf.go.
var leaves = map[int][]string{
	1: strings.Fields(`CHAR-CODE CODE-CHAR CHAR-UPCASE CHAR-DOWNCASE ALPHA-CHAR-P ALPHANUMERICP UPPER-CASE-P LOWER-CASE-P
		CHARACTERP STRINGP KEYWORDP FUNCTIONP ARRAYP FLOATP SYMBOL-NAME HASH-TABLE-COUNT ARRAY-TOTAL-SIZE SQRT`),
	2: strings.Fields("ARRAY-DIMENSION ROW-MAJOR-AREF CHAR< CHAR> CHAR<= CHAR>= CHAR-EQUAL STRING= STRING< STRING-EQUAL"),
	3: strings.Fields("ARRAY-IN-BOUNDS-P CHAR<="),
}

// leftToRight are the primitives that take more arguments two at a time.
var leftToRight = []string{"+", "-", "*", "MIN", "MAX", "LOGAND", "LOGIOR", "LOGXOR"}

// emitInPlace returns nil if the call must be made in the ordinary way.
func (n *callNode) emitInPlace(g *generator, k continuation) *machine.Step {
	name, count := n.builtin(g.in), len(n.args)
	switch {
	case count == 1 && (name == "NOT" || name == "NULL"):
		return ifNode{n.args[0], nilNode, constantNode{value.T}}.emit(g, k)
	case count == 1 && name == "VALUES":
		return g.withOperands(n.args, noConstant, func(args []machine.Argument) *machine.Step { return g.move(args[0], k) })
	case count <= 4 && name == "LIST":
		return listOf(n.args).emit(g, k)
	case count > 2 && slices.Contains(leftToRight, name):
		left := &callNode{n.function, n.args[:count-1], n.at}
		return (&callNode{n.function, []node{left, n.args[count-1]}, n.at}).emit(g, k)
	}
	p, ok := primitives[signature{name, count}]
	s := &machine.Step{D: p.elements, Fixnums: machine.AllFixnums()}
	if path := pathOf(name); !ok && count == 1 && path != 0 {
		p, ok, s.D = primitive{op: machine.OpPath}, true, path
	}
	if fn := n.callee(); fn != nil && fn.Field != nil && count == int(fn.Field.Arguments) {
		p, ok, s.Field = primitive{op: machine.OpField + machine.Opcode(count-1)}, true, *fn.Field
	}
	if !ok && slices.Contains(leaves[count], name) {
		p, ok = primitive{op: machine.OpCode}, true
	}
	if !ok {
		return nil
	}
	inB := 1
	if _, first := n.args[0].(constantNode); p.swapped || first && count == 2 && commutes(p.op) {
		inB = 0
	}
	return g.withOperands(n.args, inB, func(args []machine.Argument) *machine.Step {
		s.Op, s.Site, s.Constant = p.op, g.newSite(n, k.mode), p.constant
		s.Site.Args, s.Site.Negated, s.Site.Discarded = args, p.negated, k.onlyChooses() && k.ifNil == nil
		take(s, args, inB == 0)
		if simplify(s); p.op == machine.OpCode {
			s.Code = machine.LeafCode(s, n.callee())
		}
		if p.op < machine.OpNull {
			return g.produce(s, k)
		}
		return g.decide(s, p.negated, k)
	})
}

// pathOf returns the operand of the OpPath for a name such as CADDR, or 0.
func pathOf(name string) int32 {
	letters := strings.TrimSuffix(strings.TrimPrefix(name, "C"), "R")
	if len(letters) != len(name)-2 || strings.Trim(letters, "AD") != "" {
		return 0
	}
	path := int32(1)
	for _, letter := range letters {
		if path <<= 1; letter == 'D' {
			path++
		}
	}
	return path
}

// simplify picks a cheaper operation, or a narrower range of results, if the step's constant allows one.
func simplify(s *machine.Step) {
	if s.B != machine.NoSlot {
		return
	}
	switch n, isFixnum := s.Constant.AsFixnum(); s.Op {
	case machine.OpEql, machine.OpEqual:
		if isFixnum || s.Constant.IsSymbol() || s.Constant.IsChar() {
			s.Op = machine.OpEq
		}
	case machine.OpAnd, machine.OpRemainder:
		if isFixnum && n > 0 && s.Op == machine.OpAnd {
			s.Fixnums = machine.NewRange(0, n)
		} else if isFixnum && n > 0 {
			s.Fixnums = machine.NewRange(0, n-1)
		}
	case machine.OpAdd, machine.OpSubtract:
		if s.Op == machine.OpSubtract {
			n = -n
		}
		// Adding zero and subtracting it differ for -0.0.
		if isFixnum && n != 0 && n == int(int32(n)) {
			s.Op, s.D, s.Constant = machine.OpOffset, int32(n), value.Fixnum(n)
		}
	}
}

func commutes(op machine.Opcode) bool {
	return op == machine.OpAdd || op == machine.OpMultiply || op == machine.OpEq || op == machine.OpEql || op == machine.OpEqual || op == machine.OpSame
}

func listOf(elements []node) node {
	switch len(elements) {
	case 0:
		return nilNode
	case 1:
		return stepNode{machine.Step{Op: machine.OpCons}, []node{elements[0], nilNode}}
	}
	return stepNode{machine.Step{Op: machine.OpList, Count: uint8(len(elements))}, elements}
}
