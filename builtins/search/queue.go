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
	items []Value

	// Only a heap has these.
	key    Value
	ranks  []rank // of the items
	serial int
}

// A rank is an item's priority, and when it came, to settle ties.
type rank struct {
	priority Value
	serial   int
}

func (*queue) TypeName() string { return "QUEUE" }

// PrintedForm is how the printer shows a queue.
func (q *queue) PrintedForm(bool) string {
	return fmt.Sprintf("#<%s of %d>", [...]string{"QUEUE", "STACK", "HEAP"}[q.order], len(q.items))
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
	enqueue := func(item Value, q *queue) {
		q.add(in, item)
		if len(q.items) > value.MustFixnum(longest.Binding) {
			longest.Binding = value.Fixnum(len(q.items))
		}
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
  (queue-length (enqueue 'a (make-queue))) => 1`, func(item, q Value) Value {
		enqueue(item, mustQueue(q))
		return q
	})
	in.Define("(enqueue-all items queue)", `Add the list ITEMS to QUEUE so that, other things being equal, they leave in that order. Return QUEUE.
  (dequeue (enqueue-all '(a b c) (make-stack))) => A`, func(list, v Value) Value {
		q, items := mustQueue(v), value.Slice(list)
		if q.order != oldestFirst {
			slices.Reverse(items)
		}
		for _, item := range items {
			enqueue(item, q)
		}
		return v
	})
	in.Define("(dequeue queue)", `Remove the next item from QUEUE and return it, or NIL if there is none.
  (dequeue (enqueue-all '(3 1 2) (make-heap))) => 1`, func(q Value) Value { return mustQueue(q).remove() })
	in.Define("(queue-empty-p queue)", `Return true if QUEUE holds nothing.
  (queue-empty-p (make-stack)) => T`, func(q Value) bool { return len(mustQueue(q).items) == 0 })
	in.Define("(queue-length queue)", `Return the number of items in QUEUE.
  (queue-length (enqueue-all '(a b) (make-queue))) => 2`, func(q Value) Value { return value.Fixnum(len(mustQueue(q).items)) })
	in.Define("(queue-p object)", `Return true if OBJECT is a queue, a stack or a heap.
  (queue-p (make-heap)) => T`, func(object Value) bool { _, ok := value.As[*queue](object); return ok })
}

func (q *queue) add(in *machine.Interp, item Value) {
	if q.order != lowestFirst {
		q.items = append(q.items, item)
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
	q.serial++
	q.items, q.ranks = append(q.items, item), append(q.ranks, rank{priority, q.serial})
	for i := len(q.items) - 1; i > 0 && q.precedes(i, (i-1)/2); i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

func (q *queue) remove() (item Value) {
	last := len(q.items) - 1
	switch {
	case last < 0:
		return value.Nil
	case q.order == oldestFirst:
		item, q.items[0], q.items = q.items[0], value.Nil, q.items[1:]
		return item
	case q.order == lowestFirst:
		q.swap(0, last)
		q.ranks = q.ranks[:last]
		q.siftDown()
	}
	item, q.items[last], q.items = q.items[last], value.Nil, q.items[:last]
	return item
}

func (q *queue) siftDown() {
	for parent, child := 0, 1; child < len(q.ranks); parent, child = child, 2*child+1 {
		if child+1 < len(q.ranks) && q.precedes(child+1, child) {
			child++
		}
		if !q.precedes(child, parent) {
			return
		}
		q.swap(child, parent)
	}
}

func (q *queue) precedes(i, j int) bool {
	order := numbers.Compare(q.ranks[i].priority, q.ranks[j].priority)
	return order < 0 || order == 0 && q.ranks[i].serial > q.ranks[j].serial
}

func (q *queue) swap(i, j int) {
	q.items[i], q.items[j] = q.items[j], q.items[i]
	q.ranks[i], q.ranks[j] = q.ranks[j], q.ranks[i]
}
