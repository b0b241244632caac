package misuse

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func TestFunctions(t *testing.T) {
	eachName(t, func(s *subject, name value.Value) bool { return len(s.functionsOf(name)) > 0 }, func(s *subject, name value.Value) {
		var functions []*machine.Function
		s.try("loading "+value.SymbolName(name), func() { functions = s.functionsOf(name) })
		for _, fn := range functions {
			s.explore(fn.Signature(), s.arguments, func(args []value.Value) { s.Brief(s.Call(fn.Value(), args...)) })
		}
	})
}

// functionsOf returns the library's function of that name, and its SETF function, if they exist.
func (s *subject) functionsOf(symbol value.Value) (found []*machine.Function) {
	for _, name := range []value.Value{symbol, value.List(s.Name("setf"), symbol)} {
		if fn, ok := machine.AsFunction(s.FindLibraryFunction(name)); ok {
			found = append(found, fn)
		}
	}
	return found
}

// eachName visits the library's names that qualify. Several share an interpreter, to save time.
func eachName(t *testing.T, qualifies func(*subject, value.Value) bool, visit func(*subject, value.Value)) {
	useScratchFolder(t)
	census := newSubject(t)
	names := census.libraryNames()
	if err := census.Run(t.Context(), func() {
		names = slices.DeleteFunc(names, func(name *value.Symbol) bool { return !qualifies(census, name.Value()) })
	}); err != nil {
		t.Fatal(err)
	}
	for group := range slices.Chunk(names, max(1, 40 / *effort)) {
		t.Run(group[0].Name, func(t *testing.T) {
			s := newSubject(t)
			for _, symbol := range group {
				visit(s, s.Name(symbol.Name))
			}
		})
	}
}

// explore has use try lists of specimens. Most random lists fail at the first check,
// so it keeps those that end in a new way, and makes the rest by changing them a little.
func (s *subject) explore(signature string, from []specimen, use func(args []value.Value)) {
	required, keys := s.parametersOf(signature)
	var kept [][]specimen
	seen := map[string]int{}
	for i := range 30 * *effort {
		var chosen []specimen
		switch {
		case i < required+3:
			chosen = s.pickSeveral(from, i)
		case i%8 == 0 || len(kept) == 0:
			chosen = s.pickSeveral(from, required+s.random.IntN(2))
		default:
			chosen = s.vary(pick(s, kept), from, keys)
		}
		text := signature + " on"
		for _, arg := range chosen {
			text += " " + arg.text
		}
		outcome := s.try(text, func() {
			args := make([]value.Value, len(chosen))
			for i, arg := range chosen {
				args[i] = s.Call(arg.make)
			}
			use(args)
		})
		if outcome == context.DeadlineExceeded.Error() {
			if seen[outcome]++; seen[outcome] > *effort/10 {
				return
			}
			continue
		}
		kind, quota := outcome, 1
		if outcome == "" {
			kind, quota = fmt.Sprint(len(chosen)), 6
		}
		if seen[kind]++; seen[kind] <= quota && len(chosen) >= required {
			kept = append(kept, chosen)
		}
	}
}

func (s *subject) pickSeveral(from []specimen, count int) (chosen []specimen) {
	for range count {
		chosen = append(chosen, pick(s, from))
	}
	return chosen
}

// vary replaces one of the chosen, or adds one, or adds a keyword and its value.
func (s *subject) vary(chosen, from, keys []specimen) []specimen {
	switch {
	case len(chosen) > 0 && s.random.IntN(3) > 0:
		chosen = slices.Clone(chosen)
		chosen[s.random.IntN(len(chosen))] = pick(s, from)
		return chosen
	case len(keys) > 0 && s.random.IntN(4) > 0:
		return append(slices.Clip(chosen), pick(s, keys), pick(s, from))
	}
	return append(slices.Clip(chosen), pick(s, from))
}

// A parameter is a word, or a list that starts with one.
var parameter = regexp.MustCompile(`\(+([^ ()]+)(?:[^()]|\([^()]*\))*\)|([^ ()]+)`)

// parametersOf returns how many arguments a signature requires, and its keywords.
func (s *subject) parametersOf(signature string) (required int, keys []specimen) {
	section := ""
	for i, match := range parameter.FindAllStringSubmatch(strings.TrimPrefix(signature, "("), -1) {
		switch word := match[1] + match[2]; {
		case i == 0:
		case word[0] == '&':
			section = word
		case section == "":
			required++
		case section == "&key":
			keyword := s.Keyword(word)
			keys = append(keys, specimen{":" + word, s.NewFunction(keyword, "(key)", func() value.Value { return keyword }).Value()})
		}
	}
	return required, keys
}
