package server

import (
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
		j, ok := s.await(state{Mode: "reading"})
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
	s.screen.tell("state", waiting)
	defer s.screen.tell("state", state{Mode: "running"})
	select {
	case j := <-s.jobs:
		if s.Context().Err() == nil {
			return j, !j.isEnd
		}
		if j.ctx.Err() == nil { // it came after the Stop, so it is for the prompt
			s.jobs <- j
		}
	case <-s.Context().Done():
	}
	s.StopIfCancelled()
	return job{}, false // to a clean-up form, which may go on for a moment
}

// debugging lists the debugger's commands that get a button.
var debugging = []string{":backtrace", ":locals", ":step", ":next", ":out", ":continue", ":retry", ":abort", ":help"}

// ReadEntry waits for an entry to the debugger.
func (s *pageSession) ReadEntry(prompt string) (string, error) {
	streams.Flush(s.Interp)
	j, ok := s.await(state{Mode: "paused", Prompt: prompt, Commands: debugging})
	if !ok {
		return "", io.EOF
	}
	s.current.isLoad = j.isLoad
	s.echo(prompt, j.text)
	return j.text, nil
}
