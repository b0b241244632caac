package format

import (
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar gives one piece at a time, since participle limits a repetition. Brackets
// are paired afterwards (parse.go), where a mistake can be blamed on the right one.
type (
	pieceSyntax struct {
		Text      string           `parser:"  @Text"`
		Directive *directiveSyntax `parser:"| @@"`
	}
	directiveSyntax struct {
		Pos       lexer.Position
		First     string            `parser:"Tilde @Parameter?"`
		Others    []parameterSyntax `parser:"@@*"`
		Modifiers string            `parser:"@Modifier*"`
		Name      string            `parser:"@Name?"`
		EndPos    lexer.Position
	}
	parameterSyntax struct {
		Text string `parser:"Comma @Parameter?"`
	}
)

// grammar is built on first use, to keep it out of start-up.
var grammar = sync.OnceValue(func() *participle.Parser[pieceSyntax] {
	return participle.MustBuild[pieceSyntax](participle.Lexer(lexer.MustStateful(lexer.Rules{
		"Root": {
			{Name: "Text", Pattern: `[^~]+`},
			{Name: "Tilde", Pattern: `~`, Action: lexer.Push("Directive")},
		},
		"Directive": {
			{Name: "Parameter", Pattern: `(?s)[-+]?[0-9]+|'.|[vV#]`},
			{Name: "Comma", Pattern: `,`},
			{Name: "Modifier", Pattern: `[:@]`},
			{Name: "Name", Pattern: `(?s)/[^/]*/|\r\n|.`, Action: lexer.Pop()},
		},
	})))
})

// eachPiece calls use with the pieces of a control string, up to the first that is malformed.
func eachPiece(control string, use func(*pieceSyntax)) error {
	scanner, err := grammar().Lexer().Lex("", strings.NewReader(control))
	if err != nil {
		return err
	}
	tokens, err := lexer.Upgrade(scanner)
	if err != nil {
		return err
	}
	for !tokens.Peek().EOF() {
		piece, err := grammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
		if err != nil {
			return err
		}
		if next := tokens.Peek(); piece.Directive != nil && piece.Directive.Name == "" && !next.EOF() {
			return &participle.UnexpectedTokenError{Unexpected: *next}
		}
		use(piece)
	}
	return nil
}
