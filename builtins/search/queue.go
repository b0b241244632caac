package search

import (
	"fmt"
	"slices"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An order says which item leaves a queue next.
type order int

const (
	oldestFirst order = iota
	newestFirst
	lowestFirst
)

// A queue is a queue, a stack or a binary heap, so that one search can use any of them.
type queue struct {
	value.Header
	order order
	line  []Value // of a queue or a stack, the oldest first
	heap  heap
	key   Value // of a heap
}

func (q *queue) length() int { return len(q.line) + len(q.heap.entries) }

func (*queue) TypeName() string { return "QUEUE" }

// PrintedForm is how the printer shows a queue.
func (q *queue) PrintedForm(bool) string {
	return fmt.Sprintf("#<%s of %d>", [...]string{"QUEUE", "STACK", "HEAP"}[q.order], q.length())
}

func mustQueue(v Value) *queue {
	q, ok := value.As[*queue](v)
	if !ok {
		panic(value.TypeError(v, "(satisfies queue-p)").Needs("a queue, a stack or a heap"))
	}
	return q
}

func installQueues(in *machine.Interp) {
	// longest is the most that a queue has held during the present SOLVE.
	longest := in.DefineVariable("%*longest-queue*", "", value.Fixnum(0))
	measured := func(q *queue) Value {
		longest.Binding = value.Fixnum(max(q.length(), value.MustFixnum(longest.Binding)))
		return value.Of(q)
	}
	in.Define("(make-queue)", `Return an empty queue, from which the oldest item leaves first.
  (dequeue (enqueue-all '(a b c) (make-queue))) => A`,
		func() Value { return value.Of(&queue{order: oldestFirst}) })
	in.Define("(make-stack)", `Return an empty queue from which the newest item leaves first.
  (dequeue (enqueue 'b (enqueue 'a (make-stack)))) => B`,
		func() Value { return value.Of(&queue{order: newestFirst}) })
	in.Define("(make-heap &optional key)", `Return an empty queue from which the lowest item leaves first, and the newest among equals.
KEY is a function that gives an item's number. It is called once for each item.
  (dequeue (enqueue-all '("pear" "fig" "apple") (make-heap #'length))) => "fig"`,
		func(key Value) Value {
			q := &queue{order: lowestFirst}
			if key.IsTrue() {
				q.key = in.Function(key).Value()
			}
			return value.Of(q)
		})
	in.Define("(enqueue item queue)", `Add ITEM to QUEUE, which may be a stack or a heap. Return QUEUE.
  (queue-length (enqueue 'a (make-queue))) => 1`, func(item, v Value) Value {
		q := mustQueue(v)
		q.add(in, item)
		return measured(q)
	})
	in.Define("(enqueue-all items queue)", `Add the list ITEMS to QUEUE so that, other things being equal, they leave in that order. Return QUEUE.
  (dequeue (enqueue-all '(a b c) (make-stack))) => A`, func(list, v Value) Value {
		q, items := mustQueue(v), slices.AppendSeq(make([]Value, 0, 8), value.Elements(list))
		if q.order != oldestFirst {
			slices.Reverse(items)
		}
		for _, item := range items {
			q.add(in, item)
		}
		return measured(q)
	})
	in.Define("(dequeue queue)", `Remove the next item from QUEUE and return it, or NIL if there is none.
  (dequeue (enqueue-all '(3 1 2) (make-heap))) => 1`, func(q Value) Value { return mustQueue(q).remove() })
	in.Define("(queue-empty-p queue)", `Return true if QUEUE holds nothing.
  (queue-empty-p (make-stack)) => T`, func(q Value) bool { return mustQueue(q).length() == 0 })
	in.Define("(queue-length queue)", `Return the number of items in QUEUE.
  (queue-length (enqueue-all '(a b) (make-queue))) => 2`, func(q Value) Value { return value.Fixnum(mustQueue(q).length()) })
	in.Define("(queue-p object)", `Return true if OBJECT is a queue, a stack or a heap.
  (queue-p (make-heap)) => T`, func(object Value) bool { _, ok := value.As[*queue](object); return ok })
}

func (q *queue) add(in *machine.Interp, item Value) {
	if q.order != lowestFirst {
		q.line = append(q.line, item)
		return
	}
	priority := item
	if !q.key.IsNil() {
		priority = in.Call(q.key, item)
	}
	if !numbers.IsReal(priority) {
		panic(value.TypeError(priority, "real").Needs("a number to order the heap by").
			Hinting("give MAKE-HEAP a function that returns a number for each item"))
	}
	q.heap.push(item, priority)
}

func (q *queue) remove() (item Value) {
	switch last := q.length() - 1; {
	case last < 0:
	case q.order == oldestFirst:
		if cap(q.line)%prefetched == 0 && last > prefetched*prefetched {
			prefetch(q.line[:prefetched])
		}
		item, q.line[0], q.line = q.line[0], value.Nil, q.line[1:]
	case q.order == newestFirst:
		item, q.line[last], q.line = q.line[last], value.Nil, q.line[:last]
	default:
		item = q.heap.pop()
	}
	return item
}

const prefetched = 16

// prefetch reads the nearest parts of the items that leave next: a node's first slot is its state. What has
// waited in a long queue has left the cache, and reading breadth first lets those misses overlap.
func prefetch(items []Value) {
	parts := append(make([]Value, 0, 16*prefetched), items...)
	for i := 0; i < len(parts) && len(parts)+2 <= cap(parts); i++ {
		if c, ok := parts[i].AsCons(); ok {
			parts = append(parts, c.Car, c.Cdr)
		} else if s, ok := parts[i].AsStruct(); ok && len(s.Slots()) > 0 {
			parts = append(parts, *s.Slot(0))
		}
	}
}

// A queue is a copier.Container, so that a test can give one to a submission.

func (q *queue) Empty() value.Object { return &queue{order: q.order} }

func (q *queue) Parts() []Value {
	parts := append([]Value{q.key, value.Fixnum(q.heap.serial)}, q.line...)
	for _, entry := range q.heap.entries {
		parts = append(parts, entry.item, entry.priority, value.Fixnum(entry.serial))
	}
	return parts
}

func (q *queue) Fill(parts []Value) {
	q.key, q.line, q.heap = parts[0], nil, heap{serial: parts[1].KnownFixnum()}
	if q.order != lowestFirst {
		q.line = slices.Clone(parts[2:])
		return
	}
	for entry := range slices.Chunk(parts[2:], 3) {
		q.heap.entries = append(q.heap.entries, ranked{entry[0], entry[1], entry[2].KnownFixnum()})
	}
}
