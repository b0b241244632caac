package server

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/cmd/playground/internal/live"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// maxWait bounds an answer that may run the visitor's code.
const maxWait = 20 * time.Second

// An nameService answers the editor's questions about names.
type nameService struct {
	front *pageSession
	lock  sync.Mutex
	spare *session.Session
}

// consult lends the visitor's session or, while that is busy, one that knows only the library.
func (a *nameService) consult(ask func(*session.Session)) {
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.front.inUse.TryLock() {
		defer a.front.inUse.Unlock()
		ask(a.front.Session)
		return
	}
	if a.spare == nil {
		a.spare = session.New(machine.Config{MaxMemory: maxMemory}, nil)
	}
	ask(a.spare)
}

// run is consult for a question that calls Lisp. One that fails has no answer.
func (a *nameService) run(ask func(*session.Session)) {
	a.consult(func(s *session.Session) {
		ctx, cancel := context.WithTimeout(context.Background(), maxWait)
		defer cancel()
		s.Run(ctx, func() { ask(s) })
	})
}

type completion struct {
	From     int      `json:"from"`
	Names    []string `json:"names"`
	InString bool     `json:"inString"`
}

func (a *nameService) complete(d document, cursor int) completion {
	const nearby = 10_000 // the words of a text no longer than this are all offered
	from, to := 0, len(d.text)
	if len(d.text) > nearby {
		from, to = d.entryAt(cursor)
	}
	var c session.Completion
	if text := d.text[from:to]; !isTooDeep(text) {
		a.consult(func(s *session.Session) { c = s.Complete(text, cursor-from) })
	}
	slices.Sort(c.Names)
	return completion{d.place(from + c.Start), append([]string{}, slices.Compact(c.Names)...), c.InString}
}

type documentation struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// doc returns what DOC prints for the name at the cursor or, failing that, for the operator around it.
func (a *nameService) doc(d document, cursor int) (found *documentation) {
	from, to := d.entryAt(cursor)
	if isTooDeep(d.text[from:to]) {
		return nil
	}
	words := wordsAround(reader.Parse(d.text[from:to]).Nodes, cursor-from)
	a.run(func(s *session.Session) {
		for _, word := range slices.Backward(words) {
			name, out := value.String(word.Atom.Value), s.CallLibrary("make-string-output-stream")
			for entry := range value.Elements(s.CallLibrary("%doc-entries", name)) {
				s.CallLibrary("%print-entry", entry, out)
			}
			if text := value.MustString(s.CallLibrary("get-output-stream-string", out)); text != "" {
				found = &documentation{d.place(from + word.Atom.Pos.Offset), d.place(from + reader.End(*word.Atom)), strings.TrimSpace(text)}
				return
			}
		}
	})
	return found
}

// wordsAround returns the operators of the lists around an offset, from the outermost, and then the word there.
func wordsAround(nodes []*reader.Node, offset int) (words []*reader.Node) {
	isWord := func(n *reader.Node) bool { return n.Atom != nil && n.Atom.Type == reader.Word }
	for _, n := range nodes {
		if isWord(n) && n.Atom.Pos.Offset <= offset && offset <= reader.End(*n.Atom) {
			return []*reader.Node{n}
		}
		if n.Open != nil && n.Open.Pos.Offset < offset && (n.Close == nil || offset <= n.Close.Pos.Offset) {
			if len(n.Items) > 0 && isWord(n.Items[0]) {
				words = append(words, n.Items[0])
			}
			return append(words, wordsAround(n.Items, offset)...)
		}
	}
	return nil
}

type warning struct {
	live.Range
	Message string `json:"message"`
}

// lintFile returns the mistakes in a file. If its macros cannot be run, it finds none, and running the file will say why.
func lintFile(name string, d document) []warning {
	warnings := []warning{}
	found, _ := session.Lint(context.Background(), machine.Config{MaxMemory: maxMemory}, lint.Text{Name: name, Text: d.text})
	for _, w := range found {
		if w.File == name && w.End <= len(d.text) {
			warnings = append(warnings, warning{live.Range{From: d.place(w.Start), To: d.place(w.End)}, strings.TrimSpace(w.Message + "\n" + w.Hint)})
		}
	}
	return warnings
}

type lesson struct {
	Title string `json:"title"`
	Done  bool   `json:"done"`
}

// A menus fills the page's menus.
type menus struct {
	Examples   []string `json:"examples"`
	Lessons    []lesson `json:"lessons"`
	Strategies []string `json:"strategies"`
}

func (a *nameService) menus() menus {
	c := menus{[]string{}, []lesson{}, []string{}}
	fs.WalkDir(examples.Files, ".", func(name string, file fs.DirEntry, _ error) error {
		if !file.IsDir() && !strings.HasSuffix(name, ".go") && !strings.HasPrefix(name, "lessons/") {
			c.Examples = append(c.Examples, "examples/"+name)
		}
		return nil
	})
	slices.SortStableFunc(c.Examples, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	finished, _ := progress.Finished() // the tutor reports a damaged file
	a.run(func(s *session.Session) {
		for name := range value.Elements(s.CallLibrary("strategies")) {
			spelling := "'"
			if name.IsKeyword() {
				spelling = ":"
			}
			c.Strategies = append(c.Strategies, spelling+strings.ToLower(value.SymbolName(name)))
		}
	})
	for _, l := range theLessons() {
		c.Lessons = append(c.Lessons, lesson{l.Title, slices.Contains(finished, l.Name)})
	}
	return c
}

// theLessons are read apart from the visitor's session, whose readtable and package may be anything.
var theLessons = sync.OnceValue(func() (lessons []learn.Lesson) {
	in := session.NewInterp(machine.Config{})
	in.Run(context.Background(), func() { lessons = learn.Lessons(in) })
	return lessons
})

func example(name string) (string, error) {
	text, ok := examples.Find(name)
	if !ok {
		return "", fmt.Errorf("there is no example %s", name)
	}
	return string(text), nil
}
