package reader

import (
	"fmt"
	"strings"
	"testing"

	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// world is a Host without an evaluator, and a Recorder.
type world struct {
	packages  *value.Packages
	readtable *Readtable
	positions map[*value.Cons]value.Position
}

func newWorld() *world {
	w := &world{packages: value.NewPackages(), readtable: NewReadtable(), positions: map[*value.Cons]value.Position{}}
	return w
}

func (w *world) Settings() Settings {
	features := value.List(w.packages.Keyword.Intern("HERE").Value())
	return Settings{Readtable: w.readtable, Package: w.packages.User, Base: 10, Features: features}
}

func (*world) CallMacro(*Reader, Value, ...Value) (Value, bool)  { return value.Nil, false }
func (*world) CallLibrary(string, ...Value) Value                { panic(value.Errorf("error", "no library")) }
func (*world) Poll()                                             {}
func (*world) At(line, column int) value.Position                { return value.At(0, line, column) }
func (w *world) SetPosition(list *value.Cons, at value.Position) { w.positions[list] = at }

func (*world) Reserve(bytes float64) {
	if bytes > 1<<20 {
		panic(value.Errorf("storage-condition", "too large"))
	}
}

func (w *world) readAll(text string) (forms []Value, fault *value.Fault) {
	defer func() {
		if thrown := recover(); thrown != nil {
			var ok bool
			if fault, ok = thrown.(*value.Fault); !ok {
				panic(thrown)
			}
		}
	}()
	r := New(w, w.packages, NewText(text), value.Nil)
	r.Recorder = w
	for form, ok := r.Read(); ok; form, ok = r.Read() {
		forms = append(forms, form)
	}
	return forms, nil
}

func (w *world) print(forms []Value) string {
	var texts []string
	for _, form := range forms {
		texts = append(texts, printer.Standard(w.packages).Text(form))
	}
	return strings.Join(texts, " ")
}

var readings = []struct{ text, printed string }{
	{"(a . b) (a b . (c)) ( ) (a .b)", "(A . B) (A B C) NIL (A .B)"},
	{"010 +5 -7. 2/4 -6/3 1+ + - 1.2.3", "10 5 -7 1/2 -2 1+ + - |1.2.3|"},
	{"1.5 .5 1e3 1.e1 2d0 123456789012345678901234567890", "1.5 0.5 1000.0 10.0 2.0d0 123456789012345678901234567890"},
	{"#b101 #o17 #xfF #36rz #x-a/4", "5 15 255 35 -5/2"},
	{`a|b c|d \1 || :k cl:car cl-user::x a#b #:g`, `|Ab cD| |1| || :K CAR X |A#B| #:G`},
	{`#\a #\( #\) #\; #\\ #\SPACE #\: (#\ )`, `#\a #\( #\) #\; #\\ #\  #\: (#\ )`},
	{`"a\"b\\c"`, `"a\"b\\c"`},
	{"#(1 2) #3(a) #*101 #3*1 #2A((1 2) (3 4)) #0A5", "#(1 2) #(A A A) #*101 #*111 #2A((1 2) (3 4)) #0A5"},
	{"1 ; two\n #| a #| nested |# one |# 3", "1 3"},
	{"(#+here 1 #-here 2 #+(or) no:such #+(and here (not gone)) 3)", "(1 3)"},
	{`(#+gone #+here a b) (#+gone #+gone a b c) (#+gone (#\no-name #$x ,y #5#) d)`, "(B) (C) (D)"},
	{"(#1=(a) #1#) (#1=b #1#)", "((A) (A)) (B B)"},
	{"#!/usr/bin/env gridlisp\n1", "1"},
	{"(1\u00a02) (car ’x ‘y “a b”) don’t", `(1 2) (CAR (QUOTE X) (QUOTE Y) "a b") DON’T`},
}

func TestReading(t *testing.T) {
	for _, c := range readings {
		w := newWorld()
		forms, fault := w.readAll(c.text)
		if got := w.print(forms); got != c.printed || fault != nil {
			t.Errorf("%s\n got %s %v\nwant %s", c.text, got, fault, c.printed)
		}
	}
}

var mistakes = []struct{ text, report string }{
	{"(a)\n(defun f (x)\n  (let ((y 1)\n    y))\n", "2:1 this ( is never closed: a ) is missing; going by the indentation, the ( at line 3, column 8 should be closed by the end of line 3"},
	{"(a (b\n\n(c)", "1:1 this ( is never closed: 2 closing parentheses are missing; going by the indentation, the ( at line 1, column 4"},
	{"(a\n  (b)))", "2:7 this ) closes nothing: there is one too many; the form that starts on line 1 has already ended at line 2, column 6"},
	{"(a \"b)\n(c \"d\")", "2:6 this string is never closed: a \" is missing; the string at line 1, column 4"},
	{"é #| a", "1:3 this #| comment is never closed"},
	{"a |b", "1:3 this | is never closed"},
	{"'", "1:1 nothing follows this '"},
	{"(a ')", "1:5 something must come between ' and this )"},
	{"(1, 2)", "1:3 a comma belongs only inside a backquote"},
	{"`,@a", "1:1 ,@ needs a list"},
	{"(. a)", "1:2 a dot belongs"},
	{"(a . b c)", "1:8 only one thing"},
	{"(a . )", "1:6 something must come between the dot"},
	{"...", "1:1 ... is only dots"},
	{"name: 1", "1:1 there is no package called NAME"},
	{"cl:nothing", "1:1 the package COMMON-LISP does not export NOTHING"},
	{"1/0", "1:1 the fraction 1/0 divides by zero"},
	{"1e99", "1:1 1E99 is too large"},
	{`#\abc`, "1:1 there is no character called abc"},
	{"#<table>", "1:1 something printed as #<…>"},
	{"#t", "1:1 #t means nothing"},
	{"#2A((1 2) (3))", "1:1 the rows of an array must be of one length"},
	{"#1=#1#", "1:1 #1= labels nothing but itself"},
	{"#1=a #1#", "1:6 #1# needs a label"},
	{"#.(+ 1 2)", "1:1 #. is not allowed"},
}

func TestMistakes(t *testing.T) {
	check := func(text, report string) {
		_, fault := newWorld().readAll(text)
		if fault == nil {
			t.Fatalf("%.40s was accepted", text)
		}
		got := fmt.Sprintf("%d:%d %s; %s", fault.At.Line(), fault.At.Column(), fmt.Sprintf(fault.Format, fault.Args...), fault.Hint)
		if !strings.Contains(got, report) {
			t.Errorf("%.40s\n got %s\nwant %s", text, got, report)
		}
	}
	for _, c := range mistakes {
		check(c.text, c.report)
	}
	check(strings.Repeat("(", 2*value.MaxDepth), "nested too deep")
	check(strings.Repeat("'", 2*value.MaxDepth), "nested too deep")
	check(strings.Repeat("7", 2*mostDigits), "number is too long")
}

func TestCircularLabels(t *testing.T) {
	forms, _ := newWorld().readAll("#1=(#(#1#) #2=#1# #2# . #1#)")
	list := forms[0]
	rest := value.Cdr(list)
	if value.MustArray(value.Car(list)).Items[0] != list || value.Car(rest) != list ||
		value.Car(value.Cdr(rest)) != list || value.Cdr(value.Cdr(rest)) != list {
		t.Error("a label was not replaced")
	}
}

func TestOnlyCodeHasPositions(t *testing.T) {
	w := newWorld()
	forms, _ := w.readAll("(f '((1) (2))\n   \"é\" (g))")
	call := w.positions[value.MustCons(value.Slice(forms[0])[3])]
	if len(w.positions) != 2 || call != value.At(0, 2, 8) {
		t.Errorf("%d positions, and (g) at %d:%d", len(w.positions), call.Line(), call.Column())
	}
}

func TestLinesAgreeWithIncomplete(t *testing.T) {
	for _, text := range []string{"(a ; (\n(b\n))\n", "(\"(\n\" #|\n)|#\n)\n", "#+(or\n)\n'\n(a\n)\n", "(a\n))\n"} {
		var lines Lines
		sofar := ""
		for line := range strings.Lines(text) {
			if sofar += line; lines.Add(line) != (sofar == text) || Incomplete(sofar) == (sofar == text) {
				t.Errorf("wrong about %q", sofar)
			}
		}
	}
}

func TestIncomplete(t *testing.T) {
	for _, text := range []string{"(a", "(a) (b", `"a`, "'", "#| a", "|a", "(a ; )", `(#\)`, "#+a", "#+a #-b", "#(1", "#2A"} {
		if !Incomplete(text) {
			t.Errorf("%s is incomplete", text)
		}
	}
	for _, text := range []string{"", "a", "(a)", "; (", `#\(`, `"("`, "'a", "#+a b", "a) (", "#+(a) '(b)", "(#<"} {
		if Incomplete(text) {
			t.Errorf("%s is complete", text)
		}
	}
}

// FuzzRead accepts only forms or a fault, and wants what is printed to read back the same.
func FuzzRead(f *testing.F) {
	for _, c := range readings {
		f.Add([]byte(c.text))
	}
	for _, c := range mistakes {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w, text := newWorld(), Encoding{}.Decode(data)
		incomplete := Incomplete(text)
		forms, fault := w.readAll(text)
		if fault != nil || strings.Contains(text, "=") { // labels may make circles
			return
		}
		if incomplete && !strings.ContainsAny(text, "+-") {
			t.Errorf("%q reads, but is called incomplete", text)
		}
		printed := w.print(forms)
		again, fault := w.readAll(printed)
		if fault != nil || w.print(again) != printed {
			t.Errorf("%q prints as %q, which reads as %q, %v", text, printed, w.print(again), fault)
		}
	})
}

func BenchmarkGrids(b *testing.B) {
	row := "(" + strings.Repeat("0 12 0 ", 5) + ")\n"
	grid := "((0 99) (" + strings.Repeat(row, 15) + "))\n"
	for name, text := range map[string]string{
		"many forms": strings.Repeat(grid, 3500),
		"one form":   "'(" + strings.Repeat(grid, 3500) + ")",
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				newWorld().readAll(text)
			}
		})
	}
}

func TestTreeKeepsSpansOfUnfinishedText(t *testing.T) {
	text := "'(é #\\) ; c\n (b) (#'f \"x"
	tree := Parse(text)
	open := tree.OpenLists()
	if len(open) != 2 || tree.Awaited != `"` || len(tree.Comments) != 1 || open[0].Prefixes[0].Value != "'" {
		t.Fatalf("got %+v", tree)
	}
	inner := open[0].Items[2]
	if got := text[inner.Open.Pos.Offset:End(*inner.Close)]; got != "(b)" {
		t.Errorf("the third item spans %q", got)
	}
	if deep := strings.Repeat("(", value.MaxDepth); len(Parse(deep).OpenLists()) != len(deep) || !Parse(deep+"(").IsWrong {
		t.Error("the tree should nest as deep as READ does")
	}
}
