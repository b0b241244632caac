package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"gridlisp/builtins/gameland"
)

// checkMapFlags refuses the flags of generate that mean nothing for a map.
func checkMapFlags(flags *pflag.FlagSet, format string) (err error) {
	if format == "lisp" {
		return errors.New("a map is written only as text, so --map cannot go with --to lisp")
	}
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"map", "seed", "count", "to", "timeout", "max-memory", "safe"}, flag.Name) {
			err = fmt.Errorf("--%s cannot go with --map", flag.Name)
		}
	})
	return err
}

func generateMap(ctx context.Context, width, height int, seed uint64) (string, error) {
	m, err := gameland.Generate(ctx, width, height, seed)
	if err != nil {
		return "", err
	}
	return m.Text(), nil
}
