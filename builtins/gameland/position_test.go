package gameland

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gridlisp/builtins/grid"
)

// The second map has too many obstacles for a bit each, and a wander clears enough of them to need several words.
func TestKeysAreEqualJustForTheSameState(t *testing.T) {
	dice, longest := rand.New(rand.NewPCG(5, 6)), 0
	for _, text := range []string{">adB/kd*-/B*dg", ">adk" + strings.Repeat("Bd*-", 3) + strings.Repeat("/dB*B-BdB*B-BdB*B", 6) + "/g" + strings.Repeat("B", 15)} {
		m := mustParse(t, text)
		stateOf, keyOf := map[string]string{}, map[string]string{}
		for range 12 {
			p := m.Start().(*Position)
			for range 400 {
				var ways []grid.State
				p.Successors(nil, func(move grid.Move, next grid.State) {
					if ways = append(ways, next); fmt.Sprint(next.(*Position).Map()) != fmt.Sprint(p.After(move).(*Position).Map()) {
						t.Fatalf("%v from %v: Successors and After differ", move, p)
					}
				})
				p = ways[dice.IntN(len(ways))].(*Position)
				key, state := fmt.Sprint(p.AppendKey(nil)), fmt.Sprint(p.Player(), p.cleared)
				if stateOf[key] == "" && keyOf[state] == "" {
					stateOf[key], keyOf[state] = state, key
				} else if stateOf[key] != state {
					t.Fatalf("%s has the key %s; earlier it had %s, and that key meant %s", state, key, keyOf[state], stateOf[key])
				}
				longest = max(longest, len(p.AppendKey(nil)))
			}
		}
	}
	if longest < 3 {
		t.Errorf("the longest key had %d words", longest)
	}
}
