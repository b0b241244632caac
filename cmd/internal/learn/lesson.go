// Package learn teaches the lessons in examples/lessons. A Tutor watches what the
// learner evaluates at an ordinary prompt, and moves on when an exercise is done.
package learn

import (
	"io/fs"
	"path"
	"strings"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Lesson is a file that holds one list: a title, and then exercises.
type Lesson struct {
	Name      string // the file's, without its number, so that progress survives a change of order
	Title     string
	exercises []exercise
}

// An exercise is a property list in a lesson. What it leaves out is Missing or "".
type exercise struct {
	say, ask, hint, answer string

	setup value.Value // a form to evaluate first
	uses  value.Value // symbols that the learner's form must contain
	value value.Value // what its value must be EQUAL to
	check value.Value // a form that must be true, with FORM and VALUE bound
}

// Lessons reads the lessons, in order. Like all that follows, it must be called inside in.Run.
func Lessons(in *machine.Interp) (lessons []Lesson) {
	files, _ := fs.Glob(examples.Files, "lessons/*.lisp")
	for _, file := range files {
		text, _ := examples.Find(file)
		form, _, _ := syntax.NewReader(in, file, string(text)).Next()
		parts := value.Slice(compile.For(in).Eval(form))
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".lisp"), "-")
		lesson := Lesson{Name: name, Title: value.MustString(parts[0])}
		for _, properties := range parts[1:] {
			lesson.exercises = append(lesson.exercises, parseExercise(in, value.Slice(properties)))
		}
		lessons = append(lessons, lesson)
	}
	return lessons
}

func parseExercise(in *machine.Interp, properties []value.Value) exercise {
	get := func(key string) value.Value {
		for i := 0; i+1 < len(properties); i += 2 {
			if properties[i] == in.Keyword(key) {
				return properties[i+1]
			}
		}
		return value.Missing
	}
	text := func(key string) string { return value.MustString(get(key).Or(value.String(""))) }
	return exercise{
		say: text("say"), ask: text("ask"), hint: text("hint"), answer: text("answer"),
		setup: get("setup"), uses: get("uses"), value: get("value"), check: get("check"),
	}
}

// unwrapped joins the lines of each paragraph. Code is indented or short, and stays as it is.
func unwrapped(text string) string {
	const shortestFull = 50
	lines := strings.Split(text, "\n")
	for i, line := range lines[:len(lines)-1] {
		next := lines[i+1]
		if isFull := len(line) >= shortestFull && line[0] != ' '; isFull && next != "" && next[0] != ' ' && !strings.HasPrefix(next, "(def") {
			lines[i] += " "
		} else {
			lines[i] += "\n"
		}
	}
	return strings.Join(lines, "")
}
