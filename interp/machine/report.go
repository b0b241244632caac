package machine

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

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
		if call.Place.Line > 0 {
			report.WriteString("  " + paint(faint, call.Place.String()))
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
