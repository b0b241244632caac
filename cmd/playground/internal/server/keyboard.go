package server

import (
	"context"
	"io"
	"strings"

	"gridlisp/builtins/lisp/streams"
)

// A keyboard is standard input. It gives a program the entries that are typed while it runs.
type keyboard struct {
	front *pageSession
	line  strings.Reader
}

// reset drops what the last program left unread.
func (k *keyboard) reset() {
	k.line.Reset("")
	streams.SetEditor(k.front.Interp, k)
}

func (k *keyboard) Read(into []byte) (int, error) {
	if s := k.front; k.line.Len() == 0 {
		j, ok := s.await(state{Mode: reading})
		if !ok {
			return 0, io.EOF
		}
		s.screen.print("typed", j.text+"\n")
		k.line.Reset(j.text + "\n")
		streams.ResetColumn(s.Interp)
	}
	return k.line.Read(into)
}

func (k *keyboard) Ready() bool  { return k.line.Len() > 0 || len(k.front.jobs) > 0 }
func (*keyboard) Printed([]byte) {}

// await returns the next entry to the running program, or false at the end of the input. It heeds Stop and time limits.
func (s *pageSession) await(waiting state) (job, bool) {
	j, ok := s.nextJob(s.Context(), waiting)
	if !ok {
		s.StopIfCancelled() // which returns to a clean-up form, since that may go on for a moment
	}
	return j, ok && j.kind != endOfInput
}

// nextJob tells the page what the session waits for, and waits for it until ctx ends.
func (s *pageSession) nextJob(ctx context.Context, waiting state) (job, bool) {
	if waiting.Mode != reading {
		s.inUse.Unlock() // no code is running, so the editor's questions may use the session
		defer s.inUse.Lock()
	}
	s.screen.tell("state", waiting)
	defer s.screen.tell("state", state{Mode: running})
	for {
		select {
		case <-ctx.Done():
			return job{}, false
		case j := <-s.jobs:
			if ctx.Err() != nil { // it came after the Stop, so it is for the prompt
				s.jobs <- j
			} else if waiting.Mode != reading || j.kind == typed || j.kind == endOfInput {
				return j, true
			} else {
				s.screen.note("That was not run, since the program is waiting for input. Answer it, or press Stop.")
			}
		}
	}
}

// debugging lists the debugger's commands that get a button.
var debugging = []string{":continue", ":step", ":next", ":locals", ":backtrace", ":out", ":retry", ":abort", ":help"}

// ReadEntry waits for an entry to the debugger.
func (s *pageSession) ReadEntry(prompt string) (string, error) {
	streams.Flush(s.Interp)
	place, _ := s.PausedAt()
	j, ok := s.await(state{Mode: paused, Prompt: prompt, Commands: debugging, File: place.File, Line: place.Line})
	if !ok {
		return "", io.EOF
	}
	s.accept(j, prompt)
	return j.text, nil
}
