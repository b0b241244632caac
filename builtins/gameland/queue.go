package gameland

// A bucketQueue is a priority queue for small priorities. Among equals, the newest comes first.
type bucketQueue[T any] struct {
	buckets [][]T
	lowest  int // no bucket below this holds anything
	size    int
}

func (q *bucketQueue[T]) push(priority int, item T) {
	for len(q.buckets) <= priority {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[priority] = append(q.buckets[priority], item)
	q.lowest = min(q.lowest, priority)
	q.size++
}

// pop removes an item of the lowest priority. The queue must not be empty.
func (q *bucketQueue[T]) pop() (priority int, item T) {
	for len(q.buckets[q.lowest]) == 0 {
		q.buckets[q.lowest] = nil
		q.lowest++
	}
	bucket := q.buckets[q.lowest]
	q.buckets[q.lowest] = bucket[:len(bucket)-1]
	q.size--
	return q.lowest, bucket[len(bucket)-1]
}
