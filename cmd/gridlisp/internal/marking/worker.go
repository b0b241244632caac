package marking

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A job is what a worker reads on its standard input.
type job struct {
	Assignment
	Main      string // the submission's file
	Root      []byte // the folder that it may read; bytes, since JSON would mend a name that is not UTF-8
	Source    []byte
	FirstTest int
	// IsCut says that loading has failed before, and is to stop after Forms forms.
	IsCut bool
	Forms int
}

// A step is what a worker writes after loading the assignment, after loading the submission, and after each test.
type step struct {
	Fault   string // empty if all went well
	Printed string
	Forms   int  // how many were loaded
	IsLast  bool // the worker cannot go on
}

// workerVariable is set in a worker's environment.
const workerVariable = "GRIDLISP_MARKING_WORKER"

// IsWorker reports whether this process was started to mark one submission.
func IsWorker() bool { return os.Getenv(workerVariable) != "" }

type worker struct {
	job
	*exam
	rules     Rules
	printed   excerpt
	forms     atomic.Int64
	isTesting bool // the submission has been loaded

	writing sync.Mutex
	steps   *json.Encoder
}

// Work is all that a worker does.
func Work(rules Rules) error {
	signal.Ignore(os.Interrupt) // that is for the marker to act on
	w := &worker{rules: rules, steps: json.NewEncoder(os.Stdout)}
	if err := json.NewDecoder(os.Stdin).Decode(&w.job); err != nil {
		return err
	}
	go func() {
		io.Copy(io.Discard, os.Stdin)
		os.Exit(0) // the marker has gone
	}()
	var err error
	if w.exam, err = w.load(context.Background(), rules, &w.printed); err == nil {
		err = streams.Run(context.Background(), w.Interp, func() { w.lock(string(w.Root)) })
	}
	w.send(w.explain(err), err != nil)
	restore := w.settings()
	w.loadSubmission()
	for _, trial := range w.trials[min(w.FirstTest, len(w.trials)):] {
		restore()
		w.test(trial)
	}
	return nil
}

func (w *worker) explain(err error) string {
	if err == nil {
		return ""
	}
	stopped, ok := errors.AsType[*machine.Stopped](err)
	if !ok || !w.rules.Repeatable || stopped.Where == nil {
		return teaching.Explain(err)
	}
	// Only a test's own call stays the same: a top-level form may be a loop around several.
	text := err.Error()
	if calls := stopped.Where.Calls; w.isTesting && len(calls) > 1 && calls[len(calls)-2].Place.Line > 0 {
		text += fmt.Sprintf("\n  in the call at %v", calls[len(calls)-2].Place)
	}
	return text
}

// withoutAddresses makes #<HASH-TABLE {1F3A5C7}> the same on every run, even if it was cut short.
func withoutAddresses(text string) string {
	if !strings.Contains(text, "#<") {
		return text
	}
	return regexp.MustCompile(`(?m) \{[0-9A-F]+\}?(>|\.\.\.| \.\.\.|$)`).ReplaceAllString(text, "$1")
}

func (w *worker) send(fault string, isLast bool) {
	const longest = 8000
	// A name of the assignment's is printed with its package, since it is no longer in it.
	fault = strings.NewReplacer("COMMON-LISP-USER::", "", "CL-USER::", "").Replace(withoutAddresses(fault))
	if len(fault) > longest {
		fault = strings.ToValidUTF8(fault[:longest], "") + " ..."
	}
	w.writing.Lock()
	if w.steps.Encode(step{fault, withoutAddresses(w.printed.take()), int(w.forms.Load()), isLast}) != nil || isLast {
		os.Exit(0)
	}
	w.writing.Unlock()
}

func (w *worker) giveUp(why error) { w.send(why.Error(), true) }

func (w *worker) loadSubmission() {
	defer func() { w.isTesting = true }()
	isLoading := true
	syntax.OnLoad(w.Interp, func(loaded syntax.Loaded) {
		if isLoading && !loaded.Start && !loaded.End {
			w.forms.Add(1)
		}
		if isLoading && w.IsCut && int(w.forms.Load()) >= w.Forms {
			panic(new(machine.Exit))
		}
	})
	ctx, stop := w.clock.limit(context.Background(), w.rules.Timeout, w.giveUp)
	err := streams.Run(ctx, w.Interp, func() { syntax.LoadText(w.Interp, w.Main, w.Config.Encoding.Decode(w.Source)) })
	stop()
	isLoading = false
	if _, quits := errors.AsType[*machine.Exit](err); quits {
		err = nil
	}
	if !errors.Is(err, machine.ErrMemory) {
		err = cmp.Or(err, w.Run(context.Background(), w.adopt))
	}
	w.send(w.explain(err), errors.Is(err, machine.ErrMemory))
}

func (w *worker) test(trial value.Value) {
	var faults []string
	var ending error
	stop := func() {}
	attempt := w.NewFunction(value.Nil, "(attempt function timeout)", func(function, timeout value.Value) value.Value {
		var ctx context.Context
		ctx, stop = w.clock.limit(w.Context(), cmp.Or(teaching.Seconds(timeout), w.rules.Timeout), w.giveUp)
		ending = teaching.Attempt(ctx, w.Interp, function)
		if ending == nil {
			return value.Nil
		}
		return value.String(w.explain(ending))
	})
	err := streams.Run(context.Background(), w.Interp, func() {
		doc := w.Function(w.CallLibrary("trial-function", trial)).Doc
		for fault := range value.Elements(w.CallLibrary("trial-faults", trial, attempt.Value())) {
			faults = append(faults, value.MustString(fault))
		}
		if faults != nil && doc != "" {
			faults = append([]string{doc}, faults...)
		}
	})
	if stop(); err != nil {
		faults = []string{w.explain(cmp.Or(ending, err))}
	}
	w.send(strings.Join(faults, "\n"), err != nil || errors.Is(ending, machine.ErrMemory))
}

// An excerpt keeps the start of what is printed.
type excerpt struct {
	lock    sync.Mutex
	kept    []byte
	dropped int
}

func (x *excerpt) Write(text []byte) (int, error) {
	const most = 2000
	x.lock.Lock()
	defer x.lock.Unlock()
	n := min(len(text), most-len(x.kept))
	x.kept, x.dropped = append(x.kept, text[:n]...), x.dropped+len(text)-n
	return len(text), nil
}

// take returns the excerpt, and starts another. It does not say how much was dropped, which may differ from run to run.
func (x *excerpt) take() string {
	x.lock.Lock()
	defer x.lock.Unlock()
	text := strings.ToValidUTF8(string(x.kept), "")
	if x.dropped > 0 {
		text += fmt.Sprintf("\n... cut to the first %d bytes\n", len(x.kept))
	}
	x.kept, x.dropped = nil, 0
	return text
}
