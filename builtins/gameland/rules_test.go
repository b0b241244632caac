package gameland

import (
	"strings"
	"testing"
)

// mustParse reads a map whose rows are separated by slashes.
func mustParse(t testing.TB, text string) *Map {
	t.Helper()
	m, err := Parse(strings.Split(text, "/"))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ name, text, plan, fault string }{
		{"there and back", ">g", "FLLF", ""},
		{"the axe is kept", ">aBBg", "FCFCFFRRFFFF", ""},
		{"the key is kept", ">k--g", "FOFOFFRRFFFF", ""},
		{"a blast removes a door", ">d-g", "FBFFRRFFF", ""},
		{"a failed action changes nothing", ">dg", "COBFBFRRFF", ""},
		{"dynamite is spent", ">d**g", "FBFBFFRRFF", "without the gold"},
		{"the axe opens no door", ">a-g", "FCFFRRF", "without the gold"},
		{"water cannot be blasted", ">d~g", "FBF", "action 3 steps into the water"},
		{"the edge is water", ">g", "FF", "action 2 steps into the water"},
		{"the gold must come home", ">g", "F", "home is at row 1, column 1"},
	} {
		err := mustParse(t, c.text).Check(Plan(c.plan))
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.fault)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"g":     "no player",
		">":     "no gold",
		">g/ <": "second player at row 2, column 2",
		">gg":   "second piece of gold at row 1, column 3",
		">g?":   `'?' at row 1, column 3`,
	} {
		if _, err := Parse(strings.Split(text, "/")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
