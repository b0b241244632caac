package puzzles

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/lisp/streams"
)

// A PictureFiles writes the pictures that a flag asks for.
type PictureFiles struct {
	Name    string
	format  picture.Format
	numbers map[*binding.Entry]int
}

// NewPictureFiles returns nil if there is no name.
func NewPictureFiles(flag, name string) (*PictureFiles, error) {
	if name == "" {
		return nil, nil
	}
	format, err := picture.FormatOf(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &PictureFiles{Name: name, format: format, numbers: map[*binding.Entry]int{}}, nil
}

// Number counts malformed puzzles too, so that mending one renames no other's picture.
func (b *PictureFiles) Number(entries []Input) {
	for _, e := range entries {
		if b != nil && e.Entry != nil {
			b.numbers[e.Entry] = len(b.numbers) + 1
		}
	}
}

// Save gives each of several puzzles a number, as in x-07.svg.
func (b *PictureFiles) Save(ctx context.Context, p *binding.Entry, figure picture.Figure) error {
	name, extension, digits := b.Name, filepath.Ext(b.Name), len(strconv.Itoa(len(b.numbers)))
	if len(b.numbers) > 1 {
		name = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, extension), digits, b.numbers[p], extension)
	}
	return streams.WriteFreely(name, func(w io.Writer) error { return picture.Write(ctx, w, figure, b.format) })
}
