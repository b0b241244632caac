package server

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const (
	// maxMemory leaves room for the collector's slack in what a browser grants a page.
	maxMemory = 512 << 20
	columns   = 72
	// progress lies among the visitor's files, which the page stores.
	progress learn.Progress = ".gridlisp/lessons.json"
)

var errStopped = errors.New("stopped")

// A job is an entry, the end of the input, or a lesson to begin.
type job struct {
	ctx    context.Context // ends at the next Stop
	text   string
	isLoad bool // show the value of the file's last form, unless that is NIL
	isEnd  bool
	lesson int
}

// A state tells the page what the prompt waits for.
type state struct {
	Mode     string   `json:"mode"` // ready, reading or running
	Prompt   string   `json:"prompt"`
	Commands []string `json:"commands"` // worth a button each
}

// A pageSession is the session that runs the visitor's code, and its session.Front.
type pageSession struct {
	*session.Session
	inUse  sync.Mutex // guards Session
	screen *screen
	jobs   chan job

	roundLock sync.Mutex
	round     context.Context // of the jobs since the last Stop
	endRound  context.CancelCauseFunc

	debugs atomic.Bool // errors and Stop lead to the debugger

	current   job
	hasFailed bool        // the last job left calls for :debug to look into
	loaded    value.Value // the value of the last form that a file had
	hooks     session.Hooks
	input     keyboard
}

func newPageSession(tell func(string, any), pictures *sceneStore) *pageSession {
	const typeAhead = 10_000
	s := &pageSession{screen: &screen{tell: tell, scenes: pictures}, jobs: make(chan job, typeAhead)}
	s.round, s.endRound = context.WithCancelCause(context.Background())
	s.input.front = s
	s.begin()
	return s
}

func (s *pageSession) begin() {
	s.roundLock.Lock()
	defer s.roundLock.Unlock()
	s.Session = session.New(machine.Config{Stdout: s.screen, Stderr: errorOutput{s.screen}, MaxMemory: maxMemory}, s)
	s.hooks = session.Hooks{}
	s.Warn(func(w session.Warning) {
		streams.Flush(s.Interp)
		s.screen.print("warning", "warning: "+w.String()+"\n")
	})
	syntax.OnLoad(s.Interp, func(step syntax.Loaded) {
		if !step.End {
			s.loaded = step.Value
		}
	})
}

func (s *pageSession) enqueue(j job) {
	s.roundLock.Lock()
	defer s.roundLock.Unlock()
	j.ctx = s.round
	select {
	case s.jobs <- j:
	default:
		s.screen.note("Too much is waiting to be run, so that entry was left out.")
	}
}

// stop ends the running job, and those that wait. If asked gently, the debugger may take the request instead.
func (s *pageSession) stop(gently bool) {
	s.roundLock.Lock()
	defer s.roundLock.Unlock()
	if gently && s.Interrupt(errStopped) {
		return
	}
	s.endRound(errStopped)
	s.round, s.endRound = context.WithCancelCause(context.Background())
}

func (s *pageSession) serve() {
	for {
		s.inUse.Lock()
		ready := state{Mode: "ready", Prompt: s.Prompt(s.hooks)}
		if s.hooks.Prompt != nil {
			ready.Commands = []string{":hint", ":answer", ":skip", ":again", ":quit"}
		}
		if s.hasFailed {
			ready.Commands = append(ready.Commands, ":debug")
		}
		s.inUse.Unlock()
		s.screen.tell("state", ready)
		if j := <-s.jobs; j.ctx.Err() == nil && !j.isEnd {
			s.screen.tell("state", state{Mode: "running"})
			s.perform(j, ready.Prompt)
		}
	}
}

func (s *pageSession) perform(j job, prompt string) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	s.current, s.hasFailed = j, false
	if s.debugs.Load() {
		s.SetPausing(session.Always)
	} else {
		s.SetPausing(session.AtBreaks)
	}
	s.input.reset()
	if j.lesson > 0 {
		s.ReportError(s.teach(j.lesson))
		return
	}
	s.echo(prompt, j.text)
	s.ReportError(s.Enter(j.text, s.hooks))
	if s.hooks.Finished != nil && s.hooks.Finished() {
		s.hooks = session.Hooks{}
	}
}

func (s *pageSession) echo(prompt, text string) {
	d := newDocument(text)
	s.screen.tell("entry", entry{prompt, text, new(highlighter).spans(d, -1, 0, len(text))})
	streams.ResetColumn(s.Interp)
}

func (s *pageSession) teach(lesson int) (refusal error) {
	err := s.Do(func() {
		tutor := learn.NewTutor(s.Interp, progress, true)
		tutor.Way = learn.Platform{Resume: "The Lessons menu", Onward: "The Lessons menu repeats any of them. From here, type (help).", Wraps: true}
		if refusal = tutor.Start(lesson); refusal == nil {
			s.hooks = session.Hooks{Prompt: tutor.Prompt, Intercept: tutor.Obey, Observe: tutor.Observe, Finished: tutor.Over}
		}
	})
	return errors.Join(err, refusal)
}

// Do runs body until the next Stop.
func (s *pageSession) Do(body func()) error { return streams.Run(s.current.ctx, s.Interp, body) }

// Show draws the values that can be drawn, and prints the others.
func (s *pageSession) Show(results []value.Value) {
	if s.current.isLoad && s.loaded.IsNil() {
		results = nil
	} else if s.current.isLoad {
		results = []value.Value{s.loaded}
	}
	s.loaded = value.Nil
	for _, result := range results {
		streams.Flush(s.Interp)
		if scene, ok := binding.SceneOf(s.Interp, result); ok && s.screen.draw(scene, false) == nil && result.IsCons() && scene.Steps() > 0 {
			continue // a list of recordings, whose picture has their counts
		}
		s.screen.print("value", value.MustString(s.CallLibrary("%prompt-string", result, value.Int(columns))))
		streams.ResetColumn(s.Interp)
	}
}

// ReportError reports an error, if there is one.
func (s *pageSession) ReportError(err error) {
	failure, isLisp := errors.AsType[*machine.Error](err)
	stopped, isStop := errors.AsType[*machine.Stopped](err)
	_, quits := errors.AsType[*machine.Exit](err)
	switch {
	case err == nil:
		return
	case isLisp:
		s.hasFailed = len(failure.Calls) > 0
		s.screen.fail(*failure)
	case quits:
		streams.Close(s.Interp)
		s.begin()
		s.screen.note("The program quit. This is a new session, without its definitions.")
	case errors.Is(err, errStopped):
		where := ""
		if isStop && stopped.Where.Place.Line > 0 && !strings.HasPrefix(stopped.Where.Place.File, "<") {
			where = " at " + stopped.Where.Place.String()
		}
		s.screen.note("Stopped" + where + ". Your definitions are kept.")
	default:
		s.screen.fail(machine.Error{Message: err.Error()})
	}
	streams.ResetColumn(s.Interp)
}
