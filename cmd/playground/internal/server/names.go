package server

import (
	"context"
	"strings"
	"sync"
	"time"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// maxWait bounds an answer that may run the visitor's code.
const maxWait = 20 * time.Second

// A nameService answers the editor's questions about names.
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

// strategies returns them as they are typed.
func (a *nameService) strategies() []string {
	names := []string{}
	a.run(func(s *session.Session) {
		for name := range value.Elements(s.CallLibrary("strategies")) {
			spelling := "'"
			if name.IsKeyword() {
				spelling = ":"
			}
			names = append(names, spelling+strings.ToLower(value.SymbolName(name)))
		}
	})
	return names
}

// lintFile returns the mistakes in a file. If its macros cannot be run, it finds none, and running the file will say why.
func lintFile(name string, d document) []editor.Warning {
	found, _ := session.Lint(context.Background(), machine.Config{MaxMemory: maxMemory}, lint.Text{Name: name, Text: d.Text})
	return d.Warnings(name, found)
}
