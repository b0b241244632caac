package format

import (
	"errors"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"

	"gridlisp/interp/value"
)

// Control is a parsed control string.
type Control struct{ directives []*directive }

// A directive is one ~ instruction, or a run of plain text.
type directive struct {
	letter     rune // in upper case; 0 for plain text
	text       string
	parameters []parameter
	colon, at  bool

	// A bracket has the clauses up to its closer, and the ~; between them.
	clauses    [][]*directive
	separators []*directive
	closer     *directive

	control    string
	start, end int // its place in control
}

// A parameter is a constant, which is Missing if left out, or one of V and #.
type parameter struct {
	constant value.Value
	source   rune
}

// parameterKinds lists the directives, each with its parameters:
// i for an integer, c for a character, and a for anything.
var parameterKinds = map[rune]string{
	'A': "iiic", 'S': "iiic", 'W': "", 'C': "", 'P': "",
	'D': "icci", 'B': "icci", 'O': "icci", 'X': "icci", 'R': "iicci",
	'F': "iiicc", 'E': "iiiiccc", 'G': "iiiiccc", '$': "iiic",
	'%': "i", '&': "i", '|': "i", '~': "i", '\n': "", 'T': "ii", '_': "", 'I': "i",
	'*': "i", '?': "", '^': "aaa", '/': "", ';': "ii",
	'[': "a", ']': "", '{': "i", '}': "", '(': "", ')': "", '<': "iiic", '>': "",
}

const (
	openers, closers = "[{(<", "]})>"
	deepestNesting   = 1000
)

// Parse returns the parsed form of a control string, or panics with its first mistake.
func Parse(control string) *Control {
	if !strings.Contains(control, "~") {
		return &Control{[]*directive{{text: control}}}
	}
	syntax, err := grammar().ParseString("", control)
	if err != nil {
		at := &directive{control: control}
		if located, ok := errors.AsType[participle.Error](err); ok {
			at.start = min(located.Position().Offset, len(control))
		}
		panic(at.fault("FORMAT cannot make sense of this directive").
			Hinting("parameters come first, with commas between them, then : or @, then a letter"))
	}
	var row []*directive
	for _, piece := range syntax.Pieces {
		if piece.Directive == nil {
			row = append(row, &directive{text: piece.Text})
		} else {
			row = append(row, newDirective(control, piece.Directive))
		}
	}
	return &Control{pair(row)}
}

func newDirective(control string, syntax *directiveSyntax) *directive {
	first, _ := utf8.DecodeRuneInString(strings.Replace(syntax.Name, "\r\n", "\n", 1))
	d := &directive{
		letter: unicode.ToUpper(first), text: syntax.Name,
		colon: strings.Contains(syntax.Modifiers, ":"), at: strings.Contains(syntax.Modifiers, "@"),
		control: control, start: syntax.Pos.Offset, end: syntax.EndPos.Offset,
	}
	if syntax.First != "" || len(syntax.Others) > 0 {
		d.parameters = append(d.parameters, newParameter(syntax.First))
	}
	for _, other := range syntax.Others {
		d.parameters = append(d.parameters, newParameter(other.Text))
	}
	switch kinds, known := parameterKinds[d.letter]; {
	case syntax.Name == "":
		panic(d.fault("FORMAT found no letter after %s", d).Hinting("write ~~ to print a tilde"))
	case syntax.Name == "/":
		panic(d.fault("FORMAT found no / to end the function's name after %s", d))
	case !known:
		panic(d.fault("FORMAT has no directive %s", d).Hinting("~a prints a value, ~%% starts a new line and ~~ prints a tilde"))
	case len(syntax.Modifiers) > 2 || len(syntax.Modifiers) == 2 && !(d.colon && d.at):
		panic(d.fault("FORMAT allows only one : and one @ in %s", d))
	case d.colon && d.at && strings.ContainsRune("[*\n", d.letter):
		panic(d.fault("FORMAT allows : or @ in %s, but not both", d))
	case len(d.parameters) > len(kinds) && d.letter != '/':
		panic(d.fault("FORMAT found too many parameters in %s, which takes %d", d, len(kinds)))
	}
	return d
}

