package prelude

import (
	"bytes"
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
	names       [slotCount]entry // a hash table with linear probing, so the entries of one name stay in order
	prefixes    []prefix         // of the structures' accessors
	exports     []string
}

// A definition is where one top-level form lies.
type definition struct {
	file       io.ReaderAt
	start, end int32
}

// An entry is a hash of a name and its group, above the number of a definition.
// Two names that share a hash would only load one another's definitions.
type entry uint64

const (
	definitionBits = 16
	slotCount      = 1 << 12 // over twice the number of names
)

func (e entry) slot() int { return int(e>>32) % slotCount }

// firstEntry returns the least that a name can have, whatever its letter case.
func firstEntry[Text string | []byte](name Text, group machine.LoadGroup) entry {
	const prime, lowerCase = 0x100000001B3, 'a' - 'A'
	hash := entry(group) + 1
	for i := range len(name) {
		hash = hash*prime ^ entry(name[i]|lowerCase)
	}
	return hash * prime << definitionBits
}

type prefix struct {
	text       string // in upper case
	definition int
}

var theIndex = sync.OnceValue(func() *index {
	const roughly = 1000
	x := &index{definitions: make([]definition, 0, roughly)}
	const largestFile = 16 << 10 // roughly
	buffer := bytes.NewBuffer(make([]byte, 0, largestFile))
	names, _ := fs.Glob(sources, "*/*.lisp")
	for _, name := range names {
		file, _ := sources.Open(name)
		buffer.Reset()
		buffer.ReadFrom(file)
		x.addFile(file.(io.ReaderAt), buffer.Bytes())
	}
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
	latest := len(x.definitions) - 1
	add := func(group machine.LoadGroup, names ...[]byte) {
		for _, name := range names {
			first := firstEntry(name, group)
			slot := first.slot()
			for x.names[slot] != 0 {
				slot = (slot + 1) % slotCount
			}
			x.names[slot] = first + entry(latest)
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
		add(machine.LoadOperator, append([]byte("make-"), name...), append([]byte("copy-"), name...))
		add(machine.LoadOperator, namesAfter(form, ":constructor ", ":copier ", ":predicate ")...)
		for _, text := range append(namesAfter(form, ":conc-name "), slices.Concat(name, []byte("-"))) {
			x.prefixes = append(x.prefixes, prefix{strings.ToUpper(string(text)), latest})
		}
	case "defclass", "define-condition":
		add(machine.LoadOther, name)
		add(machine.LoadOperator, namesAfter(form, ":reader ", ":accessor ")...)
	default:
		add(machine.LoadOther, name)
	}
}

func firstName(text []byte) []byte {
	for text[0] == '(' || text[0] == ' ' {
		text = text[1:]
	}
	return text[:slices.IndexFunc(text, func(b byte) bool { return b <= ' ' || b == ')' })]
}

func namesAfter(form []byte, options ...string) (names [][]byte) {
	for _, option := range options {
		for _, rest, found := bytes.Cut(form, []byte(option)); found; _, rest, found = bytes.Cut(rest, []byte(option)) {
			if name := firstName(rest); string(name) != "nil" {
				names = append(names, name)
			}
		}
	}
	return names
}

// find returns the definitions that may define a name, in the order of the source.
func (x *index) find(name string, group machine.LoadGroup) (found []int) {
	first := firstEntry(name, group)
	for slot := first.slot(); x.names[slot] != 0; slot = (slot + 1) % slotCount {
		if number := x.names[slot] - first; number < 1<<definitionBits {
			found = append(found, int(number))
		}
	}
	if found == nil && group == machine.LoadOperator {
		for _, prefix := range x.prefixes {
			if strings.HasPrefix(name, prefix.text) {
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
