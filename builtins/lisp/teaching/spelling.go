package teaching

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Slips have costs, so that the likelier explanation of a wrong name comes first.
const (
	punctuationSlip = 1 // get_hash for gethash, size for *size*
	swapSlip        = 2 // lenght for length, carr for car
	letterSlip      = 3 // a letter missing, added or wrong
)

// Similar returns the choices for which a name may have been mistyped, the likeliest first.
func Similar[Choice comparable](typed string, choices []Choice, nameOf func(Choice) string) (similar []Choice) {
	costs := map[Choice]int{}
	for _, choice := range choices {
		if cost, ok := slipCost(typed, nameOf(choice)); ok && costs[choice] == 0 {
			costs[choice] = cost
			similar = append(similar, choice)
		}
	}
	slices.SortStableFunc(similar, func(a, b Choice) int { return cmp.Compare(costs[a], costs[b]) })
	return similar
}

// slipCost says how unlikely it is that one name was typed for another, and whether it is likely enough.
func slipCost(typed, meant string) (cost int, likely bool) {
	const longestName = 100
	if typed == meant || len(typed) > longestName {
		return 0, false
	}
	a, b := letters(typed), letters(meant)
	if len(a) > 0 && slices.Equal(a, b) {
		return punctuationSlip, true
	}
	// Any two short names are alike, so the allowance grows with the length.
	allowed := 0
	switch {
	case len(a) >= 8:
		allowed = 2 * letterSlip
	case len(a) >= 4, len(a) == 3 && len(b) == 4:
		allowed = letterSlip
	case len(a) == 3:
		allowed = swapSlip
	}
	if max(len(a)-len(b), len(b)-len(a))*letterSlip > allowed {
		return 0, false
	}
	cost = editCost(a, b)
	return cost, cost > 0 && cost <= allowed
}

// letters drops what separates words or decorates a name. A final ? is how Scheme writes -P.
func letters(name string) []rune {
	if stem, ok := strings.CutSuffix(name, "?"); ok {
		name = stem + "P"
	}
	return slices.DeleteFunc([]rune(name), func(r rune) bool { return strings.ContainsRune("-_*+!", r) })
}

// editCost is the cost of the slips that turn a into b.
func editCost(a, b []rune) int {
	edits := levenshtein.ComputeDistance(string(a), string(b))
	isSwap := edits == 2 && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	isDoubled := edits == 1 && len(a) > len(b) && slices.Equal(slices.Compact(slices.Clone(a)), slices.Compact(slices.Clone(b)))
	if isSwap || isDoubled {
		return swapSlip
	}
	return edits * letterSlip
}
