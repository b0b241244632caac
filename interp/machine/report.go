package machine

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Error is a Lisp error that no handler took.
type Error struct {
	Message   string
	Hint      string
	Place     Place // the innermost place in the user's code
	Calls     []Call
	Condition Value // NIL if things were too broken to make one

	kept []Activation
}

// Call is a line of a backtrace. They run from the innermost call outward.
type Call struct {
	Form    string // the function's name and arguments, as in "(INNER 42)"
	Place   Place  // where it was called
	Skipped int    // how many calls are left out before this one
	Tail    Tail
}

// Stopped is the error of a Run whose context has ended. It reads as its cause, and wraps that.
type Stopped struct {
	Cause error
	// Where has the cause as its message, with the place and the calls that the program had got to.
	Where *Error
}

func (s *Stopped) Error() string { return s.Cause.Error() }
func (s *Stopped) Unwrap() error { return s.Cause }

func (e *Error) Error() string {
	if e.Place.Line == 0 {
		return e.Message
	}
	return e.Place.String() + ": " + e.Message
}

// KeptCalls returns copies of the innermost calls of an Error or a Stopped, if there was a Debugger.
func KeptCalls(err error) (*Error, []Activation) {
	if s, ok := errors.AsType[*Stopped](err); ok {
		return s.Where, s.Where.kept
	} else if e, ok := errors.AsType[*Error](err); ok {
		return e, e.kept
	}
	return nil, nil
}

// Report returns the text of any error, with Error.Report in place of an Error or a Stopped within it.
func Report(err error, colour bool) string {
	text := Visible(err.Error())
	if e, ok := errors.AsType[*Error](err); ok {
		text = strings.Replace(text, Visible(e.Error()), e.Report(colour), 1)
	} else if s, ok := errors.AsType[*Stopped](err); ok && s.Where.Place.Line > 0 {
		where := *s.Where
		where.Message = text
		text = where.Report(colour)
	}
	return strings.TrimSuffix(text, "\n") + "\n"
}

// Remark returns what follows the call on its line: its place, and any word on tail calls.
func (c Call) Remark() (remark string) {
	if c.Place.Line > 0 {
		remark = "  " + c.Place.String()
	}
	return remark + [...]string{Replaced: "  (ended by a tail call)", LeftOut: "  (tail calls left out)"}[c.Tail]
}

// Report lays the error out for a person: its place and message, the line with a
// caret under the form at fault, the calls that led there, and any hint.
func (e *Error) Report(colour bool) string {
	paint := func(style, text string) string {
		if text = Visible(text); !colour {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	const red, cyan, faint = "1;31", "36", "2"
	var report strings.Builder
	if e.Place.Line == 0 {
		report.WriteString("error: ")
	} else {
		report.WriteString(Visible(e.Place.String()) + ": ")
	}
	report.WriteString(paint(red, e.Message) + "\n")
	if line, indent := e.Place.excerpt(); line != "" {
		fmt.Fprintf(&report, "  %s\n  %*s%s\n", line, indent, "", paint(red, "^"))
	}
	for _, call := range e.Calls {
		if call.Skipped > 0 {
			fmt.Fprintf(&report, "  ... %d more calls ...\n", call.Skipped)
		}
		report.WriteString("  in " + Visible(call.Form))
		if remark := call.Remark(); remark != "" {
			report.WriteString(paint(faint, remark))
		}
		report.WriteString("\n")
	}
	if e.Hint != "" {
		report.WriteString(paint(cyan, "hint: "+e.Hint) + "\n")
	}
	return report.String()
}

// excerpt returns the part of the line around the column, and how far along the column lies on screen.
func (p Place) excerpt() (line string, indent int) {
	const before, after = 50, 100
	text := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, p.Text))
	at := min(max(p.Column-1, 0), len(text))
	left, right := string(text[:at]), string(text[at:])
	if at > after {
		left = "... " + string(text[at-before:at])
	}
	if len(text)-at > after {
		right = string(text[at:at+after]) + " ..."
	}
	return left + right, runewidth.StringWidth(left)
}
