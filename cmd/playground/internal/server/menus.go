package server

import (
	"context"
	"slices"
	"strings"
	"sync"

	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

type lesson struct {
	Title string `json:"title"`
	Done  bool   `json:"done"`
}

// A menus fills the page's menus.
type menus struct {
	Lessons    []lesson `json:"lessons"`
	Strategies []string `json:"strategies"`
}

func (a *nameService) menus() menus {
	c := menus{[]lesson{}, []string{}}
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
