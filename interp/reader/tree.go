package reader

import (
	"cmp"
	"io"
	"iter"
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

// A Tree is the syntax of a text, which may be unfinished or wrong. It goes by the
// standard readtable, and making it runs no code. Each token's Value is its text as
// written, so it spans from Pos.Offset to [End].
type Tree struct {
	Nodes    []*Node `parser:"@@*"`
	Comments []lexer.Token
	// Awaited is what must close the string, name or comment that the text ends inside.
	Awaited string
	// IsWrong says that no more text could make this readable.
	IsWrong bool
}

// A Node is a list or an atom, with the quotes and the like before it. Any part may be
// missing from an unfinished one. A feature test is a node of its own, with #+ before it.
type Node struct {
	Prefixes []lexer.Token `parser:"( @(Prefix+)?"`
	Open     *lexer.Token  `parser:"  ( @Open"`
	Items    []*Node       `parser:"    @@*"`
	Close    *lexer.Token  `parser:"    @Close?"`
	Atom     *lexer.Token  `parser:"  | @(Word | Quoted | Stray) )? )!"`
}

// Start returns the offset of a node's first token, which may be a prefix.
func (n *Node) Start() int {
	if len(n.Prefixes) > 0 {
		return n.Prefixes[0].Pos.Offset
	}
	return cmp.Or(n.Open, n.Atom).Pos.Offset
}

// End returns the offset just past a node. An unfinished one runs on without end.
func (n *Node) End() int {
	if last := cmp.Or(n.Close, n.Atom); last != nil {
		return End(*last)
	}
	return math.MaxInt
}

// Walk yields nodes and all those inside them, the least deep first.
func Walk(nodes ...*Node) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for waiting := slices.Clone(nodes); len(waiting) > 0 && yield(waiting[0]); {
			waiting = append(waiting[1:], waiting[0].Items...)
		}
	}
}

// The classes of a Tree's tokens.
const (
	Prefix lexer.TokenType = iota + 1
	Open
	Close
	Word   // a symbol, a number or a # syntax
	Quoted // a string or a character
	Stray  // a ) that closes nothing, or other text that cannot be read
)

// End returns the offset just past a token of a Tree.
func End(token lexer.Token) int { return token.Pos.Offset + len(token.Value) }

var treeParser = sync.OnceValue(func() *participle.Parser[Tree] {
	return participle.MustBuild[Tree](participle.Lexer(new(classifier)))
})

// Every repetition in gridlisp's grammars consumes input, whose size has its own limits.
func init() { participle.MaxIterations = math.MaxInt }

// Parse returns the tree of any text.
func Parse(text string) *Tree {
	c := newClassifier(text)
	tokens, _ := lexer.Upgrade(c)
	tree, _ := treeParser().ParseFromLexer(tokens) // every sequence of tokens has a tree
	if tree == nil {
		tree = new(Tree)
	}
	tree.Comments, tree.Awaited, tree.IsWrong = c.comments, c.awaited, c.isWrong
	return tree
}

// OpenLists returns the lists that the text ends inside, from the outermost.
func (t *Tree) OpenLists() []*Node { return t.ListsAround(math.MaxInt) }

// ListsAround returns the lists that an offset is inside, from the outermost, each with only the items that start before it.
func (t *Tree) ListsAround(offset int) (lists []*Node) {
	before := func(nodes []*Node) []*Node {
		return nodes[:sort.Search(len(nodes), func(i int) bool { return nodes[i].Start() >= offset })]
	}
	for nodes := before(t.Nodes); len(nodes) > 0; {
		list := *nodes[len(nodes)-1]
		if list.Open == nil || offset < End(*list.Open) || list.Close != nil && list.Close.Pos.Offset < offset {
			break
		}
		list.Items = before(list.Items)
		lists, nodes = append(lists, &list), list.Items
	}
	return lists
}

// A classifier gives the grammar the scanner's tokens by class, and keeps the comments aside.
type classifier struct {
	scanner
	depth    int
	comments []lexer.Token
	awaited  string
	isWrong  bool
}

func newClassifier(text string) *classifier {
	source := NewText(text)
	return &classifier{scanner: scanner{source: source, text: source, readtable: NewReadtable()}}
}

func (*classifier) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Prefix": Prefix, "Open": Open, "Close": Close, "Word": Word, "Quoted": Quoted, "Stray": Stray}
}

func (*classifier) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return newClassifier(string(text)), err
}

func (c *classifier) Next() (lexer.Token, error) {
	for {
		token, _ := c.scanner.Next()
		if token.EOF() && token.Value == "" {
			return token, nil
		}
		token.Type, token.Value = c.classOf(token), c.text.text[token.Pos.Offset:c.offset()]
		if token.Type != comment {
			c.isWrong = c.isWrong || token.Type == Stray
			return token, nil
		}
		c.comments = append(c.comments, token)
	}
}

func (c *classifier) classOf(token lexer.Token) lexer.TokenType {
	switch token.Type {
	case '(', sharp + '(':
		if c.depth < value.MaxDepth {
			c.depth++
			return Open
		}
		return Stray
	case ')':
		if c.depth > 0 {
			c.depth--
			return Close
		}
		return Stray
	case '\'', '`', ',', '@', sharp + '\'', sharp + '.', sharp + '=', sharp + 'A', sharp + 'C', sharp + 'P', sharp + 'S', sharp + '+', sharp + '-':
		return Prefix
	case stringToken, sharp + '\\':
		return Quoted
	case badText:
		return Stray
	case comment:
		return comment
	case endOfInput:
		return c.cutShort(token.Value)
	}
	return Word
}

// cutShort returns the class of the token that the text ends inside.
func (c *classifier) cutShort(what string) lexer.TokenType {
	switch what {
	case "string":
		c.awaited = `"`
		return Quoted
	case "#| comment":
		c.awaited = "|#"
		return comment
	case "|":
		c.awaited = "|"
	default:
		return Prefix // a lone # or \, which needs something after it
	}
	return Word
}
