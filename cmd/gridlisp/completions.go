package main

import (
	"context"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func (s *session) currentPackage() *value.Package {
	if p, ok := value.As[*value.Package](s.Variable("*package*").Binding); ok {
		return p
	}
	return s.Packages.User
}

// completions returns the names that start with a prefix, which may name a package. All are in lower case.
func (s *session) completions(prefix string) (names []string) {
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
func (s *session) isDefined(symbol *value.Symbol) bool {
	return !symbol.Function.IsNil() || !symbol.Binding.IsMissing() || symbol.Is(value.Special) ||
		!s.Meaning(symbol.Value(), machine.Macro).IsNil() || !s.Meaning(symbol.Value(), "type-source").IsNil()
}

// signature returns how the function or macro of that name is called, or "".
func (s *session) signature(name string) (text string) {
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
