package learn

import (
	"cmp"
	"fmt"
	"slices"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const commands = ":hint gives a hint, :answer shows an answer, :skip moves on,\n:again repeats the task, and :quit leaves."

// A Platform fits what the tutor says to the place where the learner sits.
type Platform struct {
	Resume string // names what leads back to them
	Onward string // says what to do once all are finished
	Wraps  bool   // the screen breaks lines itself, so each paragraph should be one
}

// A Tutor takes a learner through the lessons.
type Tutor struct {
	Way Platform

	in       *machine.Interp
	progress Progress
	colour   bool
	lessons  []Lesson
	finished []string

	lesson, exercise int // where the learner is
	misses           int
	over             bool
}

// NewTutor returns a tutor that talks on the interpreter's standard output. It teaches the [Lessons] of the paths.
func NewTutor(in *machine.Interp, progress Progress, colour bool, paths ...string) *Tutor {
	t := &Tutor{in: in, progress: progress.Of(paths...), colour: colour, lessons: Lessons(in, paths...)}
	var err error
	if t.finished, err = t.progress.Finished(); err != nil {
		t.tell(plain, "Your progress cannot be read: %v.", err)
	}
	return t
}

// List prints the lessons, and marks the finished ones.
func (t *Tutor) List() {
	for i, lesson := range t.lessons {
		mark := ""
		if t.isFinished(lesson) {
			mark = "  (done)"
		}
		t.tell(plain, "%2d  %s%s", i+1, lesson.Title, mark)
	}
}

// Start begins the lesson of that number, or for 0 the first unfinished one, or the only one.
func (t *Tutor) Start(number int) error {
	if number > len(t.lessons) {
		return fmt.Errorf("there is no lesson %d; they run from 1 to %d", number, len(t.lessons))
	}
	if t.lesson = max(number-1, 0); number == 0 && len(t.lessons) > 1 {
		t.lesson = t.firstUnfinished()
	}
	if t.lesson < 0 {
		t.List()
		t.sayGoodbye()
		return nil
	}
	t.tell(plain, "This is a real Lisp prompt, so try anything you like.\n%s", commands)
	t.beginExercise()
	return nil
}

// Hooks returns what makes a session's prompt the tutor's.
func (t *Tutor) Hooks() session.Hooks {
	return session.Hooks{Prompt: t.Prompt, Intercept: t.Obey, Observe: t.Observe, Finished: t.Over}
}

// Over reports whether the learner has left or finished.
func (t *Tutor) Over() bool { return t.over }

// Prompt returns the text before each entry, which says where the learner is.
func (t *Tutor) Prompt() string { return fmt.Sprintf("%d.%d> ", t.lesson+1, t.exercise+1) }

// Obey reports whether a form is a command to the tutor, and carries it out if so.
func (t *Tutor) Obey(form value.Value) bool {
	if t.over {
		return true
	}
	// A beginner may well leave out the colon.
	if !form.IsKeyword() && (!form.IsSymbol() || t.in.CallLibrary("boundp", form).IsTrue()) {
		return false
	}
	switch e := t.current(); value.SymbolName(form) {
	case "HINT":
		t.tell(advice, "Hint: %s", cmp.Or(e.hint, "this task has none, but :answer shows an answer."))
	case "ANSWER":
		t.tell(plain, "Type this:\n%s", e.answer)
	case "SKIP":
		e.enter(t.in, e.answer, false) // the next exercise may build on this one
		t.tell(plain, "An answer was:\n%s", e.answer)
		t.advance()
	case "AGAIN":
		t.present()
	case "HELP":
		t.tell(plain, commands)
	case "QUIT", "EXIT":
		t.tell(plain, "%s takes you back to your first unfinished lesson.", t.Way.Resume)
		t.over = true
	default:
		return false
	}
	return true
}

// Exercises returns how many the present lesson has.
func (t *Tutor) Exercises() int { return len(t.lessons[t.lesson].exercises) }

func (t *Tutor) current() exercise { return t.lessons[t.lesson].exercises[t.exercise] }

func (t *Tutor) isFinished(lesson Lesson) bool { return slices.Contains(t.finished, lesson.Name) }

func (t *Tutor) firstUnfinished() int {
	return slices.IndexFunc(t.lessons, func(lesson Lesson) bool { return !t.isFinished(lesson) })
}

func (t *Tutor) advance() {
	lesson := t.lessons[t.lesson]
	if t.exercise++; t.exercise == len(lesson.exercises) {
		t.tell(praise, "That completes lesson %d.", t.lesson+1)
		t.finished = append(t.finished, lesson.Name)
		if err := t.progress.Add(lesson.Name); err != nil {
			t.tell(plain, "Your progress cannot be saved: %v.", err)
		}
		if t.lesson, t.exercise = t.lesson+1, 0; t.lesson == len(t.lessons) {
			t.sayGoodbye()
			return
		}
	}
	t.beginExercise()
}

func (t *Tutor) beginExercise() {
	t.misses = 0
	if t.exercise == 0 {
		t.tell(strong, "\nLesson %d of %d: %s", t.lesson+1, len(t.lessons), t.lessons[t.lesson].Title)
	}
	if trouble := t.current().prepare(t.in); trouble != "" {
		t.tell(advice, "%v: this exercise has a mistake. Its :setup fails: %s.", t.current().place, trouble)
	}
	t.present()
}

func (t *Tutor) present() {
	if say := t.current().say; say != "" {
		t.tell(plain, "\n%s", say)
	}
	t.tell(strong, "\n%s", t.current().ask)
}

func (t *Tutor) sayGoodbye() {
	t.over = true
	if next := t.firstUnfinished(); next >= 0 {
		t.tell(plain, "\nThat was the last lesson. %s goes back to lesson %d, which is unfinished.", t.Way.Resume, next+1)
		return
	}
	t.tell(plain, "\nYou have finished every lesson. %s", t.Way.Onward)
}

// A style is the terminal's code for a way of showing text.
type style string

const (
	plain  style = ""
	strong style = "1"
	praise style = "32"
	advice style = "36"
)

func (t *Tutor) tell(s style, format string, args ...any) {
	text := machine.Visible(fmt.Sprintf(format, args...))
	if t.Way.Wraps {
		text = unwrapped(text)
	}
	if t.colour && s != plain {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	t.in.CallLibrary("fresh-line")
	t.in.CallLibrary("write-line", value.String(text))
}
