package puzzlefile

import (
	"path/filepath"
	"slices"
	"strings"
)

// IsLisp reports whether a text is Lisp code. The file's name counts only where the text leaves doubt.
func IsLisp(file, text string) bool {
	const enough = 40
	namedLisp := slices.Contains([]string{".lisp", ".lsp", ".cl"}, strings.ToLower(filepath.Ext(file)))
	code, other := 0, 0
	for l := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		l = strings.TrimSpace(l)
		switch {
		case l == "" || l[0] == ';' || strings.HasPrefix(l, "#!"):
		case strings.HasPrefix(l, "#|") && code+other == 0:
			return true
		case code+other == 0 && !startsForm(l) && !(namedLisp && l[0] == '"'):
			return false
		case strings.ContainsAny(l, "()"):
			code++
		default:
			other++
		}
		// A title in parentheses is followed by rows that have none.
		if namedLisp && code > 0 || code > 1 && strings.HasPrefix(l, "(") || code+other == enough {
			return code > 1 || namedLisp
		}
	}
	return code > 0 && (code > other || strings.Contains(text, "((")) || code+other == 0 && namedLisp
}

func startsForm(text string) bool {
	if len(text) > 2 && text[0] == '#' && strings.ContainsAny(text[1:2], "+-.") && strings.Contains(text, "(") {
		return true
	}
	return strings.HasPrefix(strings.TrimLeft(text, "'`‘’ "), "(")
}
