package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/levels"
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

// A jobKind says where a job comes from, and so who may take it.
type jobKind int

const (
	typed      jobKind = iota // at the prompt. No other kind answers a program that reads
	fromEditor                // a form of a file, which may answer a lesson's exercise
	fromButton                // a form that the page wrote, which no lesson sees
	loading                   // the same, but the value shown is that of the file's last form, unless that is NIL
	endOfInput
	teaching
	grading // of the file that the text names, by the assignment that the origin names
)

// A job is an entry, the end of the input, a lesson to begin, or an answer to mark.
type job struct {
	kind     jobKind
	ctx      context.Context // ends at the next Stop
	text     string
	origin   machine.Place
	exercise exercise
}

// An exercise is a place in the lessons, counted from 1. It is zero outside them.
type exercise struct {
	Course string `json:"course"` // the lessons' files, one to a line, or "" for the built-in ones
	Lesson int    `json:"lesson"`
	Step   int    `json:"step"`
}

// A mode is what the session is doing. The page follows it, and keeps no account of its own.
type mode string

const (
	ready   mode = "ready"
	running mode = "running"
	reading mode = "reading"
	paused  mode = "paused"
)

// A state tells the page what the prompt waits for.
type state struct {
	Mode     mode     `json:"mode"`
	Prompt   string   `json:"prompt"`
	Commands []string `json:"commands"` // worth a button each
	Exercise exercise `json:"exercise"` // when ready
	Game     string   `json:"game"`     // when ready, the one that was defined last
	File     string   `json:"file"`     // with Line, where the program is paused
	Line     int      `json:"line"`
}

// A pageSession is the session that runs the visitor's code, and its session.Front.
type pageSession struct {
	*session.Session
	inUse    sync.Mutex // guards Session, which is free while it is ready or paused
	examples fs.FS
	screen   *screen
	jobs     chan job

	roundLock sync.Mutex
	round     context.Context // of the jobs since the last Stop
	endRound  context.CancelCauseFunc

	debugs atomic.Bool // errors and Stop lead to the debugger

	current   job
	hasFailed bool        // the last job left calls for :debug to look into
	loaded    value.Value // the value of the last form that a file had
	hooks     session.Hooks
	course    string // that the hooks teach
	input     keyboard
}

func newPageSession(tell func(string, any), pictures *sceneStore, examples fs.FS) *pageSession {
	const typeAhead = 10_000
	s := &pageSession{examples: examples, screen: &screen{tell: tell, scenes: pictures}, jobs: make(chan job, typeAhead)}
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
	syntax.SetFallback(s.Interp, s.examples)
	s.Run(context.Background(), func() { s.Variable("%*in-browser*").Binding = value.T })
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

// stop ends the running job, and hands back what has been typed meanwhile.
// If asked gently, the debugger may take the request instead.
func (s *pageSession) stop(gently bool) {
	s.roundLock.Lock()
	defer s.roundLock.Unlock()
	for isWaiting := true; isWaiting; {
		select {
		case j := <-s.jobs:
			if j.kind == typed {
				s.screen.tell("unread", j.text)
			}
		default:
			isWaiting = false
		}
	}
	if gently && s.Interrupt(errStopped) {
		return
	}
	s.endRound(errStopped)
	s.round, s.endRound = context.WithCancelCause(context.Background())
}

func (s *pageSession) serve() {
	s.inUse.Lock()
	for {
		waiting := state{Mode: ready, Prompt: s.Prompt(s.hooks)}
		if s.hooks.Prompt != nil {
			waiting.Commands = []string{":hint", ":answer", ":skip", ":again", ":quit"}
			waiting.Exercise.Course = s.course
			fmt.Sscanf(waiting.Prompt, "%d.%d", &waiting.Exercise.Lesson, &waiting.Exercise.Step)
		}
		if games := levels.Games(s.Interp); len(games) > 0 {
			waiting.Game = games[0].Name
		}
		if s.hasFailed {
			waiting.Commands = append(waiting.Commands, ":debug")
		}
		if j, _ := s.nextJob(context.Background(), waiting); j.ctx.Err() == nil && j.kind != endOfInput {
			s.perform(j, waiting.Prompt)
		}
	}
}

func (s *pageSession) perform(j job, prompt string) {
	s.current, s.hasFailed = j, false
	if s.debugs.Load() && j.kind != grading {
		s.SetPausing(session.Always)
	} else {
		s.SetPausing(session.AtBreaks)
	}
	s.input.reset()
	if j.kind == teaching {
		s.ReportError(s.teach(j.exercise))
		return
	} else if j.kind == grading {
		s.ReportError(s.mark(j.ctx, j.origin.File, j.text))
		return
	}
	s.accept(j, prompt)
	hooks := s.hooks
	if j.kind == fromButton || j.kind == loading {
		hooks = session.Hooks{}
	}
	s.ReportError(s.Enter(j.text, hooks))
	if s.hooks.Finished != nil && s.hooks.Finished() {
		s.hooks = session.Hooks{}
	}
}

// accept shows the entry that is about to be evaluated, and tells the session where it is from.
func (s *pageSession) accept(j job, prompt string) {
	s.Origin = j.origin
	s.screen.tell("entry", entry{prompt, j.text, new(highlighter).spans(newDocument(j.text), -1, 0, len(j.text))})
	streams.ResetColumn(s.Interp)
}

func (s *pageSession) teach(e exercise) (refusal error) {
	defer func() { s.screen.isMuted = false }()
	err := s.Do(func() {
		paths := strings.FieldsFunc(e.Course, func(c rune) bool { return c == '\n' })
		tutor := learn.NewTutor(s.Interp, progress, true, paths...)
		tutor.Way = learn.Platform{Resume: "The Lessons menu", Onward: "The Lessons menu repeats any of them. From here, type (help).", Wraps: true}
		s.screen.isMuted = e.Step > 1
		if refusal = tutor.Start(e.Lesson); refusal != nil {
			return
		}
		s.hooks, s.course = tutor.Hooks(), e.Course
		// An exercise may build on the answers to those before it, which skipping evaluates.
		for range min(e.Step, tutor.Exercises()) - 1 {
			tutor.Obey(s.Keyword("skip"))
		}
		if streams.Flush(s.Interp); s.screen.isMuted {
			s.screen.isMuted = false
			tutor.Obey(s.Keyword("again"))
		}
	})
	return errors.Join(err, refusal)
}

// Do runs body until the next Stop.
func (s *pageSession) Do(body func()) error { return streams.Run(s.current.ctx, s.Interp, body) }

// Show draws the values that can be drawn, and prints the others.
func (s *pageSession) Show(results []value.Value) {
	if _, isPaused := s.PausedAt(); s.current.kind == loading && !isPaused {
		results = s.Unprinted(slices.DeleteFunc([]value.Value{s.loaded}, value.Value.IsNil))
	}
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
	_, isRemark := errors.AsType[session.Remark](err)
	_, quits := errors.AsType[*machine.Exit](err)
	switch {
	case err == nil:
		return
	case isRemark:
		s.screen.fail(*failure, "remark")
	case isLisp:
		s.hasFailed = len(failure.Calls) > 0
		s.screen.fail(*failure, "failure")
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
		s.screen.fail(machine.Error{Message: err.Error()}, "failure")
	}
	streams.ResetColumn(s.Interp)
}
