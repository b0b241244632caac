package marking

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
)

// Marks are what a submission has earned.
type Marks struct {
	Submission string
	Unread     error  // why there was nothing to load
	Fault      string // why it did not load to its end
	Printed    string // while it loaded
	Results    []Result
}

// A Result is how a test went.
type Result struct {
	Test
	Passed bool
	Output string
}

// Mark runs the tests on a submission. An error is no fault of the submission's, and leaves it without marks.
func (a *Assignment) Mark(ctx context.Context, submission string) (*Marks, error) {
	m, j := &Marks{Submission: submission}, job{Assignment: *a}
	if m.Unread = j.read(submission); m.Unread != nil {
		m.Fault = m.Unread.Error()
	}
	for isLoadable := m.Unread == nil; len(m.Results) < len(a.Tests); {
		if !isLoadable {
			m.add(a, step{Fault: "it was not run"})
			continue
		}
		var err error
		if isLoadable, err = m.collect(ctx, &j); err != nil {
			return nil, fmt.Errorf("cannot mark %s: %w", submission, err)
		}
	}
	return m, nil
}

func (j *job) read(submission string) (err error) {
	var rights machine.Config
	j.Main, j.Root = submission, []byte(os.DevNull)
	if info, err := os.Stat(submission); err == nil && info.IsDir() {
		j.Main, j.Root = filepath.Join(submission, "main.lisp"), []byte(submission)
		rights = machine.Config{Restricted: true, Root: submission}
	} else if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot read %s: it is no ordinary file", submission)
	}
	j.Source, err = streams.ReadFile(machine.New(rights), j.Main)
	return err
}

// collect takes results from one worker for as long as it lasts, and reports whether another could get further.
func (m *Marks) collect(ctx context.Context, j *job) (isLoadable bool, err error) {
	j.FirstTest = len(m.Results)
	next, end, err := startWorker(ctx, j)
	if err != nil {
		return false, err
	}
	defer end()
	if s := next(); s.Fault != "" {
		return false, errors.New("the assignment did not load this time:\n" + s.Fault)
	}
	s, wasCut := next(), j.IsCut
	m.Fault, m.Printed = cmp.Or(m.Fault, s.Fault), cmp.Or(m.Printed, s.Printed)
	if s.Fault != "" {
		j.IsCut, j.Forms = true, s.Forms
	}
	if s.IsLast {
		return !wasCut, context.Cause(ctx)
	}
	for !s.IsLast && len(m.Results) < len(j.Tests) {
		s = next()
		m.add(&j.Assignment, s)
	}
	return true, context.Cause(ctx)
}

func (m *Marks) add(a *Assignment, s step) {
	r := Result{Test: a.Tests[len(m.Results)], Passed: s.Fault == ""}
	if !r.Passed {
		r.Output = withPrinted(s.Fault, s.Printed)
		if m.Fault != "" {
			r.Output += "\nThe submission did not load to its end: " + firstLine(m.Fault)
		}
	}
	m.Results = append(m.Results, r)
}

func withPrinted(text, printed string) string {
	if printed = strings.Trim(printed, "\n"); printed != "" {
		text += "\nIt printed:\n" + printed
	}
	return machine.Visible(strings.TrimPrefix(text, "\n"))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return machine.Visible(line)
}

// startWorker starts this very command again, with the same arguments. It is the only place that starts a process.
func startWorker(ctx context.Context, j *job) (next func() step, end func(), err error) {
	program, findErr := os.Executable()
	theirInput, input, inputErr := os.Pipe()
	output, theirOutput, outputErr := os.Pipe()
	defer theirInput.Close()
	defer theirOutput.Close()
	var process *os.Process
	if err = cmp.Or(findErr, inputErr, outputErr); err == nil {
		// With one thread, a worker's time is the same however many cores are free.
		environment := append([]string{workerVariable + "=1", "GOMAXPROCS=1"}, os.Environ()...)
		process, err = os.StartProcess(program, os.Args, &os.ProcAttr{Env: environment, Files: []*os.File{theirInput, theirOutput, nil}})
	}
	if err != nil {
		input.Close()
		output.Close()
		return nil, nil, err
	}
	forget := context.AfterFunc(ctx, func() { process.Kill() })
	go json.NewEncoder(input).Encode(*j)
	steps := json.NewDecoder(output)
	next = func() (s step) {
		if steps.Decode(&s) != nil {
			s = step{Fault: "its process died, perhaps for want of memory", IsLast: true}
		}
		return s
	}
	return next, func() {
		forget()
		process.Kill()
		process.Wait()
		input.Close()
		output.Close()
	}, nil
}
