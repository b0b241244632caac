package tests

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestImportOrder holds the packages to the table in the manual.
func TestImportOrder(t *testing.T) {
	page, err := os.ReadFile("../docs/contributing/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(page), "\n## ")
	rows := map[string]int{}
	for i, row := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(table, -1) {
		for _, folder := range regexp.MustCompile(`[a-z][a-z/]+`).FindAllString(row, -1) {
			rows["gridlisp/"+folder] = i
		}
	}
	rowOf := func(path string) int {
		for folder := path; strings.Contains(folder, "/"); folder = folder[:strings.LastIndex(folder, "/")] {
			if row, ok := rows[folder]; ok && (folder != "gridlisp/builtins" || folder == path) {
				return row
			}
		}
		t.Fatalf("the table has no row for %s", path)
		return 0
	}
	knowsNoLisp := func(row int) bool {
		return rowOf("gridlisp/builtins/grid/text") <= row && row <= rowOf("gridlisp/builtins/puzzlefile")
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gridlisp/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := slices.DeleteFunc(strings.Fields(line), func(path string) bool { return !strings.HasPrefix(path, "gridlisp/") })
		for _, imported := range paths[1:] {
			if from, to := rowOf(paths[0]), rowOf(imported); to > from || knowsNoLisp(from) && !knowsNoLisp(to) && imported != "gridlisp/interp/turns" {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
