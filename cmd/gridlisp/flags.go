package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"
)

// A byteSize is a flag such as 512MB or 1.5G.
type byteSize int64

func (s *byteSize) Get() any { return *s }

func (s *byteSize) String() string {
	if *s%(1<<30) == 0 {
		return fmt.Sprintf("%dGB", *s>>30)
	}
	return fmt.Sprintf("%dMB", *s>>20)
}

func (s *byteSize) Set(text string) error {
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
	*s = byteSize(n * unit)
	return nil
}

// A timeLimit is a flag such as 90s, 2m, or a bare number of seconds. Zero is no limit.
type timeLimit time.Duration

func (t *timeLimit) Get() any { return *t }

func (t *timeLimit) String() string { return fmt.Sprintf("%gs", time.Duration(*t).Seconds()) }

func (t *timeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit < 0 {
		return errors.New("give a time such as 500ms, 10s or 2m")
	}
	*t = timeLimit(limit)
	return nil
}

// An eachValue is a flag that is handed its values as they come, commas and all.
type eachValue func(string) error

func (f eachValue) Set(text string) error { return f(text) }
func (f eachValue) Get() any              { return nil }
func (f eachValue) String() string        { return "" }

func addFlags(command *cli.Command, flags ...cli.Flag) {
	command.Flags = append(command.Flags, flags...)
}

// addLibraries adds the flag that names files of strategies.
func addLibraries(command *cli.Command) *[]string {
	var files []string
	addFlags(command, &cli.GenericFlag{Name: "load", Aliases: []string{"l"}, Usage: "load strategies from `FILE`; repeatable",
		Value: eachValue(func(file string) error {
			files = append(files, file)
			return nil
		})})
	return &files
}

// addChoice adds a flag whose value is one of some words, which the shell can complete.
func addChoice(command *cli.Command, chosen *string, name, usage string, words ...string) {
	addFlags(command, &cli.GenericFlag{Name: name, Usage: usage, Value: eachValue(func(word string) error {
		if *chosen = strings.ToLower(word); !slices.Contains(words, *chosen) {
			return errors.New("give " + strings.Join(words, " or "))
		}
		return nil
	})})
	completeOthers := command.ShellComplete
	if completeOthers == nil {
		completeOthers = cli.DefaultCompleteWithFlags
	}
	command.ShellComplete = func(ctx context.Context, command *cli.Command) {
		if args := command.Args(); args.Present() && args.Get(args.Len()-1) == "--"+name {
			fmt.Println(strings.Join(words, "\n"))
		} else {
			completeOthers(ctx, command)
		}
	}
}

func needsFiles(_ context.Context, command *cli.Command) error {
	if command.NArg() == 0 {
		return fmt.Errorf("%s needs a file of puzzles, or - for standard input", command.Name)
	}
	return nil
}

func takesOneAtMost(_ context.Context, command *cli.Command) error {
	if command.NArg() > 1 {
		return fmt.Errorf("%s takes one argument at most, but got %d", command.Name, command.NArg())
	}
	return nil
}
