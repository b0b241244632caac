package prelude

import (
	"bytes"
	"cmp"
	"embed"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"gridlisp/interp/machine"
)

//go:embed */*.lisp
var sources embed.FS

// An index says where the prelude defines each name. Start-up is mostly the cost
// of touching fresh memory, so it is made without reading the Lisp or keeping its text.
// It relies on each definition starting with a parenthesis in the first column.
type index struct {
	definitions []definition
	names       []entry // sorted
	prefixes    []entry // of the structures' accessors
	exports     []string
}

// A definition is where one top-level form lies.
type definition struct {
	file       io.ReaderAt
	start, end int32
}

type entry struct {
	name       string // in upper case
	group      machine.LoadGroup
	definition int32
}

func compareEntries(a, b entry) int {
	return cmp.Or(strings.Compare(a.name, b.name), cmp.Compare(a.group, b.group))
}

var theIndex = sync.OnceValue(func() *index {
	const roughly = 1000
	x := &index{definitions: make([]definition, 0, roughly), names: make([]entry, 0, roughly)}
	var buffer bytes.Buffer
	names, _ := fs.Glob(sources, "*/*.lisp")
	for _, name := range names {
		file, _ := sources.Open(name)
		buffer.Reset()
		buffer.ReadFrom(file)
		x.addFile(file.(io.ReaderAt), buffer.Bytes())
	}
	slices.SortFunc(x.names, func(a, b entry) int { return cmp.Or(compareEntries(a, b), cmp.Compare(a.definition, b.definition)) })
	return x
})

func (x *index) addFile(file io.ReaderAt, text []byte) {
	next := func(from int) int {
		if i := bytes.Index(text[from:], []byte("\n(")); i >= 0 {
			return from + i + 1
		}
		return len(text)
	}
	for start, end := next(0), 0; start < len(text); start = end {
		end = next(start)
		x.definitions = append(x.definitions, definition{file, int32(start), int32(end)})
		x.addNames(text[start:end])
	}
}

// addNames notes what the latest definition defines. A name stands for its SETF function too.
func (x *index) addNames(form []byte) {
	latest := int32(len(x.definitions) - 1)
	add := func(group machine.LoadGroup, names ...string) {
		for _, name := range names {
			x.names = append(x.names, entry{name, group, latest})
		}
	}
	definer, rest, _ := bytes.Cut(form[1:], []byte(" "))
	name := firstName(bytes.TrimPrefix(rest, []byte("(setf ")))
	switch string(definer) {
	case "export":
		list, _, _ := bytes.Cut(bytes.TrimLeft(rest, "'("), []byte(")"))
		x.exports = append(x.exports, strings.Fields(string(bytes.ToUpper(list)))...)
	case "defun", "defmacro", "defgeneric", "defmethod", "define-modify-macro":
		add(machine.LoadOperator, name)
	case "defvar", "defparameter", "defconstant":
		add(machine.LoadVariable, name)
		add(machine.LoadOther, name)
	case "defstruct":
		add(machine.LoadOther, name)
		add(machine.LoadOperator, "MAKE-"+name, "COPY-"+name)
		add(machine.LoadOperator, namesAfter(form, ":constructor ", ":copier ", ":predicate ")...)
		for _, prefix := range append(namesAfter(form, ":conc-name "), name+"-") {
			x.prefixes = append(x.prefixes, entry{prefix, machine.LoadOperator, latest})
		}
	case "defclass", "define-condition":
		add(machine.LoadOther, name)
		add(machine.LoadOperator, namesAfter(form, ":reader ", ":accessor ")...)
	default:
		add(machine.LoadOther, name)
	}
}

func firstName(text []byte) string {
	text = bytes.TrimLeft(text, "( ")
	return strings.ToUpper(string(text[:bytes.IndexAny(text, " \r\n)")]))
}

func namesAfter(form []byte, options ...string) (names []string) {
	for _, option := range options {
		for _, rest, found := bytes.Cut(form, []byte(option)); found; _, rest, found = bytes.Cut(rest, []byte(option)) {
			if name := firstName(rest); name != "NIL" {
				names = append(names, name)
			}
		}
	}
	return names
}

// find returns the definitions that may define a name, in the order of the source.
func (x *index) find(name string, group machine.LoadGroup) (found []int32) {
	wanted := entry{name: name, group: group}
	i, _ := slices.BinarySearchFunc(x.names, wanted, compareEntries)
	for ; i < len(x.names) && compareEntries(x.names[i], wanted) == 0; i++ {
		found = append(found, x.names[i].definition)
	}
	if found == nil && group == machine.LoadOperator {
		for _, prefix := range x.prefixes {
			if strings.HasPrefix(name, prefix.name) {
				found = append(found, prefix.definition)
			}
		}
	}
	return found
}

func (d definition) text() string {
	text := make([]byte, d.end-d.start)
	d.file.ReadAt(text, int64(d.start))
	return string(text)
}
