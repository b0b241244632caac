// Package learn teaches lessons: those in examples/lessons, or a teacher's own. A Tutor watches
// what the learner evaluates at an ordinary prompt, and moves on when an exercise is done.
package learn

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A Lesson is a file that holds one quoted list: a title, and then exercises.
type Lesson struct {
	// Name is what the progress records: the full path of a teacher's file, or a built-in
	// one's name without its number, so that progress survives a change of order.
	Name      string
	Title     string
	exercises []exercise

	file, text string
}

// An exercise is a property list in a lesson. What it leaves out is Missing or "".
type exercise struct {
	place                  machine.Place
	say, ask, hint, answer string
	right, wrong           []string // further answers, for Verify

	setup value.Value // a form to evaluate first
	uses  value.Value // symbols that the learner's form must contain
	value value.Value // what its value must be EQUAL to
	check value.Value // a form that must be true, with FORM and VALUE bound
}

// Lessons reads the lessons of some files and folders, or with none the built-in ones. A mistake
// in one is a Lisp error. Like all that follows, it must be called inside in.Run.
func Lessons(in *machine.Interp, paths ...string) (lessons []Lesson) {
	for _, name := range paths {
		before := len(lessons)
		for _, file := range filesOf(name) {
			found, data := syntax.Find(in, file)
			lesson := Lesson{file: found, text: in.Config.Encoding.Decode(data)}
			if lesson.Name, _ = filepath.Abs(found); IsLesson(lesson.text) {
				lesson.read(in)
				lessons = append(lessons, lesson)
			}
		}
		if len(lessons) == before {
			panic(value.Errorf("error", "%s holds no lesson", name).Hinting(shape))
		}
	}
	if len(paths) > 0 {
		return lessons
	}
	files, _ := fs.Glob(examples.Files, "lessons/*.lisp")
	for _, file := range files {
		text, _ := examples.Find(file)
		lesson := Lesson{file: file, text: string(text)}
		_, lesson.Name, _ = strings.Cut(strings.TrimSuffix(path.Base(file), ".lisp"), "-")
		lesson.read(in)
		lessons = append(lessons, lesson)
	}
	return lessons
}

// filesOf returns a file, or the Lisp files of a folder in order of name.
func filesOf(name string) (files []string) {
	entries, err := os.ReadDir(name)
	if err != nil {
		return []string{name}
	}
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), ".lisp") && entry.Name()[0] != '.' {
			files = append(files, filepath.Join(name, entry.Name()))
		}
	}
	slices.SortStableFunc(files, CompareNames)
	return files
}

// CompareNames is the order of lessons' files, in which 2 comes before 10.
func CompareNames(a, b string) int {
	digits, pad := regexp.MustCompile(`\d+`), func(number string) string { return fmt.Sprintf("%020s", number) }
	return strings.Compare(digits.ReplaceAllStringFunc(a, pad), digits.ReplaceAllStringFunc(b, pad))
}

const shape = `a lesson is one quoted list, as in '("Title" (:ask "Add 1 and 2." :value 3 :answer "(+ 1 2)"))`

// read fills in a lesson from its text.
func (l *Lesson) read(in *machine.Interp) {
	fail := func(at value.Position, message string) {
		panic(&machine.Error{Message: message, Place: in.Sources.PlaceOf(at)})
	}
	forms := syntax.NewReader(in, l.file, l.text)
	list, start, _ := forms.Next()
	if list.IsCons() && (value.Car(list) == in.Name("quote") || value.Car(list) == in.Name("quasiquote")) {
		list = compile.For(in).EvalTopLevel(list, start)
	} else if !list.IsCons() || value.Car(list).IsSymbol() {
		fail(start, "a lesson's file holds nothing but its list; put this in an exercise's :SETUP")
	}
	if length, end := value.Measure(list); length < 2 || !end.IsNil() || !value.Car(list).IsString() {
		fail(start, shape)
	}
	if _, at, more := forms.Next(); more {
		fail(at, "this comes after the end of the lesson; does its list close too early?")
	}
	l.Title, l.exercises = value.MustString(value.Car(list)), nil
	for properties := range value.Elements(value.Cdr(list)) {
		at := cmp.Or(in.Sources.PositionOf(properties), start)
		if fault, ok := in.CallLibrary("%exercise-fault", properties).AsString(); ok {
			fail(at, fault)
		}
		get := func(key string) value.Value {
			for rest := properties; rest.IsCons(); rest = value.Cdr(value.Cdr(rest)) {
				if value.Car(rest) == in.Keyword(key) {
					return value.Car(value.Cdr(rest))
				}
			}
			return value.Missing
		}
		text := func(key string) string { return value.MustString(get(key).Or(value.String(""))) }
		texts := func(key string) (all []string) {
			for text := range value.Elements(get(key).Or(value.Nil)) {
				all = append(all, value.MustString(text))
			}
			return all
		}
		l.exercises = append(l.exercises, exercise{
			place: in.Sources.PlaceOf(at), say: text("say"), ask: text("ask"), hint: text("hint"), answer: text("answer"),
			right: texts("right"), wrong: texts("wrong"),
			setup: get("setup"), uses: get("uses"), value: get("value"), check: get("check"),
		})
	}
}

// IsLesson reports whether a text is meant as a lesson, however malformed, and not as a program or a grid.
func IsLesson(text string) bool {
	isExercise := func(n *reader.Node) bool {
		isKey := func(key *reader.Node) bool { return key.Atom != nil && exerciseKey.MatchString(key.Atom.Value) }
		return slices.ContainsFunc(n.Items, isKey)
	}
	return slices.ContainsFunc(reader.Parse(text).Nodes, func(list *reader.Node) bool {
		return slices.ContainsFunc(list.Items, isExercise) && (list.Items[0].Atom == nil || list.Items[0].Atom.Value[0] == '"')
	})
}

var exerciseKey = regexp.MustCompile(`(?i)^:(ask|say|answer)$`)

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
