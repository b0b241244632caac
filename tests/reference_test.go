package tests

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/value"
)

// An entry is what DOC prints about one meaning of a name.
type entry struct{ heading, kind, doc string }

// inspect evaluates a form as the library's code, and hands each element of its value to visit.
func (s *session) inspect(t *testing.T, form string, visit func(element value.Value)) {
	t.Helper()
	err := s.in.Run(context.Background(), func() {
		for element := range value.Elements(compile.For(s.in).Eval(syntax.ReadLibrary(s.in, form))) {
			visit(element)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (s *session) entriesOf(name value.Value) (entries []entry) {
	for parts := range value.Elements(s.in.CallLibrary("%doc-entries", name)) {
		texts := value.Slice(parts)
		doc, _ := texts[2].AsString()
		entries = append(entries, entry{value.MustString(texts[0]), value.MustString(texts[1]), doc})
	}
	return entries
}

const publicNames = `(loop for package in '(:common-lisp :gridlisp)
                           append (loop for name being the external-symbols of package collect name))`

// markers are the standard names that only ever stand inside other forms, and have no entry.
var markers = strings.Fields(`COMPILATION-SPEED COMPILER-MACRO DEBUG DECLARATION DYNAMIC-EXTENT FTYPE IGNORABLE INLINE
	MAKE-METHOD NOTINLINE OPTIMIZE SAFETY SPACE SPEED STANDARD STRUCTURE TYPE VARIABLE`)

// Every standard operator is defined or marked as left out, or it would have no entry.
func TestEveryPublicNameIsDocumented(t *testing.T) {
	s := newSession()
	s.inspect(t, publicNames, func(name value.Value) {
		entries := s.entriesOf(name)
		if len(entries) == 0 && !slices.Contains(markers, value.SymbolName(name)) {
			t.Errorf("%s is public, but is neither defined nor marked as left out", value.SymbolName(name))
		}
		for _, e := range entries {
			if e.doc == "" {
				t.Errorf("the %s %s has no docstring", e.kind, e.heading)
			}
		}
	})
}

var example = regexp.MustCompile(`(?m)^  (\S.*?) => (.*)$`)

// runExamples gives the examples of each docstring a fresh interpreter, in which prepare is
// first evaluated with the name in place of NAME. An example shows its first value.
func runExamples(t *testing.T, names, prepare string) {
	t.Chdir(t.TempDir())
	manual := newSession()
	manual.inspect(t, names, func(name value.Value) {
		for _, e := range manual.entriesOf(name) {
			examples := example.FindAllStringSubmatch(e.doc, -1)
			if len(examples) == 0 {
				continue
			}
			s := newSession()
			if answer := s.answer(strings.ReplaceAll(prepare, "NAME", value.SymbolName(name))); strings.Contains(answer, "error: ") {
				t.Errorf("%s: %s", e.heading, answer)
			}
			for _, parts := range examples {
				answer := s.answer("(values (eval '" + parts[1] + "))")
				if !strings.HasSuffix("\n"+answer, "\n"+parts[2]+"\n") {
					t.Errorf("%s: %s gives %swant %s", e.heading, parts[1], answer, parts[2])
				}
			}
		}
	})
}

func TestDocstringExamples(t *testing.T) { runExamples(t, publicNames, "") }

func TestSourceCanBeEvaluatedAgain(t *testing.T) {
	runExamples(t, "(loop for name being the external-symbols of :gridlisp collect name)",
		"(mapc #'eval (multiple-value-list (source 'NAME)))")
}

func TestEveryLibraryNameHasATopic(t *testing.T) {
	newSession().inspect(t, `(loop for name being the external-symbols of :gridlisp
	                               unless (find-if (lambda (topic) (intersection (list name (%structure-of name)) topic)) *topics*)
	                                 collect name)`,
		func(name value.Value) {
			t.Errorf("add %s to *TOPICS* in prelude/teaching/help.lisp", value.SymbolName(name))
		})
}

const referenceIntroduction = `# Library reference

These are the names that gridlisp adds to Common Lisp. Each is a function unless it says otherwise. ` + "`(doc 'name)`" + ` prints the same text,
for the standard names too. A structure also has the usual functions, such as ` + "`make-point` and `point-x`" + `.

This page is made from the docstrings by ` + "`go test ./tests -run Reference -update`.\n\n"

func TestReferenceIsCurrent(t *testing.T) {
	const file = "../docs/reference.md"
	var contents, body strings.Builder
	s := newSession()
	s.inspect(t, "*topics*", func(topic value.Value) {
		parts := value.Slice(topic)
		title := value.MustString(parts[1])
		fmt.Fprintf(&contents, "- [%s](#%s)\n", title, strings.ReplaceAll(strings.ToLower(title), " ", "-"))
		fmt.Fprintf(&body, "\n## %s\n", title)
		for _, name := range parts[2:] {
			for _, e := range s.entriesOf(name) {
				body.WriteString(e.markdown())
			}
		}
	})
	want := referenceIntroduction + contents.String() + body.String()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got, _ := os.ReadFile(file); string(got) != want {
		t.Error("docs/reference.md is stale: run go test ./tests -run Reference -update")
	}
}

var markup = strings.NewReplacer("*", `\*`, "<", `\<`, "_", `\_`, "~", `\~`, "`", "\\`")

// markdown sets the indented lines of a docstring as code.
func (e entry) markdown() string {
	text := fmt.Sprintf("\n**`%s`** (%s)\n", e.heading, e.kind)
	if e.kind == "function" {
		text = fmt.Sprintf("\n**`%s`**\n", e.heading)
	}
	wasCode := true
	for i, line := range strings.Split(e.doc, "\n") {
		isCode := strings.HasPrefix(line, "  ")
		if i == 0 || isCode != wasCode {
			text += "\n"
		}
		if wasCode = isCode; isCode {
			text += "  " + line + "\n"
		} else {
			text += markup.Replace(line) + "\n"
		}
	}
	return text
}
