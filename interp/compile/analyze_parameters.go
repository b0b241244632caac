package compile

import (
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A lambdaList is the parsed lambda list of a function, a macro or a pattern.
type lambdaList struct {
	source                        Value
	whole, environment, rest      Value // each may be Missing
	required, optional, keys, aux []parameter
	hasKeys, otherKeys            bool
}

type parameter struct {
	name     Value // or a pattern
	initial  Value
	supplied Value // may be Missing
	key      Value
}

// sections are the parts of a lambda list, in the order they must come.
const sections = "&WHOLE &OPTIONAL &REST &BODY &KEY &ALLOW-OTHER-KEYS &AUX "

func (in *Frontend) parseLambdaList(list Value, isPattern bool) *lambdaList {
	l := &lambdaList{source: list, whole: value.Missing, environment: value.Missing, rest: value.Missing}
	length, end := value.Measure(list)
	if !end.IsNil() && (!isPattern || !end.IsSymbol()) {
		panic(malformed("expected a list of parameters, but got %v", list))
	}
	section := ""
	for ; length > 0; length, list = length-1, value.Cdr(list) {
		item := value.Car(list)
		next := machine.SectionOf(item)
		if next == "" {
			in.addParameter(l, section, item)
			continue
		}
		forPatterns := next == "&WHOLE" || next == "&ENVIRONMENT" || next == "&BODY"
		inOrder := next == "&ENVIRONMENT" || section == "" || strings.Index(sections, next) > strings.Index(sections, section)
		single := map[string]*Value{"&WHOLE": &l.whole, "&ENVIRONMENT": &l.environment, "&REST": &l.rest, "&BODY": &l.rest}[next]
		if forPatterns && !isPattern || !inOrder || single != nil && length == 1 {
			panic(l.misplaced(item))
		}
		if single != nil {
			length, list = length-1, value.Cdr(list)
			*single = value.Car(list)
		}
		if next != "&WHOLE" && next != "&ENVIRONMENT" {
			section = next
		}
		l.hasKeys, l.otherKeys = l.hasKeys || next == "&KEY", l.otherKeys || next == "&ALLOW-OTHER-KEYS"
	}
	if !end.IsNil() {
		l.rest = end
	}
	return l
}

func (l *lambdaList) misplaced(item Value) *value.Fault {
	return malformed("%v is out of place in the parameters %v", item, l.source)
}

func (in *Frontend) addParameter(l *lambdaList, section string, item Value) {
	p := parameter{name: item, supplied: value.Missing}
	if section != "" && item.IsCons() {
		if !hasLength(item, 1, 3) {
			panic(malformed("a parameter is written (name default supplied-p), not %v", item))
		}
		parts := append(value.Slice(item), value.Missing, value.Missing)
		p = parameter{name: parts[0], initial: parts[1].Or(value.Nil), supplied: parts[2]}
	}
	switch section {
	case "":
		if item.IsTrue() && slices.ContainsFunc(l.required, func(other parameter) bool { return other.name == item }) {
			panic(malformed("%v appears twice in the parameters %v", item, l.source))
		}
		l.required = append(l.required, p)
	case "&OPTIONAL":
		l.optional = append(l.optional, p)
	case "&KEY":
		if hasLength(p.name, 2, 2) {
			p.key, p.name = value.Car(p.name), second(p.name)
		} else {
			p.key = in.Packages.Keyword.Intern(value.SymbolName(p.name)).Value()
		}
		l.keys = append(l.keys, p)
	case "&AUX":
		l.aux = append(l.aux, p)
	default:
		panic(l.misplaced(item))
	}
}

func (l *lambdaList) parameters() machine.Parameters {
	p := machine.Parameters{Required: len(l.required), Optional: len(l.optional), RestList: !l.rest.IsMissing(),
		HasKeys: l.hasKeys, OtherKeys: l.otherKeys}
	for _, key := range l.keys {
		p.Keys = append(p.Keys, key.key)
	}
	return p
}

// bindParameters names the arguments, which are laid out as type parameters says.
func (b *binder) bindParameters(l *lambdaList, arguments []*variable, name func(Value, *variable)) {
	next := func() (v *variable) {
		v, arguments = arguments[0], arguments[1:]
		return v
	}
	bindOptional := func(parameters []parameter) {
		for _, p := range parameters {
			argument := next()
			name(p.name, b.temporary(optionalNode{b.use(argument), b.analyze(p.initial)}))
			if !p.supplied.IsMissing() {
				b.bind(p.supplied, ifNode{missingNode{b.use(argument)}, nilNode, constantNode{value.T}})
			}
		}
	}
	for _, p := range l.required {
		name(p.name, next())
	}
	bindOptional(l.optional)
	if !l.rest.IsMissing() {
		name(l.rest, next())
	}
	bindOptional(l.keys)
	for _, p := range l.aux {
		b.bind(p.name, b.analyze(p.initial))
	}
}

// An optionalNode is an argument or, if that was left out, its default.
type optionalNode struct {
	argument localNode
	fallback node
}

func (n optionalNode) emit(g *generator, k continuation) *machine.Step {
	return g.produce(&machine.Step{Op: machine.OpSupplied, A: int32(g.slots[n.argument.variable]), Other: n.fallback.emit(g, k)}, k)
}

type missingNode struct{ argument localNode }

func (n missingNode) emit(g *generator, k continuation) *machine.Step {
	return g.decide(&machine.Step{Op: machine.OpMissing, A: int32(g.slots[n.argument.variable])}, false, k)
}
