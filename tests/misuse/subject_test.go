// Package misuse gives every function wrong arguments, and every macro and special
// form wrong syntax. Each try must end in a result or a Lisp error, or else be an
// endless loop that a time limit can stop. The tries are random but seeded; for more:
//
//	go test ./tests/misuse -effort 50 -seed 2
package misuse

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

var (
	effort = flag.Int("effort", 1, "how many times the usual number of tries to make")
	seed   = flag.Uint64("seed", 1, "the seed of the random choices")
)

//go:embed testdata/specimens.lisp
var specimens string

const (
	// patience is how long a try may run before it is asked to stop.
	patience = 100 * time.Millisecond
	// hopeless is how long it may then take before it counts as a hang.
	hopeless = 20 * time.Second
)

// A subject is a restricted interpreter under test.
type subject struct {
	*machine.Interp
	t                    *testing.T
	random               *rand.Rand
	arguments, fragments []specimen
	reported             map[string]bool
}

// A specimen is a kind of object: the text of a form, and a function that makes a fresh one.
type specimen struct {
	text string
	make value.Value
}

// useScratchFolder moves the test to a folder that has one small file.
func useScratchFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("grid.txt", []byte("A.A\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

// newSubject returns an interpreter whose random choices depend on the seed and the test's name.
func newSubject(t *testing.T) *subject {
	name := fnv.New64()
	name.Write([]byte(t.Name()))
	s := &subject{Interp: prelude.New(machine.Config{Restricted: true, MaxMemory: 512 << 20}), t: t,
		random: rand.New(rand.NewPCG(*seed, name.Sum64())), reported: map[string]bool{}}
	t.Cleanup(func() { streams.Close(s.Interp) })
	err := s.Run(t.Context(), func() {
		syntax.LoadText(s.Interp, "specimens.lisp", specimens)
		s.arguments, s.fragments = s.specimensIn("*ARGUMENTS*"), s.specimensIn("*FRAGMENTS*")
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *subject) specimensIn(variable string) (all []specimen) {
	for _, pair := range value.MustArray(s.Packages.User.Intern(variable).Binding).Items {
		all = append(all, specimen{value.MustString(value.Car(pair)), value.Cdr(pair)})
	}
	return all
}

func pick[T any](s *subject, choices []T) T { return choices[s.random.IntN(len(choices))] }

// preludeNames are those that the prelude defines. A private one is no symbol until something mentions it.
var preludeNames = func() (names []string) {
	files, _ := filepath.Glob("../../prelude/*/*.lisp")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		for _, match := range regexp.MustCompile(`(?m)^\(def\S+ ([^\s()]+)`).FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	return names
}()

// libraryNames returns the symbols of COMMON-LISP and GRIDLISP, private ones too, in order.
func (s *subject) libraryNames() (names []*value.Symbol) {
	for _, name := range preludeNames {
		s.Name(name)
	}
	for _, table := range []map[string]*value.Symbol{s.Packages.Lisp.External, s.Packages.Library.External, s.Packages.Library.Internal} {
		for _, symbol := range table {
			names = append(names, symbol)
		}
	}
	slices.SortFunc(names, func(a, b *value.Symbol) int { return strings.Compare(a.Name, b.Name) })
	return names
}

// try runs body, which text describes, and returns how it ended: "" for a result.
func (s *subject) try(text string, body func()) (outcome string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	watchdog := time.AfterFunc(hopeless, func() { panic(text + " cannot be stopped") })
	defer watchdog.Stop()
	err := s.Run(ctx, body)
	failure, isLispError := errors.AsType[*machine.Error](err)
	switch {
	case err == nil:
		return ""
	case !isLispError:
		s.t.Logf("%s: %v", text, err)
		return err.Error()
	}
	// "%!" is how Go marks a message whose format does not fit its arguments.
	if report := failure.Report(false); strings.Contains(report, "failed inside") || strings.Contains(report, "%!") {
		if kind := gist(failure.Message); !s.reported[kind] {
			s.reported[kind] = true
			s.t.Errorf("%s: %s", text, failure.Message)
		}
	}
	return gist(failure.Message)
}

// gist keeps the wording of a message, and drops most of the data that it quotes.
func gist(message string) string {
	message, _, _ = strings.Cut(message, "but got")
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, message)
}
