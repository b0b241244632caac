package games

import (
	"fmt"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// packagesFor returns the forms without which a fresh Lisp could not read the symbols of a grid.
func packagesFor(in *machine.Interp, grid Value) (text string) {
	var forms []string
	need := func(format string, args ...any) {
		if form := fmt.Sprintf(format, args...); !slices.Contains(forms, form) {
			forms, text = append(forms, form), text+"\n  "+form
		}
	}
	seen := map[Value]bool{}
	for pending := []Value{grid}; len(pending) > 0; {
		v := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; seen[v] {
			continue
		}
		seen[v] = true
		if v.IsCons() {
			pending = append(pending, value.Cdr(v), value.Car(v))
		} else if a, ok := v.AsArray(); ok {
			pending = append(pending, a.Items...)
		} else if s, ok := v.AsSymbol(); ok && s.Home != nil && s.Home != in.Packages.Keyword {
			if found, _ := in.Packages.User.Find(s.Name); found == s {
				continue
			}
			home := readable(in, value.String(s.Home.Name))
			need("(or (find-package %s) (make-package %[1]s :use '()))", home)
			if s.Home.External[s.Name] == s {
				need("(export (intern %s %s) %[2]s)", readable(in, value.String(s.Name)), home)
			}
		}
	}
	if text == "" {
		return ""
	}
	return "(eval-when (:compile-toplevel :load-toplevel :execute)" + text + ")\n\n"
}
