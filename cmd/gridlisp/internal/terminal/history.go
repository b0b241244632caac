package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/chzyer/readline"

	"gridlisp/builtins/lisp/streams"
)

const (
	historyLimit = 1000
	// longestSaved keeps pasted programs from swelling the file.
	longestSaved = 32 << 10
)

// A historyFile has an entry on each line, as a JSON string. Other lines are skipped,
// which leaves room for later formats. Sessions share the file by appending to it.
type historyFile struct {
	path   string
	last   string
	broken bool
}

// load returns the newest entries, oldest first. It shortens a file that has grown long.
func (h *historyFile) load() (entries []string) {
	data, _ := os.ReadFile(h.path) // add reports what is wrong with the file
	lines := strings.SplitAfter(string(data), "\n")
	if len(lines) > 2*historyLimit {
		lines = lines[len(lines)-historyLimit-1:]
		streams.WriteFreely(h.path, streams.Text(strings.Join(lines, ""))) // if that fails, it stays long
	}
	for _, line := range lines {
		var entry string
		if json.Unmarshal([]byte(line), &entry) == nil && !isBlank(plainText(entry)) {
			entries, h.last = append(entries, plainText(entry)), entry
		}
	}
	return entries[max(len(entries)-historyLimit, 0):]
}

// add saves an entry. Only the first failure is reported.
func (h *historyFile) add(entry string) error {
	entry = trimEntry(entry)
	if h.path == "" || h.broken || entry == "" || entry == h.last || len(entry) > longestSaved {
		return nil
	}
	err := h.append(entry)
	h.last, h.broken = entry, err != nil
	return err
}

func (h *historyFile) append(entry string) error {
	if err := os.MkdirAll(filepath.Dir(h.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(h.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	var line bytes.Buffer
	if endsTorn(file) {
		line.WriteByte('\n')
	}
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	encoder.Encode(entry)
	_, err = line.WriteTo(file)
	return errors.Join(err, file.Close())
}

// endsTorn reports whether the last line lacks its end, as after a crash or a full disk.
func endsTorn(file *os.File) bool {
	last := []byte{'\n'}
	if info, err := file.Stat(); err == nil {
		file.ReadAt(last, info.Size()-1)
	}
	return last[0] != '\n'
}

// trimEntry drops the empty lines around an entry. A final space may be part of #\Space.
func trimEntry(text string) string {
	if isBlank(text) {
		return ""
	}
	return strings.Trim(text, "\n")
}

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
