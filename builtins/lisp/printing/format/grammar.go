package format

import (
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar gives a flat row of pieces. Brackets are paired afterwards
// (parse.go), where a mistake can be blamed on the right one.
type (
	controlSyntax struct {
		Pieces []pieceSyntax `parser:"@@*"`
	}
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
var grammar = sync.OnceValue(func() *participle.Parser[controlSyntax] {
	return participle.MustBuild[controlSyntax](participle.Lexer(lexer.MustStateful(lexer.Rules{
		"Root": {
			{Name: "Text", Pattern: `[^~]+`},
			{Name: "Tilde", Pattern: `~`, Action: lexer.Push("Directive")},
		},
		"Directive": {
			// To a pattern, a surrogate is three replacement characters.
			{Name: "Parameter", Pattern: `(?s)[-+]?[0-9]+|'\x{FFFD}{3}|'.|[vV#]`},
			{Name: "Comma", Pattern: `,`},
			{Name: "Modifier", Pattern: `[:@]`},
			{Name: "Name", Pattern: `(?s)/[^/]*/|\r\n|.`, Action: lexer.Pop()},
		},
	})))
})
