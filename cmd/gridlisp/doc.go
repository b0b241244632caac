package main

import (
	"context"
	"fmt"
	"os"

	"github.com/urfave/cli/v3"

	"gridlisp/interp/value"
)

func newDocCommand(l *limits) *cli.Command {
	return &cli.Command{
		Name:      "doc",
		ArgsUsage: "[NAME...]",
		Usage:     "Explain a function, macro, variable, type or topic",
		Description: `Doc prints how each NAME is used and what it does, as (doc 'name) does at the
prompt. A NAME may also be one of the topics, which doc alone lists.`,
		UsageText: `  gridlisp doc mapcar
  gridlisp doc '*w*' stagger
  gridlisp doc strategies`,
		Action: func(_ context.Context, command *cli.Command) error {
			names := command.Args().Slice()
			s := newSession(l, nil)
			var unknown error
			err := s.do(func() {
				if len(names) == 0 {
					s.CallLibrary("%print-topics")
				}
				for _, name := range names {
					if s.CallLibrary("%explain", value.String(name)).IsNil() {
						fmt.Fprintln(os.Stderr, "gridlisp:", value.MustString(s.CallLibrary("%nothing-called", value.String(name))))
						unknown = exitWith(exitFailed)
					}
				}
			})
			if err != nil {
				return err
			}
			return unknown
		},
	}
}
