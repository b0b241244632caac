package teaching

import (
	"cmp"
	"slices"
	"strings"

	"gridlisp/interp/value"
)

// Slips have costs, so that the likelier explanation of a wrong name comes first.
const (
	punctuationSlip = 1 // get_hash for gethash, size for *size*
	swapSlip        = 2 // lenght for length, carr for car
	letterSlip      = 3 // a letter missing, added or wrong
)

func similarNames(name, symbols Value) Value {
	typed := value.MustString(name)
	costs := map[Value]int{}
	var similar []Value
	for symbol := range value.Elements(symbols) {
		if cost, ok := slipCost(typed, value.SymbolName(symbol)); ok && costs[symbol] == 0 {
			costs[symbol] = cost
			similar = append(similar, symbol)
		}
	}
	slices.SortStableFunc(similar, func(a, b Value) int { return cmp.Compare(costs[a], costs[b]) })
	return value.List(similar...)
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

// editCost is the cost of the cheapest slips that turn a into b.
func editCost(a, b []rune) int {
	costs := make([][]int, len(a)+1)
	for i := range costs {
		costs[i] = make([]int, len(b)+1)
		for j := range costs[i] {
			switch {
			case i == 0 || j == 0:
				costs[i][j] = (i + j) * letterSlip
			case a[i-1] == b[j-1]:
				costs[i][j] = costs[i-1][j-1]
				if i > 1 && a[i-1] == a[i-2] {
					costs[i][j] = min(costs[i][j], costs[i-1][j]+swapSlip)
				}
			default:
				costs[i][j] = letterSlip + min(costs[i-1][j-1], costs[i-1][j], costs[i][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					costs[i][j] = min(costs[i][j], costs[i-2][j-2]+swapSlip)
				}
			}
		}
	}
	return costs[len(a)][len(b)]
}
