package reader

import "strings"

// Incomplete reports whether text stops in the middle of a form, so that a
// prompt should ask for another line. Text with a mistake in it is complete:
// reading it reports the mistake.
func Incomplete(text string) bool { return leftOpen(text) != "" }

// Lines does what Incomplete does a line at a time, without going over the earlier lines again.
type Lines struct {
	open       string // a short text that leaves as much open as the lines so far
	outerLists int    // but for this many outer lists, which the last line could not have closed
}

// Add takes the next line, and reports whether it leaves no form open.
func (l *Lines) Add(line string) (whole bool) {
	before, rest, _ := strings.Cut(l.open, "(")
	inner := strings.TrimLeft(rest, "(")
	lists := l.outerLists + len(l.open) - len(before) - len(inner)
	shown := min(lists, strings.Count(line, ")")+1)
	l.open, l.outerLists = leftOpen(before+strings.Repeat("(", shown)+inner+line), lists-shown
	if l.open == "" {
		l.outerLists = 0
	}
	return l.open == ""
}

// leftOpen returns a short text that needs the same things to finish it.
func leftOpen(text string) string {
	tree := Parse(text)
	if tree.IsWrong {
		return ""
	}
	lists, awaited := tree.OpenLists(), 0 // forms that the prefixes outside the lists still need
	for _, n := range tree.Nodes {
		awaited = max(awaited, 1)
		for _, prefix := range n.Prefixes {
			if prefix.Value == "#+" || prefix.Value == "#-" {
				awaited++
			}
		}
		if n.Open != nil || n.Atom != nil {
			awaited--
		}
	}
	open := strings.Repeat("(", len(lists))
	if tree.Awaited == "|#" {
		comment := tree.Comments[len(tree.Comments)-1].Value
		open += strings.Repeat("#| ", max(strings.Count(comment, "#|")-strings.Count(comment, "|#"), 1))
	} else {
		open += tree.Awaited
	}
	if len(lists) == 0 && awaited > 0 && (tree.Awaited == "" || tree.Awaited == "|#") {
		return strings.Repeat("#+", awaited-1) + "'" + open
	}
	return strings.Repeat("#+", awaited) + open
}
