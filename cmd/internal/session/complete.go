package session

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A Completion is what there is to offer at the cursor.
type Completion struct {
	Start int // of the text that each of the Names would replace
	Names []string
	// InString says that the text from Start is in a string, so the front may offer files' names.
	InString bool
	// Signature is how the operator is called, if the cursor is between the arguments of a call.
	Signature string
}

// Complete says what could come at the cursor. It belongs outside Front.Do.
func (s *Session) Complete(text string, cursor int) Completion {
	before := reader.Parse(text[:cursor])
	var last lexer.Token
	for n := range reader.Walk(before.Nodes...) {
		if n.Atom != nil && reader.End(*n.Atom) == cursor {
			last = *n.Atom
		}
	}
	switch open := before.OpenLists(); {
	case before.Awaited == `"`:
		_, quote := utf8.DecodeRuneInString(last.Value)
		return Completion{Start: last.Pos.Offset + quote, InString: true}
	case last.Type == reader.Word:
		return Completion{Start: last.Pos.Offset, Names: s.names(last.Value, text, cursor)}
	case len(open) > 0:
		return Completion{Start: cursor, Signature: s.signature(operatorOf(open[len(open)-1]))}
	}
	return Completion{Start: cursor}
}

// names returns the symbols and the other words of the text that start as typed does, in its letter case.
func (s *Session) names(typed, text string, cursor int) []string {
	prefix := strings.ToLower(typed)
	var names []string
	if p := s.debugger.current; p != nil {
		s.Run(context.Background(), func() { names = p.words() })
	}
	names = slices.DeleteFunc(names, func(word string) bool { return !strings.HasPrefix(word, prefix) })
	names = append(names, s.completions(prefix)...)
	for n := range reader.Walk(reader.Parse(text).Nodes...) {
		if word := nameOf(n); word != "" && (reader.End(*n.Atom) < cursor || n.Atom.Pos.Offset > cursor) && strings.HasPrefix(word, prefix) {
			names = append(names, word)
		}
	}
	if typed != prefix && typed == strings.ToUpper(typed) {
		for i, name := range names {
			names[i] = strings.ToUpper(name)
		}
	}
	return names
}

func (s *Session) currentPackage() *value.Package {
	if p, ok := value.As[*value.Package](s.Variable("*package*").Binding); ok {
		return p
	}
	return s.Packages.User
}

// completions returns the names that start with a prefix, which may name a package. All are in lower case.
func (s *Session) completions(prefix string) (names []string) {
	split := strings.LastIndexByte(prefix, ':') + 1
	qualifier, start := prefix[:split], strings.ToUpper(prefix[split:])
	offer := func(symbols map[string]*value.Symbol, wanted func(*value.Symbol) bool) {
		for name, symbol := range symbols {
			if strings.HasPrefix(name, start) && name == strings.ToUpper(name) && (wanted == nil || wanted(symbol)) {
				names = append(names, qualifier+strings.ToLower(name))
			}
		}
	}
	p := s.currentPackage()
	if qualifier == ":" {
		p = s.Packages.Keyword
	} else if qualifier != "" {
		p = s.Packages.Find(strings.ToUpper(strings.TrimRight(qualifier, ":")))
	}
	if p == nil {
		return nil
	}
	offer(p.External, nil)
	if qualifier == "" || strings.HasSuffix(qualifier, "::") {
		for _, used := range p.Uses {
			offer(used.External, nil)
		}
		s.Run(context.Background(), func() { offer(p.Internal, s.isDefined) })
	}
	return names
}

// isDefined tells the user's definitions from the slips of typing, which are symbols too.
func (s *Session) isDefined(symbol *value.Symbol) bool {
	return !symbol.Function.IsNil() || !symbol.Binding.IsMissing() || symbol.Is(value.Special) ||
		!s.Meaning(symbol.Value(), machine.Macro).IsNil() || !s.Meaning(symbol.Value(), "type-source").IsNil()
}

// signature returns how the function or macro of that name is called, or "".
func (s *Session) signature(name string) (text string) {
	if symbol, _ := s.currentPackage().Find(strings.ToUpper(name)); symbol != nil {
		s.Run(context.Background(), func() {
			for _, meaning := range []value.Value{s.FindFunction(symbol.Value()), s.Meaning(symbol.Value(), machine.Macro)} {
				if fn, ok := machine.AsFunction(meaning); ok {
					text = fn.Signature()
				}
			}
		})
	}
	return text
}
