package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/interp/value"
)

func newDocCommand(l *options.Global) *cobra.Command {
	return &cobra.Command{
		Use:   "doc [NAME...]",
		Short: "Explain a function, macro, variable, type or topic",
		Long: `Doc prints how each NAME is used and what it does, as (doc 'name) does at the
prompt. A NAME may also be one of the topics, which doc alone lists.`,
		Example: `  gridlisp doc mapcar
  gridlisp doc '*w*' stagger
  gridlisp doc strategies`,
		RunE: func(command *cobra.Command, names []string) error {
			s := repl.NewTerminal(l, nil)
			var unknown error
			err := s.Do(func() {
				if len(names) == 0 {
					s.CallLibrary("%print-topics")
				}
				for _, name := range names {
					if s.CallLibrary("%explain", value.String(name)).IsNil() {
						fmt.Fprintln(os.Stderr, "gridlisp:", value.MustString(s.CallLibrary("%nothing-called", value.String(name))))
						unknown = process.Exit(process.Failed)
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
