package server

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"gridlisp/examples"
)

// A page sends requests, and waits for messages.
type page struct {
	*testing.T
	server   *Server
	messages chan string
}

func newPage(t *testing.T) page {
	p := page{T: t, messages: make(chan string, 1000)}
	p.server = New(func(message []byte) { p.messages <- string(message) }, examples.Files)
	go p.server.Serve()
	return p
}

// ask sends a request, and waits for messages that have each wanted text in turn.
func (p page) ask(r request, wanted ...string) {
	p.Helper()
	message, _ := json.Marshal(r)
	p.server.Receive(message)
	var seen []string
	for len(wanted) > 0 {
		select {
		case got := <-p.messages:
			if seen = append(seen, got); strings.Contains(got, wanted[0]) {
				wanted = wanted[1:]
			}
		case <-time.After(2 * time.Minute):
			p.Fatalf("%+v: waited for %s, and saw %s", r, wanted[0], seen)
		}
	}
}

func (p page) enter(text string, wanted ...string) {
	p.Helper()
	p.ask(request{Op: "type", Text: text}, wanted...)
}

func TestAConversation(t *testing.T) {
	p := newPage(t)
	p.enter("(defvar *n* 6)", `"text":"*N*"`, `"ready"`)
	p.enter(`(progn (princ "going") (loop))`, `"text":"going"`)
	p.ask(request{Op: "complete", Text: "(mapca", Cursor: 6}, `["mapcan","mapcar"]`)
	p.ask(request{Op: "stop"}, "Stopped.", `"ready"`)
	p.enter("(* *n* (read))", `"reading"`)
	p.enter("7", `"text":"42"`, `"ready"`)
	p.enter("(show '((0) ((1 0 1))))", `"svg":"`, `"ready"`)
	p.enter("(solve '((0) ((1 0 1))))", `"steps":2`, "SOLUTION", `"ready"`)
	p.ask(request{Op: "frame", Number: 2, Step: 1}, "step 1 of 2")
	p.ask(request{Op: "frame", Number: 99}, "no longer kept")
	p.ask(request{Op: "load", Name: "examples/tour.lisp"}, "Row 3 is", `"animated":true`, `"ready"`)
}

func TestPlacesCountUTF16Units(t *testing.T) {
	p := newPage(t)
	const wide = ";😀é\n" // 5 units
	p.ask(request{Op: "colours", Text: wide + "12", To: 7}, `[{"from":0,"to":5,"class":"comment"},{"from":5,"to":7,"class":"number"}]`)
	p.ask(request{Op: "indent", Text: wide + "(when a\nb", From: 13, To: 13}, `[{"from":13,"to":13,"insert":"  "}]`)
	p.ask(request{Op: "doc", Text: wide + "(cons nothing", Cursor: 14}, `"from":6,"to":10,"text":"(cons `)
	p.ask(request{Op: "lint", Name: "a.lisp", Text: wide + "(defun f () y)"}, `"from":17,"to":18`)
	p.ask(request{Op: "look", Name: "a.lisp", Text: wide + "((0) ((1 0 1)))", Cursor: 14}, `"cell":{"from":14,"to":15}`)
	p.ask(request{Op: "evaluate", Text: "(a)\n(b\n c)\n; note\n", Cursor: 15}, `"(b\n c)"`)
}

func TestRunShowsTheFilesValueAfterAPause(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("a.lisp", []byte("(defun zero-p (number)\n  (break)\n  (list :is number))\n(zero-p 5)"), 0o666)
	p := newPage(t)
	p.ask(request{Op: "load", Name: "a.lisp"}, `"style":"remark"`, `"file":"a.lisp","line":2`)
	p.ask(request{Op: "complete", Text: "zero-", Cursor: 5}, `["zero-p"]`)
	p.ask(request{Op: "complete", Text: "numbe", Cursor: 5}, `"number",`)
	p.ask(request{Op: "complete", Text: ":backt", Cursor: 6}, `[":backtrace"]`)
	p.enter("(+ number 1)", `"text":"6"`, `"paused"`)
	p.enter(":continue", `"text":"(:IS 5)"`, `"ready"`)
}

func TestOnlyWhatIsTypedAnswersAProgram(t *testing.T) {
	p := newPage(t)
	p.enter("(list (read-line))", `"reading"`)
	p.ask(request{Op: "evaluate", Name: "a.lisp", Text: "(+ 1 2)"}, "was not run")
	p.ask(request{Op: "enter", Text: "(+ 1 2)"}, "was not run")
	p.enter("yes", `(\"yes\")`, `"ready"`)
	p.enter(`(progn (princ "going") (loop))`, `"text":"going"`)
	p.enter("(next)")
	p.ask(request{Op: "stop"}, `{"unread":"(next)"}`, "Stopped.", `"ready"`)
}

func TestAFormFromTheEditorHasItsPlaceInTheFile(t *testing.T) {
	newPage(t).ask(request{Op: "evaluate", Name: "a.lisp", Text: "1\n\n  (car 2)\n", Cursor: 7}, "a.lisp:3:3: CAR")
}

func TestASleepingProgramCanBePaused(t *testing.T) {
	p := newPage(t)
	p.ask(request{Op: "debug", On: true})
	p.enter(`(progn (princ "going") (sleep 1000))`, `"text":"going"`)
	p.ask(request{Op: "stop", Gently: true}, `"paused"`)
	p.ask(request{Op: "stop", Gently: true}, `"ready"`)
}

func TestHelpSpeaksOfThePage(t *testing.T) { newPage(t).enter("(help)", "Open the Lessons menu") }

func TestMessagesNameThePagesFieldsInPlaceOfFlags(t *testing.T) {
	got := withoutFlags("say which with --hole '*' or --hole none, or say --empty q, unless")
	if want := "say which with * in the file's hole field or none in the file's hole field, or say q in the file's empty field, unless"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestALessonThatHasShrunkIsResumedAtItsLastExercise(t *testing.T) {
	t.Chdir(t.TempDir())
	newPage(t).ask(request{Op: "learn", Number: 2, Step: 99}, `"prompt":"2.`)
}
