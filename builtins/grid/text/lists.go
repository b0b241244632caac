package text

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A datum is a value of JSON, or a literal of a language such as Python, C or Prolog.
type datum struct {
	Pos    lexer.Position
	Key    string   `parser:"(@Declared | @(String | Word) ':' | @Word (?= '('))?"`
	IsList bool     `parser:"( @('[' | '{' | '(')"`
	Items  []*datum `parser:"  (@@ ','?)* (']' | '}' | ')')"`
	Atom   string   `parser:"| @(String | Word) )"`
}

type program struct {
	Data []*datum `parser:"(@@ (',' | '.')?)*"`
}

var programParser = sync.OnceValue(func() *participle.Parser[program] {
	return participle.MustBuild[program](participle.UseLookahead(2), participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "skipped", Pattern: `[\s;]+|(#|% |//|` + "```" + `).*|/\*(?s:.*?)\*/|(\w+\.)?array\b|new \w+(\[\])+`},
		{Name: "Declared", Pattern: `[A-Za-z_][\w \t*.\[\]]*=`},
		{Name: "String", Pattern: `"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`},
		{Name: "Word", Pattern: `[^\s\[\]{}(),:;"']+`},
		{Name: "Mark", Pattern: `[\[\]{}(),:]`},
	})), participle.Unquote("String"), participle.Map(func(t lexer.Token) (lexer.Token, error) {
		words := strings.FieldsFunc(t.Value, func(r rune) bool { return strings.ContainsRune(" \t*=[]0123456789", r) })
		t.Value = words[len(words)-1]
		return t, nil
	}, "Declared"))
})

// Lists returns a block for each list of rows in JSON, or in a program's literals.
func Lists(source string) ([]Block, *Fault) {
	const deepest, longestProgram = 100, 1 << 20
	var notes Block
	var literals strings.Builder // without the lines of words that lie between them
	depth, number := 0, 0
	for line := range strings.Lines(source) {
		isCode := strings.ContainsAny(line, `[{="'`) || strings.Contains(line, "*/") || strings.Contains(line, "/*")
		isFact := strings.HasSuffix(strings.TrimSpace(line), ").") && !strings.Contains(line, " (")
		if number++; depth == 0 && !isCode && !isFact && isWordy(strings.TrimSpace(line)) {
			notes.Sizes, line = append(notes.Sizes, SizesIn(Line{number, strings.TrimSpace(line)})...), "\n"
		}
		literals.WriteString(line)
		for _, r := range line {
			if strings.ContainsRune("]})", r) {
				depth = max(depth-1, 0)
			} else if strings.ContainsRune("[{(", r) {
				depth++
			}
			if depth > deepest {
				return nil, Faultf(Line{Number: number}, "the lists are nested too deeply to be a grid")
			}
		}
	}
	data, line, err := parseJSON(source)
	if err != nil && len(source) <= longestProgram {
		var parsed *program
		if parsed, err = programParser().ParseString("", literals.String()); err != nil {
			return nil, SyntaxFault("these lists are not well formed", literals.String(), err)
		}
		data = parsed.Data
	} else if err != nil {
		return nil, Faultf(Line{Number: line}, "these lists are not well formed: %s", Printable(err.Error()))
	}
	return gather(&datum{Items: data}, notes)
}

// SyntaxFault words an error of participle's for the user, after a summary.
func SyntaxFault(summary, source string, err error) *Fault {
	at := lexer.Position{Line: 1, Column: 1}
	if failure, ok := errors.AsType[participle.Error](err); ok {
		at = failure.Position()
	}
	if rest, _, _ := strings.Cut(source[at.Offset:], "\n"); rest != "" {
		return Faultf(Line{Number: at.Line}, "%s: %.12q at column %d is out of place", summary, rest, at.Column)
	}
	return Faultf(Line{Number: at.Line}, "%s: the end comes too soon", summary)
}

