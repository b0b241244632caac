package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^):# ]*)(?:#([^) ]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation := regexp.MustCompile(`[^\w -]`)
	pages, _ := filepath.Glob("../docs/*.md")
	forContributors, _ := filepath.Glob("../docs/contributing/*.md")
	for _, page := range slices.Concat(pages, forContributors, []string{"../README.md", "../CHANGELOG.md"}) {
		text, _ := os.ReadFile(page)
		for _, parts := range link.FindAllStringSubmatch(string(text), -1) {
			target, err := text, error(nil)
			if parts[1] != "" {
				target, err = os.ReadFile(filepath.Join(filepath.Dir(page), parts[1]))
			}
			isAnchor := func(line []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(line[1]), ""), " ", "-") == parts[2]
			}
			if err != nil || parts[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(string(target), -1), isAnchor) {
				t.Errorf("%s: %s leads nowhere", page, parts[0][1:])
			}
		}
	}
}
