package main

import (
	"os"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/langserver"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
)

func newLSPCommand(l *options.Global) *cobra.Command {
	return &cobra.Command{
		Use:   "lsp",
		Short: "Be a language server for an editor",
		Long: `Speak the Language Server Protocol on standard input and output. An editor starts this,
for warnings, completion, definitions and indentation. It evaluates no more than lint does.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("max-memory") {
				l.MaxMemory = 1 << 30 // a hungry macro runs again at every key
			}
			if err := langserver.Serve(os.Stdin, os.Stdout, l.InterpConfig(nil, nil)); err != nil {
				process.Report(err)
				return process.Exit(process.Failed)
			}
			return nil
		},
	}
}
