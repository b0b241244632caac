package server

import (
	"context"
	"errors"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/levels"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// offerGames tells the editor which games the visitor has defined. While a program runs, it keeps those that it has.
func (s *Server) offerGames() {
	var games []binding.Game
	err := s.withSession(func(own *session.Session) error {
		for _, game := range levels.Games(own.Interp) {
			games = append(games, binding.Game{Legend: &game.Legend, Run: s.runRules})
		}
		return nil
	})
	if err == nil {
		s.editor.SetGames(games)
	}
}

func (s *Server) runRules(ctx context.Context, body func(*machine.Interp)) error {
	return s.withSession(func(own *session.Session) error { return own.Run(ctx, func() { body(own.Interp) }) })
}

// withSession lends the visitor's session, unless a program has it.
func (s *Server) withSession(use func(*session.Session) error) error {
	err := errors.New("the game's rules must wait until the program has ended")
	s.names.consult(func(lent *session.Session) {
		if lent != s.names.spare {
			err = use(lent)
		}
	})
	return err
}
