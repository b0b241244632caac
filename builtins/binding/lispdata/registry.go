package lispdata

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An Origin says where a grid was written.
type Origin struct {
	File  string
	Line  int
	Name  string // of the variable that holds it, if any
	Title string // its name, if a text gave that
	// Member is how messages call one of a list of grids, which may share a line number.
	Member string
}

// A registry notes the grids that files define as they load.
type registry struct {
	in      *machine.Interp
	files   []*loadedFile // in the order of their first loading
	byName  map[string]*loadedFile
	origins map[Value]*Origin
}

type loadedFile struct {
	path  string
	grids []Value
	// variables are those that its forms have mentioned, each with its value when last looked at.
	variables []*watched
	mentioned map[*value.Symbol]*watched
	lastLine  int
	holds     map[Value]bool
	before    map[Value]bool // what it held when it was last loaded
}

type watched struct {
	symbol *value.Symbol
	last   Value
	isList bool // of grids
	looks  int  // how often it has been examined
	// inherited are the grids that it kept from an earlier load, as DEFVAR does. They go if it is set again.
	inherited map[Value]bool
}

func registryOf(in *machine.Interp) *registry { return machine.State[registry](in) }

func (r *registry) install(in *machine.Interp) {
	*r = registry{in: in, byName: map[string]*loadedFile{}, origins: map[Value]*Origin{}}
	syntax.OnLoad(in, r.step)
	compile.For(in).IsLiteral = hasGridShape
	in.Define("(grids)", `Return the grids that loaded files have defined, in order, malformed ones too.
Loading a file again replaces its grids.
  (listp (grids)) => T`,
		func() Value { return value.List(r.grids()...) })
}

// grids returns each grid once, though several files may hold it.
func (r *registry) grids() (all []Value) {
	seen := map[Value]bool{}
	for _, file := range r.files {
		for _, grid := range file.grids {
			if !seen[grid] {
				seen[grid], all = true, append(all, grid)
			}
		}
	}
	return all
}

func (r *registry) step(step syntax.Loaded) {
	if step.Start {
		r.start(step.File)
		return
	}
	file := r.byName[step.File]
	var suspects []*watched
	if step.Value != step.Form {
		suspects = r.watchVariables(file, step.Form, 0, suspects)
	}
	// DEFVAR and the like return the name, which a macro may have made up.
	if step.Value.IsSymbol() {
		suspects = r.watchVariables(file, step.Value, 0, suspects)
	}
	// A function may set a variable that the form does not mention. Looking at them all
	// after each form would take quadratic time, so in a long file that waits until the end.
	const few = 200
	if step.End || len(file.variables) <= few {
		suspects = file.variables
	}
	file.lastLine = cmp.Or(step.At.Line(), file.lastLine)
	from, isNoted := Origin{File: step.File, Line: file.lastLine}, false
	for _, variable := range suspects {
		if variable.symbol.Binding != variable.last {
			r.noteVariable(file, variable, from)
			isNoted = isNoted || variable.last == step.Value
		}
	}
	if !isNoted {
		r.note(file, step.Value, from)
	}
}

func (r *registry) noteVariable(file *loadedFile, variable *watched, from Origin) {
	if variable.inherited != nil {
		file.grids = slices.DeleteFunc(file.grids, func(grid Value) bool { return variable.inherited[grid] })
	}
	known, now := len(file.grids), variable.symbol.Binding
	from.Name = variable.symbol.Name
	// After a PUSH, only the first of a list is new.
	const manyLooks = 100
	switch isPush := now.IsCons() && value.Cdr(now) == variable.last; {
	case isPush && variable.isList && LooksLikeGrid(r.in, value.Car(now)):
		r.add(file, value.Car(now), r.memberOrigin(value.Car(now), "a grid", from))
	case isPush && !variable.isList && variable.looks > manyLooks && !LooksLikeGrid(r.in, value.Car(now)):
	default:
		variable.looks++
		variable.isList = r.note(file, now, from)
	}
	variable.last, variable.inherited = now, nil
	for _, grid := range file.grids[known:] {
		if file.before[grid] {
			if variable.inherited == nil {
				variable.inherited = map[Value]bool{}
			}
			variable.inherited[grid] = true
		}
	}
}

