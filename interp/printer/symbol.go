package printer

import (
	"strings"
	"unicode"

	"gridlisp/interp/value"
)

func (p *Printer) symbol(s *value.Symbol) {
	if p.escaping() {
		p.packagePrefix(s)
	}
	p.write(p.spell(s.Name, p.escaping()))
}

func (p *Printer) packagePrefix(s *value.Symbol) {
	switch s.Home {
	case p.Packages.Keyword:
		p.write(":")
	case nil:
		if p.Gensym || p.Readably {
			p.write("#:")
		}
	default:
		if found, _ := p.Package.Find(s.Name); found == s {
			return
		}
		home := p.apparentHome(s)
		if p.BareLibrary && home == p.Packages.Library && home.External[s.Name] != s {
			return
		}
		p.write(p.spell(p.Package.NameFor(home), true) + ":")
		if home.External[s.Name] != s {
			p.write(":")
		}
	}
}

// apparentHome is ASDF, or the like, for a name that the library has only in order to imitate that package.
func (p *Printer) apparentHome(s *value.Symbol) *value.Package {
	if p.Packages.Imitated[s.Name] == s && s.Home.External[s.Name] != s && p.Package != s.Home {
		for _, other := range p.Packages.All {
			if other.IsForeign && other.External[s.Name] == s {
				return other
			}
		}
	}
	return s.Home
}

// spell returns a name in the case that the settings ask for, or between bars.
func (p *Printer) spell(name string, escape bool) string {
	switch {
	case escape && p.needsBars(name):
		return quoted(name, '|')
	case p.ReadtableCase == value.InvertedCase:
		return Inverted(name)
	case p.ReadtableCase == value.PreservedCase || p.ReadtableCase == p.Case:
		return name
	}
	// *PRINT-CASE* governs only the letters that are in the readtable's case.
	inWord := false
	return strings.Map(func(r rune) rune {
		upper := p.Case == value.UpperCase || p.Case == value.CapitalizedCase && !inWord
		inWord = unicode.IsLetter(r) || unicode.IsDigit(r)
		switch {
		case p.ReadtableCase == value.UpperCase && !upper:
			return value.Downcase(r)
		case p.ReadtableCase == value.LowerCase && upper:
			return value.Upcase(r)
		}
		return r
	}, name)
}

// Inverted returns a name in the other case, unless it has both.
func Inverted(name string) string {
	if upper := strings.Map(value.Upcase, name); upper != name {
		if strings.Map(value.Downcase, name) == name {
			return upper
		}
		return name
	}
	return strings.Map(value.Downcase, name)
}

// needsBars reports whether the reader would take the bare name for something else.
func (p *Printer) needsBars(name string) bool {
	for i, r := range name {
		switch {
		case 'A' <= r && r <= 'Z' && p.ReadtableCase != value.LowerCase, r == '-':
		case p.ReadtableCase == value.UpperCase && value.Upcase(r) != r,
			p.ReadtableCase == value.LowerCase && value.Downcase(r) != r,
			unicode.IsSpace(r) || !unicode.IsGraphic(r) || r == unicode.ReplacementChar,
			strings.ContainsRune("\"#'(),:;\\`|", r),
			i == 0 && strings.ContainsRune("‘’“”", r):
			return true
		}
	}
	return strings.Trim(name, ".") == "" || isPotentialNumber(name, p.Base)
}

// isPotentialNumber follows section 2.3.1.1 of the standard, which reserves for
// numbers more tokens than are numbers.
func isPotentialNumber(name string, base int) bool {
	if strings.Contains(name, ".") {
		base = 10
	}
	hasDigit, afterLetter := false, false
	for i, r := range name {
		r = unicode.ToUpper(r)
		isLetter := 'A' <= r && r <= 'Z'
		switch {
		case '0' <= r && r <= '9', isLetter && int(r-'A')+10 < base:
			hasDigit, isLetter = true, false
		case isLetter && i > 0 && !afterLetter:
		case strings.ContainsRune("+-.^_", r), r == '/' && i > 0:
		default:
			return false
		}
		afterLetter = isLetter
	}
	return hasDigit && !strings.HasSuffix(name, "+") && !strings.HasSuffix(name, "-")
}
