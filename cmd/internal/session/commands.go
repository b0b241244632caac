package session

import (
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A command is a keyword that the debugger obeys. Its operands are the rest of the entry.
type command struct {
	name, operands, help string
	run                  func(operands)
}

func (p *pause) commands() []command {
	plain := func(run func()) func(operands) { return func(o operands) { o.end(); run() } }
	stepping := func(s machine.StepMode) func(operands) { return plain(func() { p.stepOn(s) }) }
	return []command{
		{"locals", "", "the variables of the chosen call", plain(p.locals)},
		{"backtrace", "", "the calls in progress, from the innermost", plain(p.backtrace)},
		{"frame", "N", "choose a call by its number", func(o operands) { p.choose(o.number()) }},
		{"step", "", "run to the next form", stepping(machine.Into)},
		{"next", "", "the same, passing over calls", stepping(machine.Over)},
		{"out", "", "run to the end of the chosen call", stepping(machine.Out)},
		{"continue", "", "go on", plain(p.proceed)},
		{"return", "FORM", "leave the chosen call with that value", func(o operands) { p.liveFrame(); p.leaveWith(o.values()) }},
		{"retry", "", "make the chosen call again, with the present definition", plain(p.retry)},
		{"restarts", "", "list the ways to go on that the program offers", plain(p.listRestarts)},
		{"restart", "N [FORM]", "take one", func(o operands) { p.restart(o.number(), o.firstValues()) }},
		{"abort", "", "give the program up, and leave the debugger", plain(p.abort)},
		{"help", "", "this list", plain(p.help)},
	}
}

func (p *pause) help() {
	p.say("A form is evaluated in the chosen call, and can read and set its variables.")
	for _, c := range p.commands() {
		p.say("  %-18s %s", ":"+c.name+" "+c.operands, c.help)
	}
}

// obey carries out an entry.
func (p *pause) obey(text string) {
	next := p.formsOf(text)
	for form, at, ok := next(); ok; form, at, ok = next() {
		switch {
		case p.obeyInspector(form, next):
		case form.IsKeyword():
			c := p.commandNamed(strings.ToLower(value.SymbolName(form)))
			c.run(operands{p, c, next})
		default:
			p.front.Show(p.remembering(form, func() []value.Value { return p.evaluate(form, at) }))
		}
	}
}

// commandNamed accepts the start of a name, if only one starts so.
func (p *pause) commandNamed(name string) command {
	all := p.commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == name }); i >= 0 {
		return all[i]
	}
	if all = slices.DeleteFunc(all, func(c command) bool { return !strings.HasPrefix(c.name, name) }); len(all) != 1 {
		refuse("there is no command :%s; :help lists them, and :abort leaves the debugger", name)
	}
	return all[0]
}

type operands struct {
	*pause
	command
	next formReader
}

func (o operands) misuse() { refuse("it is written %s", strings.TrimSpace(":"+o.name+" "+o.operands)) }

func (o operands) end() {
	if _, _, more := o.next(); more {
		o.misuse()
	}
}

func (o operands) number() int {
	form, _, _ := o.next()
	n, ok := form.AsFixnum()
	if !ok || n < 0 {
		o.misuse()
	}
	return n
}

// values evaluates the one form that is left.
func (o operands) values() []value.Value {
	form, at, ok := o.next()
	if o.end(); !ok {
		o.misuse()
	}
	return o.evaluate(form, at)
}

// firstValues evaluates the forms that are left.
func (o operands) firstValues() (values []value.Value) {
	for form, at, ok := o.next(); ok; form, at, ok = o.next() {
		values = append(values, value.Car(value.List(o.evaluate(form, at)...)))
	}
	return values
}

// obeyInspector obeys :in and :up, which go on from INSPECT, and reports whether the form was one of them.
func (s *Session) obeyInspector(form value.Value, next formReader) bool {
	if form != s.Keyword("in") && form != s.Keyword("up") || s.CallLibrary("%inspecting-p").IsNil() {
		return false
	}
	var part value.Value
	if form == s.Keyword("in") {
		number, _, _ := next()
		part = s.CallLibrary("%inspect-part", number.Or(value.Nil))
	} else {
		part = s.CallLibrary("%inspect-whole")
	}
	s.remember("*", part)
	return true
}
