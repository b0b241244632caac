package packages

import (
	"strings"

	"gridlisp/interp/value"
)

// The names of other Lisps that the library defines. Those of SB-EXT are listed
// apart, because a package may use that one.
const (
	sbExtNames = `exit quit gc *posix-argv* posix-getenv seed-random-state with-timeout timeout
defglobal truly-the without-package-locks unlock-package disable-debugger get-bytes-consed
bytes-consed-between-gcs define-hash-table-test *invoke-debugger-hook* *evaluator-mode* compiler-note
single-float-positive-infinity single-float-negative-infinity double-float-positive-infinity
double-float-negative-infinity`
	otherNames = `*args* getenv interactive-interrupt control-stack-exhausted heap-exhausted-error
command-line-arguments read-file-lines read-file-string read-file-forms split-string`
)

func (r *registry) installForeign() {
	extensions := r.Add("SB-EXT")
	extensions.IsForeign = true
	r.Imitated = map[string]*value.Symbol{}
	for _, names := range []string{sbExtNames, otherNames} {
		for name := range strings.FieldsSeq(names) {
			s := r.Symbol(r.in.Name(name))
			r.Imitated[s.Name] = s
			if names == sbExtNames {
				extensions.Export(s)
			}
		}
	}
}
