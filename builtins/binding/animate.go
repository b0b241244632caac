package binding

import (
	"fmt"
	"strings"
	"time"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Left to itself, an animation takes no longer than wholeTime, and skips steps if it must.
const (
	wholeTime  = 12 * time.Second
	usualPause = 120 * time.Millisecond
	mostFrames = 400
)

const eraseLine, eraseBelow = "\x1b[K", "\x1b[J"

// animate draws each frame over the one before, and leaves what SHOW would have drawn.
func animate(in *machine.Interp, scene picture.Scene, delay Value) {
	frames := min(scene.Steps()+1, mostFrames)
	pause := value.Single(float32(min(usualPause, wholeTime/time.Duration(frames)).Seconds()))
	if delay.IsTrue() {
		if !delay.IsNumber() || numbers.ToFloat64(delay) < 0 {
			panic(value.TypeError(delay, "(real 0)").Needs("a DELAY of 0 seconds or more"))
		}
		frames, pause = scene.Steps()+1, delay
	}
	out := streams.Output(in, value.Missing)
	if !styleOf(in, out).Redraw || in.Config.Restricted || frames == 1 {
		show(in, out, scene, true)
		return
	}
	freshLine(out)
	rewind := ""
	redraw := func(taken int, style picture.Style) {
		text := string(picture.AppendText(nil, scene, taken, style))
		out.WriteString(rewind + eraseLine + strings.ReplaceAll(text, "\n", "\n"+eraseLine) + eraseBelow)
		streams.ResetColumn(in)
		rewind = fmt.Sprintf("\r\x1b[%dA", strings.Count(text, "\n"))
	}
	for _, taken := range picture.Frames(scene, frames) {
		// The cursor cannot go back above the screen, and takes a row itself.
		style := styleOf(in, out)
		style.Crop, style.Rows = true, style.Rows-1
		redraw(taken, style)
		in.CallLibrary("sleep", pause)
	}
	redraw(picture.Whole, styleOf(in, out))
}
