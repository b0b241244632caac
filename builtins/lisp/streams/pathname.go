package streams

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// pathname is a file's name in parts. It never changes.
type pathname struct {
	value.Header
	rooted bool
	// folders may hold "..", and the wildcards "*" and "**".
	folders []string
	// An empty name is none; an empty type is one only if hasType.
	name, fileType string
	hasType        bool
	isTypeless     bool // its type is :UNSPECIFIC, so it takes none from defaults
}

func (*pathname) TypeName() string { return "PATHNAME" }

// PrintedForm is how the printer shows the pathname.
func (p *pathname) PrintedForm(escape bool) string {
	if !escape {
		return p.String()
	}
	return `#P"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(p.String()) + `"`
}

func parsePathname(text string) *pathname {
	text = filepath.ToSlash(text)
	folders, name := path.Split(text)
	p := &pathname{rooted: strings.HasPrefix(text, "/") || filepath.IsAbs(text) || strings.HasPrefix(text, "~/")}
	p.folders, p.name = strings.FieldsFunc(folders, func(r rune) bool { return r == '/' }), name
	if dot := strings.LastIndexByte(p.name, '.'); dot > 0 && p.name != ".." {
		p.name, p.fileType, p.hasType = p.name[:dot], p.name[dot+1:], true
	}
	return p
}

// EqualKey makes pathnames that are spelt alike EQUAL.
func (p *pathname) EqualKey() string { return p.String() }

func (p *pathname) String() string { return p.folderString() + p.fileString() }

func (p *pathname) folderString() string {
	text := ""
	for _, folder := range p.folders {
		text += folder + "/"
	}
	if p.rooted && !strings.HasPrefix(text, "~/") && filepath.VolumeName(text) == "" {
		return "/" + text
	}
	return text
}

func (p *pathname) fileString() string {
	if p.hasType {
		return p.name + "." + p.fileType
	}
	return p.name
}

// FullPathname returns the pathname of a file, from the root.
func FullPathname(filename string) Value {
	if full, err := filepath.Abs(filename); err == nil {
		filename = full
	}
	return value.Of(parsePathname(filename))
}

// mustPathname returns the pathname that a string, a pathname or a file stream means.
// A symbol is its name in lower case, as in CLISP, whose users write (load 'maze).
func mustPathname(designator Value) *pathname {
	if text, ok := designator.AsString(); ok {
		return parsePathname(text)
	}
	if name, ok := designator.AsSymbol(); ok && !designator.IsKeyword() {
		return parsePathname(strings.ToLower(name.Name))
	}
	if s, ok := value.As[stream](designator); ok {
		if file, ok := underlying(s).(*fileStream); ok {
			return file.pathname
		}
	}
	return value.MustAs[*pathname](designator, "(or pathname string file-stream)", `a file's name, such as "maze.lisp"`)
}

func (p *pathname) hasFolder() bool { return p.rooted || len(p.folders) > 0 }

// merge fills in what p lacks from defaults.
func (p *pathname) merge(defaults *pathname) *pathname {
	typed := p
	if !p.hasType && !p.isTypeless {
		typed = defaults
	}
	merged := &pathname{rooted: p.rooted, folders: p.folders, name: cmp.Or(p.name, defaults.name),
		fileType: typed.fileType, hasType: typed.hasType, isTypeless: typed.isTypeless}
	if !p.rooted {
		merged.rooted, merged.folders = defaults.rooted, slices.Concat(defaults.folders, p.folders)
	}
	return merged
}

// pathnameDefaults holds *DEFAULT-PATHNAME-DEFAULTS*, and the value that it starts with.
type pathnameDefaults struct {
	defaults *value.Symbol
	initial  Value
}

func defaultPathname(in *machine.Interp) *pathname {
	return mustPathname(machine.State[pathnameDefaults](in).defaults.Binding.Or(value.Nil))
}

// Filename returns the system's name for the file that a string, a pathname or a file stream means.
func Filename(in *machine.Interp, designator Value) string {
	p := mustPathname(designator)
	// A relative name stays as it was written, for messages, unless the defaults have changed.
	if n := machine.State[pathnameDefaults](in); n.defaults.Binding != n.initial {
		p = p.merge(defaultPathname(in))
	}
	if below, ok := strings.CutPrefix(p.String(), "~/"); ok {
		return accessOf(in).home() + "/" + below
	}
	return cmp.Or(p.String(), ".")
}

// FileFault is the FILE-ERROR for an error of ReadFile or WriteFile.
func FileFault(filename string, err error) *value.Fault {
	return value.Errorf("file-error", "%s", err.Error()).With("pathname", value.Of(parsePathname(filename)))
}
