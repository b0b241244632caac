package course

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridlisp/builtins/marking"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

// Examine loads an assignment as the command does, but with that much memory.
func Examine(ctx context.Context, file string, memory int64) (*marking.Assignment, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return new(marking.Assignment), err
	}
	rules := marking.Rules{New: prelude.New, Config: machine.Config{MaxMemory: memory}, Timeout: marking.DefaultTimeout}
	return marking.Examine(ctx, rules, marking.Source{File: []byte(file), Folder: []byte(filepath.Dir(file)), Text: data})
}

// hiddenTest finds one that loading would miss, such as in a comment or behind #+.
var hiddenTest = regexp.MustCompile(`(?i)deftest\s+\S+\s+\((?:[^()]|\([^()]*\))*:hidden\s+(?:[^n\s]|n[^i])`)

func (f *File) isLisp() bool {
	return lispName.MatchString(f.Name) || puzzlefile.IsLisp(f.Name, f.text)
}

// classify gives the files their kinds, and takes out those that answer an assignment.
func classify(ctx context.Context, files []*File, log io.Writer) (kept []*File, err error) {
	var assignments []*marking.Assignment
	for _, f := range files {
		a, broken := new(marking.Assignment), error(nil)
		if f.isLisp() && learn.IsLesson(f.text) {
			in := session.NewForLint(machine.Config{Root: filepath.Dir(f.path)}).Interp
			err = in.Run(ctx, func() { f.Kind, f.Title = "lesson", learn.Lessons(in, f.path)[0].Title })
		} else if f.isLisp() {
			a, broken = Examine(ctx, f.path, marking.DefaultMemory)
		}
		switch isHidden := func(t marking.Test) bool { return t.IsHidden }; {
		case hiddenTest.MatchString(f.text) || slices.ContainsFunc(a.Tests, isHidden):
			err = fmt.Errorf("%s has a hidden test, and a site is public; keep such tests in a folder whose name starts with a dot", f.path)
		case a.IsDeclared && !strings.Contains(fmt.Sprint(broken), "there is no test:"): // which an assignment may load
			f.Kind, assignments, err = "assignment", append(assignments, a), broken
		}
		if err != nil {
			return nil, err
		}
	}
	kept = slices.DeleteFunc(files, func(f *File) bool { return f.isAnswer(ctx, assignments, log) })
	findLevels(ctx, kept)
	return kept, context.Cause(ctx)
}

// isAnswer reports whether a file earns marks, and is not meant to be given out as another assignment's starter.
func (f *File) isAnswer(ctx context.Context, assignments []*marking.Assignment, log io.Writer) bool {
	submission, _ := filepath.Abs(f.path)
	isStarter := func(a *marking.Assignment) bool { return slices.Contains(a.Starters, filepath.ToSlash(submission)) }
	if f.Kind != "other" || !f.isLisp() || slices.ContainsFunc(assignments, isStarter) {
		return false
	} else if strings.EqualFold(filepath.Base(submission), "main.lisp") {
		submission = filepath.Dir(submission)
	}
	for _, a := range assignments {
		if m, err := a.Mark(ctx, submission); err == nil && hasEarned(a, m) {
			fmt.Fprintln(log, f.Name, "is left out: it answers an assignment")
			return true
		}
	}
	return false
}

func hasEarned(a *marking.Assignment, m *marking.Marks) bool {
	score, _ := m.Total()
	return score > a.EmptyScore || slices.ContainsFunc(m.Results, func(r marking.Result) bool { return r.Passed })
}
