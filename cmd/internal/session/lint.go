package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
)

// A Warning is a mistake that was found without running the code, with its place.
type Warning = lint.Warning

// lintTimeout bounds what a program's macros and libraries may take.
const lintTimeout = 20 * time.Second

// Lint returns the mistakes in some texts, which make one program. What their macros need is evaluated
// in a new and restricted interpreter, which is set up by config and prints nothing.
func Lint(ctx context.Context, config machine.Config, texts ...lint.Text) ([]Warning, error) {
	return NewForLint(config).Lint(ctx, texts...)
}

// NewForLint returns a session that is restricted, prints nothing and has no user.
func NewForLint(config machine.Config) *Session {
	config.Stdin, config.Stdout, config.Stderr, config.Restricted = nil, nil, nil, true
	own, installed := syntax.LibraryFolders()
	config.AllowRead = slices.Concat(config.AllowRead, own, installed)
	return &Session{Interp: NewInterp(config), debugger: new(debugger)}
}

// Lint returns the mistakes in some texts. The session, which is from NewForLint, then knows their definitions.
func (s *Session) Lint(ctx context.Context, texts ...lint.Text) (warnings []Warning, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, lintTimeout, fmt.Errorf("its macros or libraries took longer than %v", lintTimeout))
	defer cancel()
	defer streams.Close(s.Interp)
	err = s.Run(ctx, func() { warnings = lint.DryRun(s.Interp, texts...) })
	if _, quits := errors.AsType[*machine.Exit](err); quits {
		err = errors.New("a macro or a library ended the program")
	}
	return warnings, err
}

// Warn has show called with each mistake in the functions that are typed or loaded from now on.
func (s *Session) Warn(show func(Warning)) { s.linter, s.showWarning = lint.Watch(s.Interp), show }

// ShowWarnings shows those that have gathered, if Warn has asked for any.
func (s *Session) ShowWarnings() { s.showWarnings(false) }

// WarnAfterFailure is ShowWarnings for code that an error has cut short, whose rest might
// have defined the names that are missing. It calls Front.Do itself.
func (s *Session) WarnAfterFailure() {
	if s.linter != nil {
		s.front.ReportError(s.front.Do(func() { s.showWarnings(true) }))
	}
}

func (s *Session) showWarnings(cutShort bool) {
	if s.linter != nil {
		for _, w := range s.linter.Warnings(cutShort) {
			s.showWarning(w)
		}
	}
}
