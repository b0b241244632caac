package main

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newLintCommand(l *options.Global) *cobra.Command {
	return &cobra.Command{
		Use:   "lint FILE...",
		Short: "Find the mistakes in Lisp files without running them",
		Long: `Print file:line:column: message for each mistake in the files. Only what their macros
need is evaluated, in restricted mode. A file may rely on what the others define.

The exit status is 1 if there is a mistake, and 2 if a file cannot be examined.`,
		Example: "  gridlisp lint homework.lisp",
		Args:    options.NeedsFiles,
		RunE: func(_ *cobra.Command, files []string) error {
			ctx, stop := process.Interruptible()
			defer stop()
			return lintFiles(ctx, l, files)
		},
	}
}

// lintFiles examines each file alone, since two programs may use one name in two ways.
// Only what another file might mend is judged with them all together.
func lintFiles(ctx context.Context, l *options.Global, files []string) error {
	status := process.OK
	fail := func(err error) {
		process.Report(err)
		status = process.BadInput
	}
	var texts []lint.Text
	var configs []machine.Config
	for _, file := range files {
		data, folder, err := puzzles.ReadInput(ctx, file)
		if err != nil {
			fail(err)
			continue
		}
		texts = append(texts, lint.Text{Name: file, Text: l.Encoding.Decode(data)})
		config := l.InterpConfig(nil, nil)
		config.Root = folder
		configs = append(configs, config)
	}
	together := sync.OnceValues(func() ([]session.Warning, error) { return session.Lint(ctx, configs[0], texts...) })
	for i, text := range texts {
		warnings, err := session.Lint(ctx, configs[i], text)
		if len(texts) > 1 && slices.ContainsFunc(warnings, func(w session.Warning) bool { return w.MayBeMetElsewhere }) {
			if all, err := together(); err == nil {
				warnings = slices.DeleteFunc(slices.Clone(all), func(w session.Warning) bool { return w.File != text.Name })
			}
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		for _, w := range warnings {
			fmt.Println(w)
			status = max(status, process.Failed)
		}
		if err != nil {
			fail(fmt.Errorf("%s: %v", text.Name, err))
		}
	}
	return process.Exit(status)
}
