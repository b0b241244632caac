package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/lisp/streams"
)

// An album writes the pictures that a flag asks for.
type album struct {
	name    string
	format  picture.Format
	numbers map[*games.Entry]int
}

// newAlbum returns nil if there is no name.
func newAlbum(flag, name string) (*album, error) {
	if name == "" {
		return nil, nil
	}
	format, err := picture.FormatOf(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &album{name: name, format: format, numbers: map[*games.Entry]int{}}, nil
}

// number counts malformed puzzles too, so that mending one renames no other's picture.
func (b *album) number(entries []entry) {
	for _, e := range entries {
		if e.Entry != nil {
			b.numbers[e.Entry] = len(b.numbers) + 1
		}
	}
}

// filename gives each of several puzzles a number, as in x-07.svg.
func (b *album) filename(p *games.Entry) string {
	if len(b.numbers) <= 1 {
		return b.name
	}
	extension, digits := filepath.Ext(b.name), len(strconv.Itoa(len(b.numbers)))
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(b.name, extension), digits, b.numbers[p], extension)
}

func (b *album) save(ctx context.Context, p *games.Entry, figure picture.Figure) error {
	return streams.WriteFreely(b.filename(p), func(w io.Writer) error { return picture.Write(ctx, w, figure, b.format) })
}
