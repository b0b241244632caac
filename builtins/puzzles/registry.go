package puzzles

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"gridlisp/builtins/syntax"
	"gridlisp/interp"
	"gridlisp/interp/value"
)

// An origin says where a grid was written.
type origin struct {
	file string
	line int
	name string // of the variable that holds it, if any
	// member is how messages call one of a list of grids, which may share a line number.
	member string
}

// A registry notes the grids that files define as they load.
type registry struct {
	in      *interp.Interp
	files   []*loadedFile // in the order of their first loading
	byName  map[string]*loadedFile
	origins map[Value]*origin
}

type loadedFile struct {
	path  string
	grids []Value
	// variables are those that its forms have mentioned, each with its value when last looked at.
	variables []watched
	mentioned map[*value.Symbol]bool
	holds     map[Value]bool
	before    map[Value]bool // what it held when it was last loaded
}

type watched struct {
	symbol *value.Symbol
	last   Value
	// inherited are the grids that it kept from an earlier load, as DEFVAR does. They go if it is set again.
	inherited []Value
}

func registryOf(in *interp.Interp) *registry { return interp.State[registry](in) }

func (r *registry) install(in *interp.Interp) {
	*r = registry{in: in, byName: map[string]*loadedFile{}, origins: map[Value]*origin{}}
	syntax.OnLoad(in, r.step)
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
	if step.Value != step.Form {
		r.watchVariables(file, step.Form, 0)
	}
	// DEFVAR and the like return the name, which a macro may have made up.
	if step.Value.IsSymbol() {
		r.watchVariables(file, step.Value, 0)
	}
	from := origin{file: step.File, line: step.At.Line()}
	for i := range file.variables {
		if variable := &file.variables[i]; variable.symbol.Binding != variable.last {
			r.noteVariable(file, variable, from)
		}
	}
	r.note(file, step.Value, from)
}

func (r *registry) noteVariable(file *loadedFile, variable *watched, from origin) {
	if variable.inherited != nil {
		file.grids = slices.DeleteFunc(file.grids, func(grid Value) bool { return slices.Contains(variable.inherited, grid) })
	}
	known := len(file.grids)
	variable.last, variable.inherited, from.name = variable.symbol.Binding, nil, variable.symbol.Name
	r.note(file, variable.last, from)
	for _, grid := range file.grids[known:] {
		if file.before[grid] {
			variable.inherited = append(variable.inherited, grid)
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
	*r.files[i] = loadedFile{path: path, mentioned: map[*value.Symbol]bool{}, holds: map[Value]bool{}, before: r.files[i].holds}
	r.byName[name] = r.files[i]
}

// watchVariables finds the symbols of a form, outside quotations. Watching them all
// catches a variable whichever macro or function sets it.
func (r *registry) watchVariables(file *loadedFile, form Value, depth int) {
	const deepest = 8
	if s, ok := form.AsSymbol(); ok && !file.mentioned[s] && !s.Binding.IsMissing() && !s.Is(value.LibraryVariable) && s.Home != r.in.Packages.Lisp && !form.IsKeyword() {
		file.mentioned[s], file.variables = true, append(file.variables, watched{symbol: s, last: value.Missing})
	}
	if !form.IsCons() || depth == deepest || !value.IsProperList(form) {
		return
	}
	if operator, ok := value.Car(form).AsSymbol(); ok && slices.Contains([]string{"QUOTE", "DEFUN", "DEFMACRO", "DEFMETHOD"}, operator.Name) {
		return
	}
	r.in.Poll()
	for part := range value.Elements(form) {
		r.watchVariables(file, part, depth+1)
	}
}

// note records v if it is a grid or a list of them.
func (r *registry) note(file *loadedFile, v Value, from origin) {
	if !v.IsCons() || !value.IsProperList(v) {
		return
	}
	isGrid := func(v Value) bool { return file.holds[v] || looksLikeGrid(r.in, v) }
	if isGrid(v) {
		r.add(file, v, from)
		return
	}
	// In a list of grids, one whose parentheses have slipped is reported with the rest.
	grids, others := 0, 0
	for item := range value.Elements(v) {
		if r.in.Poll(); isGrid(item) {
			grids++
		} else if others++; !item.IsCons() || others > grids+1 {
			return
		}
	}
	if grids > others {
		for i, grid := range value.Slice(v) {
			r.add(file, grid, origin{file: from.file, line: from.line, member: fmt.Sprintf("grid %d of %s", i+1, cmp.Or(from.name, "the list"))})
		}
	}
}

func (r *registry) add(file *loadedFile, grid Value, from origin) {
	if !file.holds[grid] {
		file.holds[grid], file.grids = true, append(file.grids, grid)
	}
	if known := r.origins[grid]; known != nil {
		if known.name == "" {
			known.name = from.name
		}
		return
	}
	r.origins[grid] = &from
}

// looksLikeGrid reports whether v has the shape of a grid, or is a well-formed one.
func looksLikeGrid(in *interp.Interp, v Value) bool {
	if _, _, problem := outline(v); problem != nil {
		return false
	}
	if hasGridShape(v) {
		return true
	}
	g, problem := examine(in, v)
	return problem == nil && len(g.Elements) > 0
}