func parseJSON(source string) (data []*datum, line int, err error) {
	decoder, passed, line := json.NewDecoder(strings.NewReader(source)), 0, 1
	decoder.UseNumber()
	var items func(isObject bool) []*datum
	items = func(isObject bool) (all []*datum) {
		for err == nil && decoder.More() {
			d := new(datum)
			token, failure := decoder.Token()
			if isObject && failure == nil {
				d.Key = fmt.Sprint(token)
				token, failure = decoder.Token()
			}
			line, passed = line+strings.Count(source[passed:decoder.InputOffset()], "\n"), int(decoder.InputOffset())
			if d.Pos.Line, err = line, failure; token == json.Delim('[') || token == json.Delim('{') {
				d.IsList, d.Items = true, items(token == json.Delim('{'))
				_, failure = decoder.Token()
				err = cmp.Or(err, failure)
			} else if token != nil {
				d.Atom = fmt.Sprint(token)
			}
			all = append(all, d)
		}
		return all
	}
	data = items(false)
	if _, end := decoder.Token(); end != io.EOF {
		err = cmp.Or(err, end)
	}
	return data, line, err
}

func isAtom(d *datum) bool { return !d.IsList && d.Key == "" }

func (d *datum) isListOf(test func(*datum) bool) bool {
	return d.IsList && len(d.Items) > 0 && !slices.ContainsFunc(d.Items, func(item *datum) bool { return !test(item) })
}

func (d *datum) isCalled(names string) bool {
	return slices.Contains(strings.Fields(names), strings.ToLower(d.Key))
}

func (d *datum) line() Line { return Line{Number: d.Pos.Line} }

// PairsAdvice is what to say of a list of coordinates.
const PairsAdvice = "coordinates have no standard order or base, so give them to grid-from-pairs, as in (grid-from-pairs 3 1 '(((0 0) (2 0))))"

const noteKeys = "id level pack author source url date difficulty description comment comments note notes remarks seed version"

// gather finds the grids in a datum. It refuses a field that it does not know, which might change the puzzle.
func gather(d *datum, b Block) (blocks []Block, fault *Fault) {
	isRow := func(row *datum) bool { return row.Key == "" && row.isListOf(isAtom) }
	isPoint := func(row *datum) bool {
		return len(row.Items) == 2 && row.isListOf(func(n *datum) bool { return isAtom(n) && strings.Trim(n.Atom, "0123456789") == "" })
	}
	switch {
	case len(d.Items) == 2 && d.isListOf(isPoint):
		return nil, Faultf(d.line(), "this looks like a pair of points, not a grid; %s", PairsAdvice)
	case d.isListOf(isRow):
		for _, row := range d.Items {
			cells := make([]string, len(row.Items))
			for x, cell := range row.Items {
				if !slices.Contains([]string{"None", "null", "NaN", "nan"}, cell.Atom) {
					cells[x] = cell.Atom
				}
			}
			b.addRow(row.Pos.Line, cells)
		}
		return []Block{b}, nil
	case d.isListOf(isAtom) && slices.ContainsFunc(d.Items, func(cell *datum) bool { return len(splitPacked(cell.Atom)) < 2 || IsSize(cell.Atom) }):
		return nil, Faultf(d.line(), "a flat list could be one row or several; write a list of rows")
	case d.isListOf(isAtom):
		for _, row := range d.Items {
			b.Rows = append(b.Rows, Line{row.Pos.Line, row.Atom})
		}
		return []Block{b}, nil
	}
	isGrid := func(item *datum) bool {
		return item.IsList && item.isCalled("grid puzzle board rows cells matrix map problem")
	}
	var lists []*datum
	for _, item := range d.Items {
		number := item.Atom
		if isPoint(item) {
			number = item.Items[0].Atom + "x" + item.Items[1].Atom
		}
		switch size, isSize := namedSize(item.Pos.Line, item.Key, number); {
		case isSize:
			b.Sizes = append(slices.Clip(b.Sizes), size)
		case !item.IsList && item.isCalled("name title"):
			b = b.titled(item.Atom, item.Pos.Line)
		case item.isCalled("solution answer"), !item.IsList && item.isCalled(noteKeys):
		case isGrid(item), item.IsList && (!slices.ContainsFunc(d.Items[:min(len(d.Items), 64)], isGrid) || item.Key == ""):
			lists = append(lists, item)
		case item.IsList && len(item.Items) == 0:
		default:
			return nil, Faultf(item.line(), "%q is not a grid, its size or its name, and could change the puzzle; delete it if it does not", cmp.Or(item.Key, item.Atom))
		}
	}
	for _, item := range lists {
		inner := b
		if item.Key != "" && !isGrid(item) && !item.isCalled("grids puzzles levels data") {
			inner.Title = item.Key
		}
		found, fault := gather(item, inner)
		if blocks = append(blocks, found...); fault != nil {
			return nil, fault
		}
	}
	return blocks, nil
}
