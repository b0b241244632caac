package langserver

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sourcegraph/go-lsp"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// maxWait is how long a question waits for a slow macro, and how long it may run Lisp itself.
const maxWait = time.Second

// A program is an open file, with what linting it has found out.
type program struct {
	*file
	config machine.Config
	linted context.Context // ends when that is done
	finish context.CancelFunc

	lock    sync.Mutex
	loaded  []*file          // so far
	session *session.Session // knows the definitions, or only the library if linting has not come to a good end
}

func newProgram(f *file, config machine.Config) *program {
	if config.Root = os.DevNull; pathOf(f.uri) != "" {
		config.Root = filepath.Dir(pathOf(f.uri))
	}
	p := &program{file: f, config: config}
	p.linted, p.finish = context.WithCancel(context.Background())
	return p
}

// files returns the program's own file, and then those that it loads.
func (p *program) files() []*file {
	p.lock.Lock()
	defer p.lock.Unlock()
	return append([]*file{p.file}, p.loaded...)
}

// await gives linting a little time to end.
func (p *program) await() {
	select {
	case <-p.linted.Done():
	case <-time.After(maxWait):
	}
}

// withSession lends the session, in the package that is current at the cursor.
func (p *program) withSession(cursor int, ask func(*session.Session)) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.session == nil {
		p.session = session.NewForLint(p.config)
	}
	s, current := p.session, p.session.Packages.User
	for _, d := range p.Definitions() {
		if d.Operator == "in-package" && d.Whole.To <= p.Place(cursor) {
			current = cmp.Or(s.Packages.Find(strings.ToUpper(d.Name)), current)
		}
	}
	s.Variable("*package*").Binding = value.Of(current)
	ask(s)
}

// lintAll lints those of the open files that need it, until there is a change.
func (s *server) lintAll(ctx context.Context, open []*program) {
	s.linting.Lock()
	defer s.linting.Unlock()
	var buffers []*file
	for _, p := range open {
		buffers = append(buffers, p.file)
	}
	for _, p := range open {
		if ctx.Err() != nil || p.linted.Err() != nil {
			continue
		}
		warnings, err := s.lint(ctx, p, buffers)
		if err != nil {
			warnings = append(warnings, editor.Warning{Message: "gridlisp could not look for mistakes: " + err.Error()})
		}
		found := []lsp.Diagnostic{}
		for _, w := range warnings {
			found = append(found, lsp.Diagnostic{Range: p.rangeOf(w.Range), Severity: lsp.Warning, Source: "gridlisp", Message: w.Message})
		}
		if s.changing.Lock(); ctx.Err() == nil {
			p.finish()
			s.publish(p.uri, found)
		}
		s.changing.Unlock()
	}
}

func (s *server) lint(ctx context.Context, p *program, buffers []*file) (_ []editor.Warning, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("it has a bug")
		}
	}()
	linter := session.NewForLint(p.config)
	var loaded []*file
	syntax.SetFileReader(linter.Interp, func(in *machine.Interp, name string) ([]byte, error) {
		f, err := s.load(in, name, buffers)
		if err != nil {
			return nil, err
		}
		if f != p.file && !slices.Contains(loaded, f) {
			loaded = append(loaded, f)
			p.lock.Lock()
			p.loaded = loaded
			p.lock.Unlock()
		}
		return []byte(reader.Mark + f.Text), nil
	})
	name := cmp.Or(pathOf(p.uri), string(p.uri))
	found, err := linter.Lint(ctx, lint.Text{Name: name, Text: p.Text})
	if syntax.SetFileReader(linter.Interp, streams.ReadFile); err == nil {
		p.lock.Lock()
		p.session = linter
		p.lock.Unlock()
	}
	return p.Warnings(name, found), err
}

// load finds a file as a run in the program's folder would, or else one in the editor's. An open file has its unsaved text.
func (s *server) load(in *machine.Interp, name string, buffers []*file) (*file, error) {
	path := filepath.Join(in.Config.Root, name)
	if _, err := os.Stat(path); err != nil || filepath.IsAbs(name) {
		path, _ = filepath.Abs(name)
	}
	data, err := streams.ReadFile(in, path)
	if f := findFile(buffers, path); f != nil || err != nil {
		return f, err
	}
	if text := in.Config.Encoding.Decode(data); s.read[path] == nil || s.read[path].Text != text {
		s.read[path] = newFile(uriOf(path), text)
	}
	return s.read[path], nil
}
