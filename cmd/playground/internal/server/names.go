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
	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/examples"
	"gridlisp/interp/machine"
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

func (a *nameService) complete(d document, cursor int) (found editor.Completion) {
	a.consult(func(s *session.Session) { found = d.Complete(s, cursor) })
	return found
}

func (a *nameService) doc(d document, cursor int) (found *editor.Documentation) {
	a.run(func(s *session.Session) { found = d.Doc(s, cursor) })
	return found
}

// lintFile returns the mistakes in a file. If its macros cannot be run, it finds none, and running the file will say why.
func lintFile(name string, d document) []editor.Warning {
	found, _ := session.Lint(context.Background(), machine.Config{MaxMemory: maxMemory}, lint.Text{Name: name, Text: d.Text})
	return d.Warnings(name, found)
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
