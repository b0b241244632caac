package text

import "testing"

func TestCSVKeepsFormulasAsText(t *testing.T) {
	for cell, want := range map[string]string{
		"bfs": "bfs", "": "", "-1.5": "-1.5", "a=b": "a=b", `a,"b"`: `"a,""b"""`,
		"=1+1": "'=1+1", "+A1": "'+A1", "-1+1": "'-1+1", "-inf": "'-inf", "@SUM(A1)": "'@SUM(A1)",
		" =1": "' =1", "\tx": "'\tx", "＝1": "'＝1",
		"x;=1+1;": "x;'=1+1;", "x; -1": "x;' -1", "x\t@y": "x\t'@y", "x\n=1": "\"x\n'=1\"", `;"=1"`: `";'""=1"""`, "a;b": "a;b",
	} {
		if got := string(AppendCSV([]byte("a\n"), "x", cell)); got != "a\nx,"+want+"\n" {
			t.Errorf("%q is written as %q", cell, got)
		}
	}
}
