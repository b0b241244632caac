// Package options is the flags that several subcommands take, and the kinds of value that flags have.
package options

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gridlisp/builtins/lisp/teaching"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// A ByteSize is a flag such as 512MB or 1.5G.
type ByteSize int64

func (s *ByteSize) Type() string { return "size" }

func (s *ByteSize) String() string {
	if *s%(1<<30) == 0 {
		return fmt.Sprintf("%dGB", *s>>30)
	}
	return fmt.Sprintf("%dMB", *s>>20)
}

func (s *ByteSize) Set(text string) error {
	const least, most = 16 << 20, 1 << 50
	digits, unit := strings.TrimRight(strings.ToUpper(text), "IB"), 1.0
	for i, prefix := range []string{"K", "M", "G", "T"} {
		if rest, found := strings.CutSuffix(digits, prefix); found {
			digits, unit = rest, float64(int64(1)<<(10*(i+1)))
			break
		}
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if size := n * unit; err != nil || !(size >= least && size <= most) {
		return errors.New("give a size from 16MB up, such as 512MB or 4GB")
	}
	*s = ByteSize(n * unit)
	return nil
}

// A TimeLimit is a flag such as 90s, 2m, or a bare number of seconds. Zero is no limit.
type TimeLimit time.Duration

func (t *TimeLimit) Type() string { return "time" }

func (t *TimeLimit) String() string { return fmt.Sprintf("%gs", time.Duration(*t).Seconds()) }

func (t *TimeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit < 0 {
		return errors.New("give a time such as 500ms, 10s or 2m")
	}
	*t = TimeLimit(limit)
	return nil
}

// A wholeNumber is a flag in decimal. Go's own flags read 010 as 8.
type wholeNumber[N int | uint64] struct{ n *N }

func Number[N int | uint64](n *N) wholeNumber[N] { return wholeNumber[N]{n} }

func (w wholeNumber[N]) Type() string   { return "number" }
func (w wholeNumber[N]) String() string { return fmt.Sprint(*w.n) }

func (w wholeNumber[N]) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if *w.n = N(n); err != nil || *w.n < 0 {
		return errors.New("give a whole number from 0 up")
	}
	return nil
}

// AddLibraries adds the flag that names files of strategies.
func AddLibraries(command *cobra.Command) *[]string {
	return command.Flags().StringArrayP("load", "l", nil, "load strategies from `FILE`; repeatable")
}

// AddChoice adds a flag whose value is one of some words, which the shell can complete.
func AddChoice(command *cobra.Command, chosen *string, name, usage string, words ...string) {
	command.Flags().Func(name, usage, func(word string) error {
		if *chosen = strings.ToLower(word); !slices.Contains(words, *chosen) {
			return errors.New("give " + strings.Join(words, " or "))
		}
		return nil
	})
	command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

func NeedsFiles(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("%s needs a file of puzzles, or - for standard input", command.Name())
	}
	return nil
}

func TakesOneAtMost(command *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%s takes one argument at most, but got %d", command.Name(), len(args))
	}
	return nil
}

// SuggestFlag rewords the error for a flag that a command lacks.
func SuggestFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if meant := Likeliest(unknown.GetSpecifiedName(), names); meant != "" {
		return fmt.Errorf("%s has no flag --%s; did you mean --%s?", command.Name(), unknown.GetSpecifiedName(), meant)
	}
	return fmt.Errorf("%s has no flag --%s", command.Name(), unknown.GetSpecifiedName())
}

// Likeliest returns the name that a word is the start of, or a slip for, or "".
func Likeliest(word string, names []string) string {
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, strings.ToLower(word)) }); i >= 0 {
		return names[i]
	}
	return cmp.Or(teaching.Similar(strings.ToLower(word), names, strings.ToLower)...)
}

// Global are the flags that every command takes.
type Global struct {
	Safe      bool
	AllowRead []string
	Features  []string
	MaxMemory ByteSize
	Encoding  reader.Encoding
}

// InterpConfig sets up an interpreter for the user's own code.
func (g *Global) InterpConfig(input io.Reader, output io.Writer) machine.Config {
	return machine.Config{Stdin: input, Stdout: output, Stderr: os.Stderr, Features: g.Features,
		MaxMemory: int64(g.MaxMemory), Encoding: g.Encoding, Restricted: g.Safe, AllowRead: g.AllowRead}
}

// PlanMemory is the most that the native solver may use for one puzzle.
const PlanMemory = 1 << 30

// SolverMemory leaves half of the memory to the collector.
func (g *Global) SolverMemory() int { return int(min(PlanMemory, g.MaxMemory/2)) }

// StdinName stands for standard input among the names of files.
const StdinName = "-"
