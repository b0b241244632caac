package printing_test

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gridlisp/builtins"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

type Value = value.Value

func newInterp() *machine.Interp {
	in := machine.New(machine.Config{MaxMemory: 1 << 30})
	builtins.Install(in)
	return in
}

// call returns the string that a builtin returns.
func call(ctx context.Context, in *machine.Interp, name string, args ...Value) (text string, err error) {
	err = in.Run(ctx, func() { text = value.MustString(in.CallLibrary(name, args...)) })
	return text, err
}

func read(t testing.TB, in *machine.Interp, text string) (form Value) {
	if err := in.Run(t.Context(), func() { form, _, _ = syntax.NewReader(in, "test", text).Next() }); err != nil {
		t.Fatalf("reading %s: %v", text, err)
	}
	return form
}

func data(in *machine.Interp, depth int) *rapid.Generator[Value] {
	names := rapid.OneOf(rapid.String(), rapid.StringMatching(`[-+./0-9AEDaz#:| ]{0,4}`), rapid.SampledFrom(
		strings.Fields("QUOTE FUNCTION LET DEFUN LOOP COND IF DO SETF TAGBODY FLET LAMBDA CASE CAR NIL T")))
	kinds := []*rapid.Generator[Value]{
		rapid.Map(rapid.Int(), value.Int),
		rapid.Map(rapid.Int64(), func(n int64) Value { return value.FromRat(big.NewRat(n, 840)) }),
		rapid.Map(rapid.Float32Range(-math.MaxFloat32, math.MaxFloat32), value.Single),
		rapid.Map(rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64), value.Double),
		rapid.Map(rapid.Rune(), value.Char),
		rapid.Map(rapid.String(), value.String),
		rapid.Map(names, func(name string) Value { return in.Packages.User.Intern(name).Value() }),
		rapid.Map(names, func(name string) Value { return in.Packages.Keyword.Intern(name).Value() }),
	}
	if depth == 0 {
		return rapid.OneOf(kinds...)
	}
	parts := rapid.SliceOfN(data(in, depth-1), 1, 5)
	list := rapid.Map(parts, func(items []Value) Value { return value.List(items...) })
	dotted := rapid.Map(parts, func(items []Value) Value { return value.ListOnto(items[1:], items[0]) })
	return rapid.OneOf(list, list, dotted, rapid.OneOf(kinds...), kinds[6])
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("1")
	}
	in := newInterp()
	rapid.Check(t, func(r *rapid.T) {
		datum := data(in, 3).Draw(r, "datum")
		text, err := call(t.Context(), in, "write-to-string", datum,
			in.Keyword("pretty"), value.Bool(rapid.Bool().Draw(r, "pretty")),
			in.Keyword("circle"), value.Bool(rapid.Bool().Draw(r, "circle")),
			in.Keyword("right-margin"), value.Fixnum(rapid.IntRange(0, 80).Draw(r, "margin")),
			in.Keyword("case"), in.Keyword(rapid.SampledFrom([]string{"upcase", "downcase", "capitalize"}).Draw(r, "case")))
		if err != nil || !value.Equal(read(t, in, text), datum) {
			r.Fatalf("%s does not read back (%v)", text, err)
		}
	})
}

func TestAwkwardDataStayShort(t *testing.T) {
	in := newInterp()
	deep, wide, doubling := value.Nil, value.Nil, value.Nil
	for range 2 * value.MaxDepth {
		deep, wide, doubling = value.List(deep), value.NewCons(value.T, wide), value.List(doubling, doubling)
	}
	for name, datum := range map[string]Value{
		"deep": deep, "wide": wide, "doubling": doubling, "long string": value.String(strings.Repeat("x", 1<<20)),
		"circular tail": read(t, in, "#1=(a . #1#)"), "circular head": read(t, in, "#1=(#1#)"), "circular quote": read(t, in, "#1='#1#"),
	} {
		if text, err := call(t.Context(), in, "%brief", datum); err != nil || len(text) > 200 {
			t.Errorf("%s in a message: %d bytes, %v", name, len(text), err)
		}
		if text, err := call(t.Context(), in, "%prompt-string", datum, value.Fixnum(80)); err != nil || len(text) > 50_000 {
			t.Errorf("%s at the prompt: %d bytes, %v", name, len(text), err)
		}
	}
	for _, datum := range []Value{deep, read(t, in, "#1=(a . #1#)"), read(t, in, "#1=(#1#)")} {
		if _, err := call(t.Context(), in, "prin1-to-string", datum); err == nil {
			t.Error("printing endless data gave no error")
		}
	}
}

func TestEndlessFormatCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	_, err := call(ctx, newInterp(), "format", value.Nil, value.String("~@{~0%~}"), value.T)
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func FuzzFormat(f *testing.F) {
	for _, control := range []string{
		"~a ~5s ~:d ~8,'0b ~r ~:p", "~,2f ~9,3,2,-1e ~g ~$", "~v,#a ~2*~:{~a~:^, ~}", "~[a~;b~:;c~] ~:[x~;y~] ~@[~a~]",
		"~10:@<a~;b~> ~@<(~;~a ~_~2i~w~;)~:@>", "~:(~a~) ~3,2t~&~\n  ~@? ~1,2,3^", "~", "~{", "~/a:b/",
	} {
		f.Add(control, uint8(0))
	}
	in := newInterp()
	args := value.Slice(read(f, in, `(3 -2.5 "~a" (1 (2) . 3) #\a nil ((a b) (c d)) 1d300 0 2/3 123456789012345678901234567890)`))
	f.Fuzz(func(t *testing.T, control string, skip uint8) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err := call(ctx, in, "format", append([]Value{value.Nil, value.String(control)}, args[int(skip)%len(args):]...)...)
		if err != nil && strings.Contains(err.Error(), "failed inside") {
			t.Errorf("%q: %v", control, err)
		}
	})
}
