package session

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"gridlisp/interp/machine"
)

// infix matches an entry such as 2 + 3, whose parts are each a form but were meant as one.
var infix = sync.OnceValues(func() (spaced, tight *regexp.Regexp) {
	const operand, operator = `(?:[^\s()"';#:]*[\pL\d][^\s()"';]*|\([^()";]*\))`, `(?:[-+*/=<>]|[<>/]=)`
	return regexp.MustCompile(`^(` + operand + `) +(` + operator + `) +(` + operand + `)(?: +` + operator + ` +` + operand + `)*$`),
		regexp.MustCompile(`^(\d+) *([-+*]) *(\d+)$`)
})

// infixError returns nil unless the entry is arithmetic as school writes it.
func infixError(entry string) *machine.Error {
	if entry = strings.TrimSpace(entry); !strings.ContainsAny(entry, "+-*/=<>") || strings.HasPrefix(entry, "(") && strings.Count(entry, "(") != 1 {
		return nil
	}
	spaced, tight := infix()
	parts := spaced.FindStringSubmatch(entry)
	if parts == nil {
		parts = tight.FindStringSubmatch(entry)
	}
	if parts == nil {
		return nil
	}
	return &machine.Error{Message: entry + " is not how Lisp writes a call",
		Hint: fmt.Sprintf("the operator comes first, inside parentheses: (%s %s %s)", parts[2], parts[1], parts[3])}
}
