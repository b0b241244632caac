package terminal

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// complete answers Tab: it completes the name or the file name before the cursor, or indents the line.
// Between the arguments of a call, it shows what the operator takes.
func (n *entry) complete() {
	if start, _ := n.lineAt(n.cursor); isBlank(string(n.text[start:n.cursor])) {
		n.indent()
		return
	}
	before := string(n.text[:n.cursor])
	switch c := n.config.Complete(string(n.text), len(before)); {
	case c.InString:
		folder, name := filepath.Split(before[c.Start:])
		n.offer(name, filesIn(folder, name))
	case c.Signature != "":
		n.choices = []string{c.Signature}
	default:
		n.offer(before[c.Start:], c.Names)
	}
}

// filesIn returns the names in a folder that start with prefix, in any letter case if
// none does exactly. They are written as in a Lisp string, and a folder's ends in a slash.
func filesIn(folder, prefix string) []string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(folder, "~/") {
		folder = home + folder[1:]
	}
	files, _ := os.ReadDir(cmp.Or(folder, "."))
	var exact, loose []string
	for _, file := range files {
		name := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(file.Name())
		isHidden := prefix == "" && name[0] == '.'
		if isHidden || name != plainText(name) || !strings.HasPrefix(strings.ToLower(name), strings.ToLower(prefix)) {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, file.Name())); err == nil && info.IsDir() {
			name += "/"
		}
		if loose = append(loose, name); strings.HasPrefix(name, prefix) {
			exact = append(exact, name)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return loose
}

// offer extends what was typed as far as the candidates agree, and lists them if there are several.
func (n *entry) offer(typed string, candidates []string) {
	slices.Sort(candidates)
	if candidates = slices.Compact(candidates); len(candidates) == 0 {
		return
	}
	first, last := []rune(candidates[0]), []rune(candidates[len(candidates)-1])
	shared := 0
	for shared < min(len(first), len(last)) && first[shared] == last[shared] {
		shared++
	}
	if length := len([]rune(typed)); shared >= length {
		n.replace(n.cursor-length, n.cursor, string(first[:shared]))
	}
	if len(candidates) > 1 {
		n.choices = candidates
	}
}

// columns lays names out in a few rows, and counts those that do not fit.
func columns(names []string, width int) (rows []string) {
	const mostRows, gap = 8, 2
	widest := 0
	for _, name := range names {
		widest = max(widest, runewidth.StringWidth(name))
	}
	perRow := max((width+gap)/(widest+gap), 1)
	for some := range slices.Chunk(names, perRow) {
		if len(rows) == mostRows {
			return append(rows, fmt.Sprintf("and %d more", len(names)-mostRows*perRow))
		}
		var row strings.Builder
		for _, name := range some {
			row.WriteString(runewidth.FillRight(name, widest+gap))
		}
		rows = append(rows, strings.TrimRight(row.String(), " "))
	}
	return rows
}
