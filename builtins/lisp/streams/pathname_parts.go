package streams

import (
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

func installPathnames(in *machine.Interp) {
	n, here := machine.State[pathnameDefaults](in), &pathname{}
	if !in.Config.Restricted {
		here = folderPathname(mustPathname(FullPathname(".")).String())
	}
	n.initial = value.Of(here)
	n.defaults = in.DefineVariable("*default-pathname-defaults*", "The pathname that completes the names of files. It starts as the current folder.", n.initial)

	in.Define("(pathnamep object)", "Return true if OBJECT is a pathname.", value.Is[*pathname])
	in.Define("(translate-logical-pathname pathname &key)", "Return PATHNAME as a pathname: there are no logical ones to translate.",
		func(v Value) Value { return value.Of(mustPathname(v)) })
	in.Define("(pathname filename)", `Return the pathname of a string, a pathname or a file stream.
  (pathname "maps/cave.txt") => #P"maps/cave.txt"`,
		func(v Value) Value { return value.Of(mustPathname(v)) })
	in.Define("(parse-namestring thing &optional host defaults &key start end junk-allowed)", "Return the pathname that THING spells, and the index where it ends.",
		func(thing, _, _, start, end, _ Value) Value {
			if !thing.IsString() {
				return in.Values(value.Of(mustPathname(thing)), start.Or(value.Fixnum(0)))
			}
			chars := value.MustStringArray(thing).Items
			from, to := value.MustBounds(len(chars), start, end)
			return in.Values(value.Of(parsePathname(value.Text(chars[from:to]))), value.Fixnum(to))
		})
	in.Define("(make-pathname &key host device directory name type version defaults case)",
		`Return a pathname with these parts, and the others from DEFAULTS.
  (make-pathname :directory '(:relative "maps") :name "cave" :type "txt") => #P"maps/cave.txt"`,
		func(host, device, directory, name, fileType, version, defaults, letterCase Value) Value {
			for _, part := range []Value{host, device, version} {
				if part.IsTrue() && !part.IsKeyword() {
					panic(value.Errorf("error", "hosts, devices and versions are left out, so a pathname cannot keep %v", part))
				}
			}
			p := &pathname{}
			if defaults.IsTrue() {
				p = mustPathname(defaults).inCase(letterCase)
			}
			if !directory.IsMissing() {
				p.rooted, p.folders = foldersOf(in, directory)
			}
			if !name.IsMissing() {
				p.name, _ = partText(in, name)
			}
			if !fileType.IsMissing() {
				p.fileType, p.hasType = partText(in, fileType)
				p.isTypeless = fileType == in.Keyword("unspecific")
			}
			return value.Of(p.inCase(letterCase))
		})
	orDefaults := func(v Value) *pathname {
		if v.IsMissing() {
			return defaultPathname(in)
		}
		return mustPathname(v)
	}
	in.Define("(merge-pathnames pathname &optional defaults version)", `Return PATHNAME with the parts that it lacks taken from DEFAULTS.
  (merge-pathnames "cave" "maps/island.txt") => #P"maps/cave.txt"`,
		func(p, defaults, _ Value) Value { return value.Of(mustPathname(p).merge(orDefaults(defaults))) })
	in.Define("(enough-namestring pathname &optional defaults)", `Return the shortest text that names PATHNAME, given the folder of DEFAULTS.
  (enough-namestring "/maps/big/cave.txt" "/maps/") => "big/cave.txt"`,
		func(p, defaults Value) Value {
			return value.String(strings.TrimPrefix(mustPathname(p).String(), orDefaults(defaults).folderString()))
		})
	in.Define("(user-homedir-pathname &optional host)", "Return the pathname of the user's own folder.",
		func(Value) Value { return value.Of(folderPathname(accessOf(in).home())) })
	installParts(in)
	installWildcards(in)
}

func folderPathname(name string) *pathname { return parsePathname(name + "/") }

// inCase returns a copy of p. The :CASE :COMMON swaps upper and lower case, whichever way a part is going.
func (p *pathname) inCase(letterCase Value) *pathname {
	p = p.merge(&pathname{})
	if option(letterCase, "LOCAL", ":local :common") == "COMMON" {
		p.name, p.fileType, p.folders = printer.Inverted(p.name), printer.Inverted(p.fileType), slices.Clone(p.folders)
		for i, folder := range p.folders {
			p.folders[i] = printer.Inverted(folder)
		}
	}
	return p
}

func installParts(in *machine.Interp) {
	text := func(signature, doc string, spell func(*pathname) string) {
		in.Define(signature, doc, func(p Value) Value { return value.String(spell(mustPathname(p))) })
	}
	text("(namestring pathname)", "Return the text of PATHNAME.", (*pathname).String)
	text("(file-namestring pathname)", "Return the text of PATHNAME without its folders.\n  (file-namestring \"maps/cave.txt\") => \"cave.txt\"", (*pathname).fileString)
	text("(directory-namestring pathname)", "Return the text of the folders of PATHNAME.", (*pathname).folderString)
	text("(host-namestring pathname)", "Return an empty string: pathnames have no host.", func(*pathname) string { return "" })

	part := func(signature, doc string, get func(*pathname) Value) {
		in.Define(signature, doc, func(p, letterCase Value) Value { return get(mustPathname(p).inCase(letterCase)) })
	}
	none := func(*pathname) Value { return value.Nil }
	part("(pathname-host pathname &key case)", "Return NIL: pathnames have no host.", none)
	part("(pathname-device pathname &key case)", "Return NIL: pathnames have no device.", none)
	in.Define("(pathname-version pathname)", "Return NIL: files have no versions.", func(p Value) Value { return none(mustPathname(p)) })
	part("(pathname-name pathname &key case)", "Return the name in PATHNAME, or NIL.\n  (pathname-name \"maps/cave.txt\") => \"cave\"",
		func(p *pathname) Value { return partValue(in, p.name, p.name != "") })
	part("(pathname-type pathname &key case)", "Return what follows the last dot in PATHNAME, or NIL.\n  (pathname-type \"cave.txt\") => \"txt\"",
		func(p *pathname) Value { return partValue(in, p.fileType, p.hasType) })
	part("(pathname-directory pathname &key case)", "Return the folders of PATHNAME, or NIL.\n  (pathname-directory \"maps/cave.txt\") => (:RELATIVE \"maps\")",
		func(p *pathname) Value { return p.directory(in) })
}

var specialFolders = map[string]string{"..": "up", "**": "wild-inferiors"}

func (p *pathname) directory(in *machine.Interp) Value {
	var list value.ListBuilder
	if p.rooted {
		list.Add(in.Keyword("absolute"))
	} else if p.hasFolder() {
		list.Add(in.Keyword("relative"))
	}
	for _, folder := range p.folders {
		if keyword, isSpecial := specialFolders[folder]; isSpecial {
			list.Add(in.Keyword(keyword))
		} else {
			list.Add(partValue(in, folder, true))
		}
	}
	return list.List()
}

func partValue(in *machine.Interp, text string, present bool) Value {
	switch {
	case !present:
		return value.Nil
	case text == "*":
		return in.Keyword("wild")
	}
	return value.String(text)
}

func partText(in *machine.Interp, part Value) (text string, present bool) {
	switch part {
	case value.Nil, in.Keyword("unspecific"):
		return "", false
	case in.Keyword("wild"):
		return "*", true
	case in.Keyword("wild-inferiors"):
		return "**", true
	case in.Keyword("up"), in.Keyword("back"):
		return "..", true
	}
	return value.MustString(part), true
}

func foldersOf(in *machine.Interp, directory Value) (rooted bool, folders []string) {
	if directory == in.Keyword("wild") {
		return true, []string{"**"}
	}
	if !directory.IsCons() {
		text, present := partText(in, directory)
		return present, folderPathname(text).folders
	}
	for part := range value.Elements(value.Cdr(directory)) {
		text, _ := partText(in, part)
		folders = append(folders, folderPathname(text).folders...)
	}
	return option(value.Car(directory), "", ":absolute :relative") == "ABSOLUTE", folders
}
