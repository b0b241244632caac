package course

import (
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/marking"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// findLevels marks the games, and gives each file of levels the game that reads most of it. Of two that read as
// much, it takes one that the file's name mentions, then one in its folder, and a built-in game last.
func findLevels(ctx context.Context, files []*File) {
	candidates := slices.Clone(files)
	for _, name := range []string{"maze", "sokoban", "rafts", "pegs"} {
		candidates = append(candidates, &File{Name: "examples/" + name + ".lisp", path: name, text: "(defgame"})
	}
	best := map[*File][]int{}
	for _, f := range files {
		if !f.isLisp() && !proseName.MatchString(f.Name) && !pictureName.MatchString(f.Name) {
			builtIn, _ := puzzlefile.Parse(f.text, text.Options{})
			if best[f] = []int{sound(builtIn), 2}; sound(builtIn) > 0 { // as in the page, a game must read more than this
				f.Kind = "levels"
			}
		}
	}
	count := map[bool]int{true: 1}
	for _, source := range candidates {
		for _, game := range source.games(ctx) {
			if source.Kind == "other" {
				source.Kind = "game"
			}
			for f := range best {
				claim := []int{sound(binding.Game{Legend: &game.Legend}.Entries(f.text)),
					count[strings.Contains(strings.ToLower(f.Name), game.Name)], count[path.Dir(f.Name) == path.Dir(source.Name)]}
				if slices.Compare(claim, best[f]) > 0 {
					best[f], f.Kind, f.Game, f.Rules = claim, "levels", game.Name, source.Name
				}
			}
		}
	}
}

func sound(entries []grid.Entry) int {
	return len(slices.DeleteFunc(slices.Clone(entries), func(e grid.Entry) bool { return e.Err != nil }))
}

func (f *File) games(ctx context.Context) []*levels.Game {
	if f.Kind == "lesson" || !strings.Contains(strings.ToLower(f.text), "(defgame") {
		return nil
	}
	in := session.NewForLint(machine.Config{Root: filepath.Dir(f.path)}).Interp
	ctx, cancel := context.WithTimeout(ctx, marking.DefaultTimeout)
	defer cancel()
	in.Run(ctx, func() { syntax.Load(in, f.path) }) // what follows the game may fail here, for want of a user
	return levels.Games(in)
}
