package streams

import (
	"path/filepath"
	"strings"

	"gridlisp/interp"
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
	parts := strings.Split(text, "/")
	p := &pathname{rooted: strings.HasPrefix(text, "/") || filepath.IsAbs(text) || strings.HasPrefix(text, "~/")}
	for _, folder := range parts[:len(parts)-1] {
		if folder != "" {
			p.folders = append(p.folders, folder)
		}
	}
	p.name = parts[len(parts)-1]
	if dot := strings.LastIndexByte(p.name, '.'); dot > 0 && p.name != ".." {
		p.name, p.fileType, p.hasType = p.name[:dot], p.name[dot+1:], true
	}
	return p
}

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

// AsFilename returns the name of the file that v names, if v is a pathname.
func AsFilename(v Value) (string, bool) {
	p, ok := value.As[*pathname](v)
	if !ok {
		return "", false
	}
	return p.String(), true
}

// FileFault is the FILE-ERROR for an error of ReadFile or WriteFile.
func FileFault(in *interp.Interp, filename string, err error) *value.Fault {
	return value.Errorf("file-error", "%s", err.Error()).With("pathname", value.Of(parsePathname(filename)))
}
