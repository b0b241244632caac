package options

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridlisp/builtins/flow"
)

// AddPruning adds the flags that shape a strategy's search of a Flow grid.
func AddPruning(command *cobra.Command, rules *flow.Rules) {
	names := strings.Join(flow.PruningNames(), ",")
	command.Flags().Func("prune", "the `RULES` by which a strategy drops Flow states: all (the default), none, or some of "+names, func(text string) error {
		words := strings.Split(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",")
		rules.Unpruned = flow.AllPruning
		for _, word := range words {
			switch {
			case slices.Contains(flow.PruningNames(), word):
				rules.Unpruned &^= flow.PruningNamed(word)
			case word == "all" && len(words) == 1:
				rules.Unpruned = 0
			case word != "none" || len(words) > 1:
				return errors.New("give all, none, or some of " + names)
			}
		}
		return nil
	})
	command.RegisterFlagCompletionFunc("prune", cobra.FixedCompletions(append(flow.PruningNames(), "all", "none"), cobra.ShellCompDirectiveNoFileComp))
	command.Flags().Func("order", "the `ORDER` in which a strategy moves Flow's colours: constrained (the default) or fixed", func(word string) error {
		if rules.FixedOrder = strings.EqualFold(word, "fixed"); !rules.FixedOrder && !strings.EqualFold(word, "constrained") {
			return errors.New("give constrained or fixed")
		}
		return nil
	})
	command.RegisterFlagCompletionFunc("order", cobra.FixedCompletions([]string{"constrained", "fixed"}, cobra.ShellCompDirectiveNoFileComp))
}

// AddRules adds the flags that say whether a grid must be filled.
func AddRules(command *cobra.Command, rules *flow.Rules) {
	command.Flags().BoolVar(&rules.NoFill, "no-fill", false, "let cells stay empty, as in classic Numberlink")
	command.Flags().BoolVar(&rules.Fill, "fill", false, "cover every cell, even of a grid that says :fill nil")
	command.MarkFlagsMutuallyExclusive("fill", "no-fill")
}
