// Package batch works on many items side by side, and prints their outcomes in order.
package batch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/interp/machine"
)

// An Outcome is what came of one item of a batch.
type Outcome struct {
	Output []byte // for standard output
	Err    error  // for standard error
	Status int
	IsLast bool // the items after it are not worth trying
}

// A Task works on item i. It may append its output to the buffer that it is lent.
type Task func(ctx context.Context, i int, buffer []byte) Outcome

// A batch works on items side by side, and prints their outcomes in order. Whichever
// worker finishes the next item prints it, so quick items cost no hand-over.
type batch struct {
	count int
	taken atomic.Int64
	stop  context.CancelCauseFunc

	lock         sync.Mutex
	out          *bufio.Writer
	waiting      map[int]Outcome // finished before their turn
	printed      int
	status       int
	showProgress bool
	hasProgress  bool // the progress line is on the screen
	toTerminal   bool
}

// soloTime is how long one worker has the batch to itself. Most batches are done by then, and more cheaply.
const soloTime = 80 * time.Millisecond

// Run gives each of the workers a task of its own, and returns the command's error.
func Run(ctx context.Context, count, workers int, newTask func() Task) error {
	const bufferSize = 64 << 10
	work, stop := context.WithCancelCause(ctx)
	b := &batch{count: count, stop: stop, out: bufio.NewWriterSize(os.Stdout, bufferSize), waiting: map[int]Outcome{}, showProgress: picture.StyleOf(os.Stderr).Redraw}
	b.toTerminal = process.IsTerminal(os.Stdout)
	var group, ticking sync.WaitGroup
	ticking.Go(func() { b.tick(work) })
	allTaken := make(chan struct{})
	group.Go(func() {
		select {
		case <-allTaken:
		case <-time.After(soloTime):
			for range min(workers, count) - 1 {
				group.Go(func() { b.work(work, newTask()) })
			}
		}
	})
	b.work(work, newTask())
	close(allTaken)
	group.Wait()
	stop(nil)
	ticking.Wait()
	if ctx.Err() != nil {
		for _, i := range slices.Sorted(maps.Keys(b.waiting)) {
			b.print(b.waiting[i])
		}
	}
	switch err := b.flush(); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil && !errors.Is(err, syscall.EPIPE):
		return err
	}
	return process.Exit(b.status)
}

func (b *batch) work(ctx context.Context, do Task) {
	var buffer []byte
	for i := int(b.taken.Add(1)) - 1; i < b.count && ctx.Err() == nil; i = int(b.taken.Add(1)) - 1 {
		o := do(ctx, i, buffer[:0])
		if ctx.Err() == nil {
			b.deliver(i, o)
		}
		buffer = o.Output
	}
}

func (b *batch) deliver(i int, o Outcome) {
	b.lock.Lock()
	defer b.lock.Unlock()
	if i != b.printed {
		o.Output = slices.Clone(o.Output)
		b.waiting[i] = o
		return
	}
	for ready := true; ready; o, ready = b.waiting[b.printed] {
		delete(b.waiting, b.printed)
		b.printed++
		b.print(o)
	}
}

func (b *batch) print(o Outcome) {
	b.status = max(b.status, o.Status)
	if b.eraseProgress(); b.toTerminal {
		o.Output = []byte(machine.VisibleInColor(string(o.Output)))
	}
	if _, err := b.out.Write(o.Output); err != nil || o.IsLast {
		b.stop(err)
	}
	if o.Err != nil {
		b.flush()
		process.Report(o.Err)
	}
}

func (b *batch) flush() error {
	b.eraseProgress()
	err := b.out.Flush()
	if err != nil {
		b.stop(err)
	}
	return err
}

func (b *batch) eraseProgress() {
	if b.hasProgress {
		b.hasProgress = false
		os.Stderr.WriteString("\r\x1b[K")
	}
}

// tick lets results out soon after they are ready, and shows progress once the work has proved long.
func (b *batch) tick(ctx context.Context) {
	const interval, long = 100 * time.Millisecond, time.Second
	start, ticker := time.Now(), time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		b.lock.Lock()
		b.flush()
		if elapsed := time.Since(start); b.showProgress && elapsed >= long {
			b.hasProgress = true
			fmt.Fprintf(os.Stderr, "%d of %d done, %v", b.printed+len(b.waiting), b.count, elapsed.Truncate(time.Second))
		}
		b.lock.Unlock()
	}
}

func Refused(output []byte, err error) Outcome {
	return Outcome{Output: output, Err: err, Status: process.BadInput}
}
