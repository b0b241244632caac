package terminal

import (
	"strings"

	"github.com/chzyer/readline"
)

// A search is readline's search of the history, as far as it must be shown and undone.
type search struct {
	sought []rune
	before buffer
}

func (n *entry) startSearch() {
	n.search = &search{before: n.buffer}
	n.engine.remember()
	n.engine.press(readline.CharBckSearch)
}

// searchWith reports whether a key belongs to the search. Any other key ends it.
func (n *entry) searchWith(k key) bool {
	s := n.search
	switch {
	case k.code == readline.CharBell || k.code == readline.CharInterrupt:
		n.buffer, n.search = s.before, nil
		n.engine.remember()
		return true
	case k.code == readline.CharBackspace:
		s.sought = s.sought[:max(len(s.sought)-1, 0)]
	case isText(k.code):
		s.sought = append(s.sought, k.code)
	case k.code != readline.CharBckSearch:
		n.search, n.cursor = nil, len(n.text)
		return false
	}
	n.buffer = n.engine.press(k.code)
	return true
}

func (s *search) describe(found []rune) string {
	if !strings.Contains(strings.ToLower(string(found)), strings.ToLower(string(s.sought))) {
		return "not in the history: " + string(s.sought)
	}
	return "search the history: " + string(s.sought)
}