func (r *registry) start(name string) {
	path, _ := filepath.Abs(name)
	i := slices.IndexFunc(r.files, func(f *loadedFile) bool { return f.path == path })
	if i < 0 {
		i, r.files = len(r.files), append(r.files, new(loadedFile))
	}
	for _, grid := range r.files[i].grids {
		delete(r.origins, grid)
	}
	*r.files[i] = loadedFile{path: path, mentioned: map[*value.Symbol]*watched{}, holds: map[Value]bool{}, before: r.files[i].holds}
	r.byName[name] = r.files[i]
}

// watchVariables appends the variables of a form, outside quotations, to found. Watching them
// all catches a variable whichever macro or function sets it.
func (r *registry) watchVariables(file *loadedFile, form Value, depth int, found []*watched) []*watched {
	const deepest = 8
	if s, ok := form.AsSymbol(); ok && !s.Binding.IsMissing() && !s.Is(value.LibraryVariable) && s.Home != r.in.Packages.Lisp && !form.IsKeyword() {
		if file.mentioned[s] == nil {
			file.mentioned[s] = &watched{symbol: s, last: value.Missing}
			file.variables = append(file.variables, file.mentioned[s])
		}
		return append(found, file.mentioned[s])
	}
	if !form.IsCons() || depth == deepest || !value.IsProperList(form) {
		return found
	}
	if operator, ok := value.Car(form).AsSymbol(); ok && slices.Contains([]string{"QUOTE", "DEFUN", "DEFMACRO", "DEFMETHOD"}, operator.Name) {
		return found
	}
	r.in.Poll()
	for part := range value.Elements(form) {
		found = r.watchVariables(file, part, depth+1, found)
	}
	return found
}

// note records v if it is a grid or a list of them, and reports whether it is such a list.
func (r *registry) note(file *loadedFile, v Value, from Origin) (isList bool) {
	if !v.IsCons() || !value.IsProperList(v) {
		return false
	}
	isGrid := func(v Value) bool { return file.holds[v] || LooksLikeGrid(r.in, v) }
	var members []Value
	if !isGrid(v) {
		members = gridsIn(r.in, v, isGrid)
	}
	for i, grid := range members {
		r.add(file, grid, r.memberOrigin(grid, fmt.Sprintf("grid %d", i+1), from))
	}
	if members == nil && (isGrid(v) || isSlippedGrid(r.in, v)) {
		r.add(file, v, from)
	}
	return members != nil
}

// memberOrigin gives one of a list of grids its own line, if it is written out in the same file.
func (r *registry) memberOrigin(grid Value, which string, list Origin) Origin {
	from := Origin{File: list.File, Line: list.Line, Member: which + " of " + cmp.Or(list.Name, "the list")}
	if at := r.in.Sources.PositionOf(grid); at != 0 && r.in.Sources.SourceOf(at).Name == list.File {
		from.Line = at.Line()
	}
	return from
}

func (r *registry) add(file *loadedFile, grid Value, from Origin) {
	if !file.holds[grid] {
		file.holds[grid], file.grids = true, append(file.grids, grid)
	}
	if known := r.origins[grid]; known != nil {
		if known.Name == "" {
			known.Name = from.Name
		}
		return
	}
	r.origins[grid] = &from
}

// OriginOf returns where a grid was written, or the zero origin.
func OriginOf(in *machine.Interp, grid Value) Origin {
	return *cmp.Or(registryOf(in).origins[grid], new(Origin))
}

// SetOrigin notes where a grid that no LOAD has met was written.
func SetOrigin(in *machine.Interp, grid Value, from Origin) { registryOf(in).origins[grid] = &from }

// LoadedGrids returns what (GRIDS) does.
func LoadedGrids(in *machine.Interp) []Value { return registryOf(in).grids() }
