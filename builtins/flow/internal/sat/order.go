package sat

// order is a heap of variables, with the one most involved in recent conflicts on top.
// Invariant: every open variable is in the heap.
type order struct {
	heap     []int32
	place    []int32   // by variable: its index in heap plus 1, or 0 if it is absent
	activity []float64 // by variable
	reward   float64   // what a conflict adds to activity; it grows, which makes old conflicts fade
}

func newOrder(variables int) order {
	return order{make([]int32, 0, variables), make([]int32, variables), make([]float64, variables), 1}
}

func (o *order) before(a, b int32) bool {
	return o.activity[a] > o.activity[b] || o.activity[a] == o.activity[b] && a < b
}

func (o *order) insert(v int32) {
	if o.place[v] == 0 {
		o.heap = append(o.heap, v)
		o.rise(v, len(o.heap)-1)
	}
}

// bump makes v as much more active as the given number of conflicts would.
func (o *order) bump(v int32, conflicts float64) {
	o.activity[v] += float64(conflicts * o.reward) // the conversion forbids a fused multiply-add, which not all machines have
	if o.place[v] != 0 {
		o.rise(v, int(o.place[v]-1))
	}
}

func (o *order) decay() {
	const fade, ceiling = 0.92, 1e100
	if o.reward /= fade; o.reward > ceiling {
		o.reward /= ceiling
		for v := range o.activity {
			o.activity[v] /= ceiling
		}
	}
}

func (o *order) put(v int32, i int) { o.heap[i], o.place[v] = v, int32(i+1) }

// rise puts v at index i or above.
func (o *order) rise(v int32, i int) {
	for ; i > 0 && o.before(v, o.heap[(i-1)/2]); i = (i - 1) / 2 {
		o.put(o.heap[(i-1)/2], i)
	}
	o.put(v, i)
}

func (o *order) pop() int32 {
	n := len(o.heap) - 1
	top, last := o.heap[0], o.heap[n]
	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && o.before(o.heap[child+1], o.heap[child]) {
			child++
		}
		if !o.before(o.heap[child], last) {
			break
		}
		o.put(o.heap[child], i)
	}
	o.put(last, i)
	o.heap, o.place[top] = o.heap[:n], 0
	return top
}
