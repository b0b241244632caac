package numbers

// twister is Matsumoto and Nishimura's generator MT19937. Copying it copies its future.
type twister struct {
	words [624]uint32
	next  int
	// seed fills words at the first draw, so a generator that is never used costs nothing.
	seed   uint32
	filled bool
}

// standardSeed is the seed of the generator's authors, and of SBCL's first random state.
const standardSeed = 5489

const twistMatrix = 0x9908B0DF

// draw returns 32 random bits.
func (t *twister) draw() uint32 {
	if !t.filled {
		t.fill()
	}
	if t.next == len(t.words) {
		t.twist()
	}
	y := t.words[t.next]
	t.next++
	y ^= y >> 11
	y ^= y << 7 & 0x9D2C5680
	y ^= y << 15 & 0xEFC60000
	return y ^ y>>18
}

func (t *twister) fill() {
	word := t.seed
	for i := range t.words {
		t.words[i] = word
		word = 1812433253*(word^word>>30) + uint32(i+1)
	}
	t.next, t.filled = len(t.words), true
}

func (t *twister) twist() {
	const n, offset, top = len(t.words), 397, 1 << 31
	for i := range n {
		y := t.words[i]&top | t.words[(i+1)%n]&^top
		t.words[i] = t.words[(i+offset)%n] ^ y>>1 ^ y&1*twistMatrix
	}
	t.next = 0
}
