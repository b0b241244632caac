package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/puzzlefile"
)

// SetGames gives the editor the games that the visitor has defined, the newest first.
func (b *Editor) SetGames(games []binding.Game) {
	b.lock.Lock()
	defer b.lock.Unlock()
	if !slices.EqualFunc(games, b.finder.games, func(a, b binding.Game) bool { return a.Legend == b.Legend }) {
		if len(games) > 0 && b.finder.game.Legend != nil && games[0].Name != b.finder.game.Name {
			b.finder.game = binding.Game{} // of two games that read a text as well, the newer is meant
		}
		b.finder.games, b.finder.puzzles = games, nil
	}
}

// readRows reads a text file as the built-in puzzles, or as the levels of whichever game makes more of it.
// A slip does not change the game.
func (f *finder) readRows() {
	sound := func(entries []grid.Entry) int {
		return len(slices.DeleteFunc(slices.Clone(entries), func(e grid.Entry) bool { return e.Err != nil }))
	}
	before := f.game
	f.game = binding.Game{}
	f.entries, _ = puzzlefile.Parse(f.source.Text, f.source.Options)
	for _, game := range f.games {
		entries := game.Entries(f.source.Text)
		isAsBefore := before.Legend != nil && before.Name == game.Name && len(entries) > 0
		if more := sound(entries) - sound(f.entries); more > 0 || more == 0 && isAsBefore {
			f.game, f.entries = game, entries
		}
	}
}

// inRows returns the puzzle of a text file whose title or rows start at the cursor's line, or last before it.
func (f *finder) inRows(cursor int) *textPuzzle {
	if len(f.entries) == 0 {
		return nil
	}
	lines := strings.Split(f.source.Text, "\n")
	rowsAt := func(i int) int { return min(max(f.entries[i].Line-1, 0), len(lines)-1) }
	titleAt := func(i int) int {
		for line := rowsAt(i) - 1; line > rowsAt(i-1) && f.entries[i].Name != ""; line-- {
			if strings.Contains(lines[line], f.entries[i].Name) {
				return line
			}
		}
		return rowsAt(i)
	}
	cursorLine, index := strings.Count(f.source.Text[:max(cursor, 0)], "\n"), 0
	for index+1 < len(f.entries) && titleAt(index+1) <= cursorLine {
		index++
	}
	entry, first, last := f.entries[index], rowsAt(index), len(lines)
	if index+1 < len(f.entries) {
		last = max(titleAt(index+1), first+1)
	}
	from, keywords := len(strings.Join(lines[:first], "\n"))+min(first, 1), fmt.Sprint(" :number ", index+1)
	if f.game.Legend != nil {
		keywords += " :game '" + f.game.Name
	}
	d := &textPuzzle{
		title:    cmp.Or(entry.Name, fmt.Sprintf("Puzzle %d of %d", index+1, len(f.entries))),
		code:     "(first " + f.source.LoadingForm(keywords) + ")",
		identity: identity{strings.TrimRight(strings.Join(lines[first:last], "\n"), "\n"), f.game.Legend},
		puzzle:   entry.Puzzle,
	}
	if d.whole = (Range{from, from + len(d.identity.text)}); entry.Err != nil {
		d.fault = entry.Err.Error()
	} else {
		d.takeRows(lines[first:], from, "")
	}
	return d
}
