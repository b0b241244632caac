package games

import "strings"

// Title returns the puzzle's name, unless that is only the name of a variable.
func (p Entry) Title() string { return p.origin().title }

// restoreTitles names each grid that Definitions has written by the comment that it put above it.
func restoreTitles(found []Entry, file, source string) {
	lines := strings.Split(source, "\n")
	for _, p := range found {
		if p.File != file || p.Line < 2 || p.Line > len(lines) || !strings.HasPrefix(strings.ToLower(p.Name), "*grid-") {
			continue
		}
		if title, ok := strings.CutPrefix(lines[p.Line-2], ";; "); ok {
			p.Name, p.written.name, p.written.title = title, title, title
		}
	}
}
