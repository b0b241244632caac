package teaching

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"gridlisp/interp/value"
)

// A cons is drawn as a box of two halves. The CDR's arrow goes right and the CAR's
// goes down; a slash is NIL. A cons that is reached twice is drawn once, and numbered.
//
//	[o|o]--->[o|/]
//	 |        |
//	 A        B

const (
	mostConses = 100 // what lies beyond them is drawn as "..."
	boxWidth   = len("[o|o]")
	leastStep  = len("[o|o]--->")
)

type diagram struct {
	label   func(atom Value) string
	visits  map[Value]int // how many arrows lead to each cons that will be drawn
	numbers map[Value]int // of the shared conses drawn so far
}

func drawConses(object Value, label func(atom Value) string) []string {
	d := diagram{label, map[Value]int{}, map[Value]int{}}
	d.count(object)
	return d.draw(object)
}

func (d diagram) count(v Value) {
	if !v.IsCons() || d.visits[v] == 0 && len(d.visits) == mostConses {
		return
	}
	if d.visits[v]++; d.visits[v] == 1 {
		d.count(value.Car(v))
		d.count(value.Cdr(v))
	}
}

// text returns what stands for an object that gets no box here.
func (d diagram) text(v Value) (string, bool) {
	switch {
	case !v.IsCons():
		return d.label(v), true
	case d.visits[v] == 0:
		return "...", true
	case d.numbers[v] > 0:
		return fmt.Sprintf("#%d#", d.numbers[v]), true
	}
	return "", false
}

// draw returns the lines of an object's picture, which starts at its top left.
func (d diagram) draw(v Value) []string {
	if text, ok := d.text(v); ok {
		return []string{text}
	}
	number := ""
	if d.visits[v] > 1 {
		d.numbers[v] = len(d.numbers) + 1
		number = fmt.Sprintf("#%d=", d.numbers[v])
	}
	car, cdr := value.Car(v), value.Cdr(v)
	lines := []string{number + "[" + half(car) + "|" + half(cdr) + "]"}
	if !car.IsNil() {
		margin := strings.Repeat(" ", len(number))
		lines = append(lines, margin+" |")
		below := d.draw(car)
		if !strings.HasPrefix(below[0], "[") {
			margin += " "
		}
		for _, line := range below {
			lines = append(lines, margin+line)
		}
	}
	if cdr.IsNil() {
		return lines
	}
	return beside(lines, d.draw(cdr))
}

func half(v Value) string {
	if v.IsNil() {
		return "/"
	}
	return "o"
}

// beside puts a picture to the right of a box and what hangs from it, with an arrow between them.
func beside(left, right []string) []string {
	const gap = 2
	step := len(left[0]) - boxWidth + leastStep
	for _, line := range left[:min(len(left), len(right))] {
		step = max(step, runewidth.StringWidth(line)+gap)
	}
	left[0] += strings.Repeat("-", step-len(left[0])-1) + ">"
	for i, line := range right {
		if i == len(left) {
			left = append(left, "")
		}
		left[i] = runewidth.FillRight(left[i], step) + line
	}
	return left
}
