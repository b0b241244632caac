package streams

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/interp/machine"
)

func installWildcards(in *machine.Interp) {
	in.Define("(wild-pathname-p pathname &optional field)", "Return true if PATHNAME, or its FIELD, has a wildcard.",
		func(v, field Value) bool {
			p, asked := mustPathname(v), option(field, "NIL", ":host :device :directory :name :type :version nil")
			isWildIn := func(field string, parts ...string) bool {
				return (asked == "NIL" || asked == field) && slices.ContainsFunc(parts, isWild)
			}
			return isWildIn("DIRECTORY", p.folders...) || isWildIn("NAME", p.name) || isWildIn("TYPE", p.fileType)
		})
	in.Define("(pathname-match-p pathname wildcard)", `Return true if PATHNAME fits WILDCARD.
  (pathname-match-p "cave.txt" "*.txt") => T`,
		func(v, wildcard Value) bool {
			p, pattern := mustPathname(v), mustPathname(wildcard)
			return p.matchesFile(pattern) && (!pattern.hasFolder() || p.rooted == pattern.rooted && matchesFolders(pattern.folders, p.folders))
		})
}

func isWild(part string) bool { return strings.ContainsAny(part, "*?") }

func matchesPart(pattern, text string) bool {
	matched, _ := path.Match(pattern, text)
	return matched || pattern == text
}

// matchesFile reports whether the name and type of p fit those of a pattern, where it has them.
func (p *pathname) matchesFile(pattern *pathname) bool {
	return (pattern.name == "" || matchesPart(pattern.name, p.name)) && (!pattern.hasType || matchesPart(pattern.fileType, p.fileType))
}

func matchesFolders(pattern, folders []string) bool {
	// fits[i] is whether the pattern so far can account for the first i folders.
	fits := make([]bool, len(folders)+1)
	fits[0] = true
	for _, part := range pattern {
		next := make([]bool, len(fits))
		next[0] = fits[0] && part == "**"
		for i, folder := range folders {
			next[i+1] = fits[i] && matchesPart(part, folder) || part == "**" && (fits[i+1] || next[i])
		}
		fits = next
	}
	return fits[len(folders)]
}

// directorySearch is the work of DIRECTORY.
type directorySearch struct {
	in *machine.Interp
	fileAccess
	pattern *pathname
	found   map[string]*pathname
}

// visit looks in a folder, whose name ends in a slash, for the rest of the pattern's folders.
func (s *directorySearch) visit(folder string, rest []string) {
	s.in.Poll()
	switch {
	case len(rest) == 0:
		s.collect(folder)
	case filepath.VolumeName(rest[0]) != "":
		s.visit(rest[0]+"/", rest[1:])
	case !isWild(rest[0]):
		s.visit(folder+rest[0]+"/", rest[1:])
	case rest[0] == "**":
		s.visit(folder, rest[1:])
		for _, entry := range s.list(folder) {
			if entry.IsDir() { // not a link, which might lead round in a circle
				s.visit(folder+entry.Name()+"/", rest)
			}
		}
	default:
		for _, entry := range s.list(folder) {
			if matchesPart(rest[0], entry.Name()) {
				s.visit(folder+entry.Name()+"/", rest[1:])
			}
		}
	}
}

func (s *directorySearch) collect(folder string) {
	add := func(name string) {
		if p, info, err := s.truename(name); err == nil && !(s.LoadOnly && s.AllowRead == nil && info.IsDir()) {
			s.found[p.String()] = p
		}
	}
	if s.pattern.fileString() == "" {
		add(folder)
		return
	}
	for _, entry := range s.list(folder) {
		if p := parsePathname(entry.Name()); p.matchesFile(s.pattern) && (s.pattern.hasType || !p.hasType) {
			add(folder + entry.Name())
		}
	}
}
