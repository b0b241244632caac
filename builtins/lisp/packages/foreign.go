package packages

import (
	"maps"
	"slices"
	"strings"

	"gridlisp/interp/value"
)

// imitations are the packages of other Lisps and libraries that exist from the start, so that they
// can be used, each with its nicknames and with the library's symbols that it exports.
var imitations = []struct{ names, exports string }{
	{"SB-EXT", `exit quit gc *posix-argv* posix-getenv seed-random-state with-timeout timeout
defglobal truly-the without-package-locks unlock-package disable-debugger get-bytes-consed
bytes-consed-between-gcs define-hash-table-test *invoke-debugger-hook* *evaluator-mode* compiler-note
single-float-positive-infinity single-float-negative-infinity double-float-positive-infinity
double-float-negative-infinity add-package-local-nickname remove-package-local-nickname package-local-nicknames`},
	{"UIOP UIOP/DRIVER", `quit getenv command-line-arguments define-package add-package-local-nickname
split-string strcat emptyp first-char last-char string-prefix-p string-suffix-p string-enclosed-p stripln frob-substrings
println writeln ensure-list appendf if-let nest while-collecting find-symbol* symbol-call featurep version< version<=
slurp-stream-lines slurp-stream-forms slurp-stream-string with-input-file with-output-file
read-file-lines read-file-forms read-file-string read-file-line read-file-form getcwd native-namestring
directory-pathname-p ensure-directory-pathname pathname-directory-pathname pathname-parent-directory-pathname
merge-pathnames* subpathname file-exists-p directory-exists-p directory-files subdirectories delete-file-if-exists`},
	{"ASDF", `defsystem load-system compile-system test-system operate oos find-system load-asd *central-registry*
system-relative-pathname system-source-directory system-source-file asdf-version version<= coerce-name missing-component
component source-file cl-source-file cl-source-file.cl cl-source-file.lsp static-file doc-file html-file
module system package-inferred-system locate-system register-system-packages component-parent
component-name component-pathname component-children component-version file-type
operation load-op load-source-op compile-op prepare-op test-op perform operation-done-p`},
	{"QL QUICKLISP QUICKLISP-CLIENT", "quickload *local-project-directories* register-local-projects"},
}

// withoutPackage are imitated too, and belong to packages that come into being when they are mentioned.
const withoutPackage = "*args* interactive-interrupt control-stack-exhausted heap-exhausted-error"

// asdfLeftOut are exported, so that a method in a .asd file is refused, and not given to a new function that nothing calls.
const asdfLeftOut = "COMPONENT-DEPENDS-ON INPUT-FILES OUTPUT-FILES SOURCE-FILE-TYPE PERFORM-WITH-RESTARTS C-SOURCE-FILE"

func (r *registry) installForeign() {
	r.Imitated = make(map[string]*value.Symbol, 128)
	imitate := func(name string) *value.Symbol {
		s := r.Symbol(r.in.Name(name))
		r.Imitated[s.Name] = s
		return s
	}
	for _, imitation := range imitations {
		names := strings.Fields(imitation.names)
		p := r.Add(names[0], names[1:]...)
		p.IsForeign, p.Uses = true, []*value.Package{r.Lisp}
		for name := range strings.FieldsSeq(imitation.exports) {
			p.Export(imitate(name))
		}
	}
	for name := range strings.FieldsSeq(withoutPackage) {
		imitate(name)
	}
	for name := range strings.FieldsSeq(asdfLeftOut) {
		r.Foreign("ASDF", name)
	}
	r.Add("ASDF-USER").Uses = []*value.Package{r.Lisp, r.Find("ASDF"), r.Find("UIOP")}
	r.in.Define("(%admit-foreign-name package name)", "Return PACKAGE, which has NAME from now on if it is another Lisp's.",
		func(designator, name Value) Value {
			r.Foreign(r.live(designator).Name, value.MustString(name))
			return designator
		})
}

// Local nicknames are no part of the standard, so their functions are exported by SB-EXT alone.
func (r *registry) installLocalNicknames() {
	define := func(signature, doc string, body any) {
		s := r.Symbol(r.in.Define(signature, doc, body).Name)
		delete(r.Library.External, s.Name)
		r.Library.Internal[s.Name] = s
	}
	define("(add-package-local-nickname nickname actual &optional package)", "Let NICKNAME stand for the package ACTUAL while PACKAGE is the current one.",
		func(nickname, actual, designator Value) Value {
			p, name, target := r.mustBeUsers(r.live(designator)), value.MustName(nickname), r.live(actual)
			if owner := r.Find(name); owner == r.Lisp || owner == r.Keyword || owner == p {
				panic(packageFault(value.Of(p), "%s cannot be a local nickname in the package %s", name, p.Name))
			}
			if old := p.LocalNicknames[name]; old != nil && old != target {
				panic(packageFault(value.Of(p), "%s already stands for %s in the package %s", name, old.Name, p.Name))
			}
			if p.LocalNicknames == nil {
				p.LocalNicknames = map[string]*value.Package{}
			}
			p.LocalNicknames[name] = target
			return value.Of(p)
		})
	define("(remove-package-local-nickname nickname &optional package)", "Undo ADD-PACKAGE-LOCAL-NICKNAME, and return whether there was such a NICKNAME.",
		func(nickname, designator Value) bool {
			known, name := r.live(designator).LocalNicknames, value.MustName(nickname)
			defer delete(known, name)
			return known[name] != nil
		})
	define("(package-local-nicknames package)", "Return a list of (nickname . package) for the local nicknames of PACKAGE.",
		func(designator Value) Value {
			known := r.live(designator).LocalNicknames
			return value.ListOf(slices.Sorted(maps.Keys(known)), func(name string) Value {
				return value.NewCons(value.String(name), value.Of(known[name]))
			})
		})
}
