package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// grammar returns a parser of one of Flow's formats, which is built when it is first needed.
func grammar[T any](format string, rules ...lexer.SimpleRule) func(string) (*T, error) {
	parser := sync.OnceValue(func() *participle.Parser[T] {
		return participle.MustBuild[T](participle.Lexer(lexer.MustSimple(rules)), participle.UseLookahead(2))
	})
	return func(source string) (*T, error) {
		parsed, err := parser().ParseString("", source)
		if err != nil {
			return nil, text.SyntaxFault("this is not "+format, source, err)
		}
		return parsed, nil
	}
}

// A decimal is a number in a grammar. Captured into an int, 010 would be 8.
type decimal int

func (d *decimal) Capture(digits []string) error {
	*d = decimalOf(digits[0])
	return nil
}

// decimalOf takes a number that is too large as the largest, which no grid has room for.
func decimalOf(digits string) decimal {
	n, _ := strconv.ParseInt(strings.TrimSpace(digits), 10, 32)
	return decimal(n)
}

// faultIn places an error in a puzzle that starts at a line. A fault's own line counts from there.
func faultIn(first text.Line, err error) *text.Fault {
	if fault, ok := errors.AsType[*text.Fault](err); ok {
		return &text.Fault{Line: first.Number + fault.Line - 1, Message: fault.Message}
	}
	return text.Faultf(first, "%v", err)
}

// place puts a cell on a free one of the grid's.
func place(g flow.Grid, at flow.Point, cell flow.Cell) error {
	switch {
	case !g.Contains(at):
		return fmt.Errorf("%v is outside the %dx%d grid", at, g.Width, g.Height)
	case g.At(at) != flow.Empty:
		return fmt.Errorf("%v is given twice", at)
	}
	g.Set(at, cell)
	return nil
}

// checked returns a puzzle only if it is well formed.
func checked(p *flow.Puzzle) (*flow.Puzzle, error) {
	if message, _ := p.Fault(p.Name); message != "" {
		return nil, errors.New(message)
	} else if len(p.Names) == 0 {
		return nil, errors.New("the grid has no colours")
	}
	return p, nil
}
