package terminal

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"

	"github.com/chzyer/readline"
	"pgregory.net/rapid"
)

func TestIndentation(t *testing.T) {
	for _, want := range []string{
		"(defun f (x)\n  (let ((a 1)\n        (b 2))\n    (if a\n        b\n        #\\()))",
		"(cond ((null x) ; )\n       1)\n      (t \")\"))",
		"(mapcar #'car\n        '((a b\n           c)\n          (1 2)))",
		"(labels ((f (x)\n           x))\n  (f\n   1))",
		"(multiple-value-bind (a b)\n    (f)\n  a)",
		"(loop\n  (print \"日本\") #| ( |#)",
		"(日本 1\n      2)",
	} {
		n := &entry{}
		for i, line := range strings.Split(want, "\n") {
			if i > 0 {
				n.breakLine()
			}
			n.insert(strings.TrimSpace(line))
		}
		if got := string(n.text); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestMatchingParenthesis(t *testing.T) {
	text := []rune(`(a #\( ")" (b))) ; (`)
	for cursor, want := range map[int]int{0: 14, 2: -1, 11: 13, 14: 11, 15: 0, 16: -1} {
		styles := view{buffer: buffer{text, cursor}, colored: true}.styles()
		if got := slices.Index(styles, classStyles[session.Matching]); got != want || styles[15] != classStyles[session.Stray] {
			t.Errorf("cursor %d: matched %d, want %d, in %q", cursor, got, want, styles)
		}
	}
}

func TestWideCharactersWrapWhole(t *testing.T) {
	p := view{prompt: "> ", buffer: buffer{[]rune("ab日本語\nc"), 4}}.layOut(7)
	got := fmt.Sprintf("%q %d %d", p.rows, p.cursorRow, p.cursorColumn)
	if want := `["> ab日" "本語" "  c"] 1 2`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// trickle gives a byte at a time, as a slow connection may.
type trickle struct{ *strings.Reader }

func (r trickle) Read(into []byte) (int, error) { return r.Reader.Read(into[:1]) }

func TestKeysArriveInPieces(t *testing.T) {
	k := NewKeyboard(trickle{strings.NewReader("日\r\n" + pasteStart + "a\r\n\t\x07b" + pasteEnd + "\x1b[3~\x1b[15~\x1b[[B\x1b[23$x")})
	for _, want := range []key{{code: '日'}, {code: '\r'}, {code: keyPaste, text: "a\n\tb"}, {code: keyDelete}, {code: keyUnknown},
		{code: keyUnknown}, {code: keyUnknown}, {code: 'x'}} {
		if got, err := k.next(context.Background()); got != want || err != nil {
			t.Fatalf("got %+v, %v, want %+v", got, err, want)
		}
	}
}

func TestWordKeys(t *testing.T) {
	const cutBack, cutOn, yank, back, on = "\x17", "\x1bd", "\x19", "\x1bb", "\x1bf"
	engine, err := newEngine()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"(+ |1 2 3)", cutBack, "(|1 2 3)"},
		{"(+ |1 2 3)", cutBack + cutBack + cutBack + yank, "(+ |1 2 3)"},
		{"(f größe-2|)", cutBack, "(f |)"},
		{"(f (g |größe))", cutOn + cutOn, "(f (g |))"},
		{"(f |(g x))", cutOn, "(f (| x))"},
		{"(f| a b)", cutOn + cutOn + yank, "(f a b|)"},
		{"a b|", cutBack + "c\x0b" + yank, "a cb|"},
		{"(größe\n  日本|)", back + back, "(|größe\n  日本)"},
		{"(|größe + x)", on, "(größe |+ x)"},
	} {
		before, after, _ := strings.Cut(c[0], "|")
		n := &entry{engine: engine, buffer: buffer{[]rune(before + after), len([]rune(before))}}
		keys := NewKeyboard(strings.NewReader(c[1]))
		for k, err := keys.next(t.Context()); err == nil; k, err = keys.next(t.Context()) {
			n.handle(k)
		}
		if n.insert("|"); string(n.text) != c[2] {
			t.Errorf("%q on %q: got %q, want %q", c[1], c[0], string(n.text), c[2])
		}
	}
}

func TestHistoryFileIsShortenedAndSkipsWhatItCannotRead(t *testing.T) {
	h := historyFile{path: filepath.Join(t.TempDir(), "history")}
	os.WriteFile(h.path, []byte(strings.Repeat("\"old\"\n", 3*historyLimit)+"{\"later\":1}\n\"cut"), 0o600)
	h.add("(a\n \"b\")")
	entries := h.load()
	if got := entries[len(entries)-2:]; !slices.Equal(got, []string{"old", "(a\n \"b\")"}) {
		t.Errorf("the last entries are %q", got)
	}
	if data, _ := os.ReadFile(h.path); strings.Count(string(data), "\n") != historyLimit {
		t.Errorf("the file has %d lines", strings.Count(string(data), "\n"))
	}
}

// A panic on readline's goroutine would end the session, definitions and all.
func TestAnyKeysKeepTheCursorInTheEntryAndOnThePage(t *testing.T) {
	codes := append([]rune("()\"';#|\\: aB1日\u0301"), keyDelete, keyNewLine, keyUnknown,
		readline.MetaBackward, readline.MetaForward, readline.MetaDelete, readline.MetaBackspace, readline.CharBackspace)
	for code := range rune(' ') {
		codes = append(codes, code)
	}
	editor := &Editor{config: Config{
		Color:    true,
		Complete: session.New(machine.Config{}, nil).Complete,
	}}
	engine, err := newEngine()
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		n := &entry{Editor: editor, engine: engine, prompt: "> ", isLisp: true}
		width := rapid.IntRange(3, 20).Draw(t, "width")
		for _, code := range rapid.SliceOfN(rapid.SampledFrom(codes), 30, 90).Draw(t, "keys") {
			if n.handle(key{code: code}) == errAccept {
				engine.remember(string(n.text))
				n.buffer = buffer{}
			}
			if n.cursor < 0 || n.cursor > len(n.text) {
				t.Fatalf("the cursor is at %d in %q", n.cursor, string(n.text))
			}
			n.notes()
			for _, row := range n.view().layOut(width).rows {
				if row.cells > width {
					t.Fatalf("the row %q is too wide", row)
				}
			}
		}
	})
}
