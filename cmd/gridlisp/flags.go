package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// A byteSize is a flag such as 512MB or 1.5G.
type byteSize int64

func (s *byteSize) Type() string { return "size" }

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

func (t *timeLimit) Type() string { return "time" }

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

// addChoice adds a flag whose value is one of some words, which the shell can complete.
func addChoice(command *cobra.Command, chosen *string, name, usage string, words ...string) {
	command.Flags().Func(name, usage, func(word string) error {
		if *chosen = strings.ToLower(word); !slices.Contains(words, *chosen) {
			return errors.New("give " + strings.Join(words, " or "))
		}
		return nil
	})
	command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// needsFiles is the check of a command's arguments that asks for at least one file.
func needsFiles(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("%s needs a file of puzzles, or - for standard input", command.Name())
	}
	return nil
}
