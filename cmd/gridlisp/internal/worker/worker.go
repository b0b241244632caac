// Package worker marks each submission in a process of its own, since the heap limit and the processor's
// clock belong to a process. It is this very command again, with the same arguments.
package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/signal"

	"gridlisp/builtins/marking"
)

// variable is set in a worker's environment.
const variable = "GRIDLISP_MARKING_WORKER"

// IsWorker reports whether this process was started to mark one submission.
func IsWorker() bool { return os.Getenv(variable) != "" }

// Serve is all that a worker does.
func Serve(rules marking.Rules) error {
	signal.Ignore(os.Interrupt) // that is for the command to act on
	var j marking.Job
	if err := json.NewDecoder(os.Stdin).Decode(&j); err != nil {
		return err
	}
	rules.GiveUp = func() { os.Exit(0) }
	go func() {
		io.Copy(io.Discard, os.Stdin)
		rules.GiveUp() // the command has gone
	}()
	// A file takes one write at a time, so the clock's goroutine may report too.
	report := func(s marking.Step) { json.NewEncoder(os.Stdout).Encode(s) }
	if err := rules.Work(context.Background(), &j, report); err != nil {
		report(marking.Step{Error: err.Error()})
	}
	return nil
}

// Delegate has a worker do a job. It is the only place that starts a process.
func Delegate(ctx context.Context, j *marking.Job, report func(marking.Step)) error {
	program, findErr := os.Executable()
	theirInput, input, inputErr := os.Pipe()
	output, theirOutput, outputErr := os.Pipe()
	defer input.Close()
	defer output.Close()
	var process *os.Process
	err := cmp.Or(findErr, inputErr, outputErr)
	if err == nil {
		// With one thread, a worker's time is the same however many cores are free.
		environment := append([]string{variable + "=1", "GOMAXPROCS=1"}, os.Environ()...)
		process, err = os.StartProcess(program, os.Args, &os.ProcAttr{Env: environment, Files: []*os.File{theirInput, theirOutput, nil}})
	}
	theirInput.Close()
	if theirOutput.Close(); err != nil {
		return err
	}
	defer process.Wait()
	defer process.Kill()
	defer context.AfterFunc(ctx, func() { process.Kill() })()
	go json.NewEncoder(input).Encode(j)
	for messages := json.NewDecoder(output); ; {
		var m marking.Step
		if messages.Decode(&m) != nil {
			return nil
		} else if m.Error != "" {
			return errors.New(m.Error)
		}
		report(m)
	}
}
