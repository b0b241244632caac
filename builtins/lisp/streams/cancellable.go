package streams

import (
	"io"
	"time"

	"gridlisp/interp/machine"
)

// cancellableReader reads from something that may block, such as a terminal or a
// pipe, and lets an interrupt or a time limit end the wait. What an abandoned
// read brings is kept for the next.
type cancellableReader struct {
	in      *machine.Interp
	from    io.Reader
	arrival chan readResult // not nil while a read is under way
	readResult
}

type readResult struct {
	data []byte
	err  error
}

func (p *cancellableReader) Read(into []byte) (int, error) {
	for !p.await(nil) {
	}
	n := copy(into, p.data)
	if p.data = p.data[n:]; n > 0 {
		return n, nil
	}
	err := p.err
	p.err = nil // a terminal goes on after Ctrl-D
	return 0, err
}

// Ready reports whether Read would return at once.
func (p *cancellableReader) Ready() bool {
	maxWait := time.Millisecond
	if p.arrival == nil {
		maxWait *= 20 // a new goroutine must have time to start
	}
	return p.await(time.After(maxWait))
}

// await reports whether data or an error came before the deadline.
func (p *cancellableReader) await(deadline <-chan time.Time) bool {
	if len(p.data) > 0 || p.err != nil {
		return true
	}
	if p.arrival == nil {
		arrival := make(chan readResult, 1)
		p.arrival = arrival
		go func() {
			data := make([]byte, consoleBuffer)
			n, err := p.from.Read(data)
			arrival <- readResult{data[:n], err}
		}()
	}
	select {
	case p.readResult = <-p.arrival:
		p.arrival = nil
	case <-p.in.Context().Done():
		p.in.StopIfCancelled()
		time.Sleep(time.Millisecond) // clean-up forms get a moment before they are stopped
	case <-deadline:
	}
	return len(p.data) > 0 || p.err != nil
}