func newParameter(text string) parameter {
	switch {
	case text == "":
		return parameter{constant: value.Missing}
	case text[0] == '\'':
		r, _ := value.FirstChar(text[1:])
		return parameter{constant: value.Char(r)}
	}
	if n, ok := new(big.Int).SetString(text, 10); ok {
		return parameter{constant: value.FromBig(n)}
	}
	return parameter{source: unicode.ToUpper(rune(text[0]))}
}

// pair nests a row of directives into their brackets.
func pair(row []*directive) []*directive {
	open := []*directive{{clauses: make([][]*directive, 1)}}
	for i, d := range row {
		inner := open[len(open)-1]
		switch {
		case d.letter == ';':
			if inner.letter != '[' && inner.letter != '<' {
				panic(d.fault("FORMAT allows %s only directly inside ~[ or ~<", d))
			}
			inner.separators, inner.clauses = append(inner.separators, d), append(inner.clauses, nil)
		case strings.ContainsRune(closers, d.letter):
			if opener := openers[strings.IndexRune(closers, d.letter)]; inner.letter != rune(opener) {
				panic(d.fault("FORMAT found %s with no ~%c for it to close", d, opener))
			}
			inner.closer, open = d, open[:len(open)-1]
			inner.finish()
		case d.letter == '\n':
			if !d.colon && i+1 < len(row) && row[i+1].letter == 0 {
				row[i+1].text = strings.TrimLeft(row[i+1].text, " \t\r\n\f")
			}
			inner.add(d)
		default:
			inner.add(d)
			if strings.ContainsRune(openers, d.letter) {
				d.clauses, open = make([][]*directive, 1), append(open, d)
			}
		}
		if len(open) > deepestNesting {
			panic(d.fault("FORMAT's brackets are nested more than %d deep", deepestNesting))
		}
	}
	if inner := open[len(open)-1]; len(open) > 1 {
		panic(inner.fault("FORMAT found no ~%c to close %s", closers[strings.IndexRune(openers, inner.letter)], inner))
	}
	return open[0].clauses[0]
}

func (d *directive) add(inner *directive) {
	last := &d.clauses[len(d.clauses)-1]
	*last = append(*last, inner)
}

// finish checks a bracket once it has all its clauses.
func (d *directive) finish() {
	switch {
	case d.letter == '[' && d.colon && len(d.clauses) != 2:
		panic(d.fault("FORMAT needs two clauses in %s, one for false and one for true", d))
	case d.letter == '[' && d.at && len(d.clauses) != 1:
		panic(d.fault("FORMAT needs just one clause in %s", d))
	case d.letter == '<' && d.closer.colon:
		d.finishLogicalBlock()
	case d.letter == '<':
		d.checkJustification()
	}
}

// String returns the directive as it was written.
func (d *directive) String() string { return strings.TrimSpace(d.control[d.start:d.end]) }

// fault returns an error that shows the directive's line with a caret under it.
func (d *directive) fault(format string, args ...any) *value.Fault {
	const context = 50
	before := []rune(d.control[strings.LastIndexByte(d.control[:d.start], '\n')+1 : d.start])
	before = before[max(0, len(before)-context):]
	after, _, _ := strings.Cut(d.control[d.start:], "\n")
	return value.Errorf("error", format+"\n  \"%s%.*s\"\n   %*s",
		append(args, string(before), context, after, len(before)+1, "^")...)
}

// Wanted returns how many arguments the control string is sure to take, and whether it can take no more.
func (c *Control) Wanted() (least int, exactly bool) {
	for _, d := range c.directives {
		for _, p := range d.parameters {
			switch p.source {
			case 'V':
				least++
			case '#':
				return least, false
			}
		}
		switch {
		case d.letter == 'P' && d.colon:
		case strings.ContainsRune("ASWCPDBOXRFEG$/", d.letter):
			least++
		case d.letter == '{' && !d.at && len(d.clauses[0]) > 0:
			least++
		case strings.ContainsRune("*?^[{(<", d.letter):
			return least, false
		}
	}
	return least, true
}
