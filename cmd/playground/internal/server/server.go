// Package server is the playground without its page: a front on a session that speaks JSON.
//
// The page sends requests, and each gets one reply. Between them come events: what the program
// prints and draws, and what the prompt is waiting for. page/src/protocol.ts has the same types.
// One goroutine evaluates (session.go), and each other request has its own, so the editor goes on
// working while a program runs. Places in a text count UTF-16 units, as JavaScript does.
package server

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"

	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/playground/internal/live"
	"gridlisp/interp/machine"
)

// A request has the fields that its Op needs.
type request struct {
	ID         int
	Op         string
	Name       string // of a file, or the format of a picture
	Text       string
	Cursor     int
	From, To   int // the part of Text that is in view
	Number     int // of a lesson or a picture
	Step       int
	On, Gently bool
	Gesture    live.Gesture
}

type reply struct {
	ID     int    `json:"id"`
	Result any    `json:"result"`
	Error  string `json:"error,omitempty"`
}

// A Server serves one page.
type Server struct {
	send    func([]byte)
	front   *pageSession
	names   *nameService
	colours highlighter
	scenes  sceneStore
	editor  live.Editor
}

// New returns a server that hands its messages to send, from any goroutine. LOAD tries the examples last.
func New(send func(message []byte), examples fs.FS) *Server {
	s := &Server{send: send}
	s.front = newPageSession(s.tell, &s.scenes, examples)
	s.names = &nameService{front: s.front}
	return s
}

// Serve evaluates entries as they come, for ever.
func (s *Server) Serve() { s.front.serve() }

// tell sends an event.
func (s *Server) tell(event string, content any) { s.post(map[string]any{event: content}) }

func (s *Server) post(message any) {
	data, _ := json.Marshal(message) // of plain structures
	s.send(data)
}

// Receive takes a request, and returns at once.
func (s *Server) Receive(message []byte) {
	var r request
	if err := json.Unmarshal(message, &r); err != nil {
		s.post(reply{ID: r.ID, Error: err.Error()})
		return
	}
	// These must keep their order.
	switch r.Op {
	case "type":
		s.front.enqueue(job{kind: typed, text: r.Text})
	case "evaluate":
		d := newDocument(r.Text)
		if form, line := d.formAt(d.Offset(r.Cursor)); form != "" {
			s.front.enqueue(job{kind: fromEditor, text: form, origin: machine.Place{File: r.Name, Line: line}})
		}
	case "expand":
		d := newDocument(r.Text)
		if list := d.listAt(d.Offset(r.Cursor)); list != "" {
			s.front.enqueue(job{kind: fromButton, text: "(show-expansion '" + list + " :steps t)"})
		} else {
			s.front.screen.note("To see an expansion, put the cursor in a form.")
		}
	case "enter":
		s.front.enqueue(job{kind: fromButton, text: r.Text})
	case "end":
		s.front.enqueue(job{kind: endOfInput})
	case "load":
		s.front.enqueue(job{kind: loading, text: "(load " + live.Quote(r.Name) + ")"})
	case "learn":
		s.front.enqueue(job{kind: teaching, exercise: exercise{r.Name, r.Number, r.Step}})
	case "mark":
		s.front.enqueue(job{kind: grading, text: r.Text, origin: machine.Place{File: r.Name}})
	case "stop":
		s.front.stop(r.Gently)
	case "debug":
		s.front.debugs.Store(r.On)
	default:
		go s.answer(r)
		return
	}
	s.post(reply{ID: r.ID})
}

func (s *Server) answer(r request) {
	defer func() {
		if fault := recover(); fault != nil {
			s.post(reply{ID: r.ID, Error: fmt.Sprintf("gridlisp has a bug, and could not answer %q", r.Op)})
		}
	}()
	if result, err := s.resultOf(r); err != nil {
		s.post(reply{ID: r.ID, Error: err.Error()})
	} else {
		s.post(reply{ID: r.ID, Result: result})
	}
}

func (s *Server) resultOf(r request) (any, error) {
	d := newDocument(r.Text)
	cursor := d.Offset(r.Cursor)
	switch r.Op {
	case "colours":
		return s.colours.spans(d, cursor, d.Offset(r.From), d.Offset(r.To)), nil
	case "indent":
		return d.Reindent(d.Offset(r.From), d.Offset(r.To)), nil
	case "unfinished":
		return d.unfinished(), nil
	case "solving":
		return solvingForm(sourceOf(r.Name, d, cursor)), nil
	case "complete":
		return s.names.complete(d, cursor), nil
	case "doc":
		return s.names.doc(d, cursor), nil
	case "lint":
		return lintFile(r.Name, d), nil
	case "assignment":
		return describeAssignment(r.Name), nil
	case "strategies":
		return s.names.strategies(), nil
	case "frame":
		return s.scenes.frame(r.Number, r.Step)
	case "export":
		return s.scenes.export(r.Number, r.Step, r.Name)
	case "look":
		return s.look(r.Name, d, cursor, r.Gesture), nil
	}
	return nil, fmt.Errorf("there is no request %q", r.Op)
}

// sourceOf returns a file's text with the choices that the page keeps for it.
func sourceOf(name string, d document, cursor int) live.Source {
	source := live.Source{Name: name, Text: d.Text, IsLisp: puzzlefile.IsLisp(name, d.Text), Cursor: cursor}
	if choices, err := os.ReadFile(".gridlisp/choices/" + name); err == nil {
		json.Unmarshal(choices, &source.Options)
	}
	return source
}

// solvingForm returns a form that solves the puzzle at the cursor or else says what is wrong, or "" for a program.
func solvingForm(source live.Source) string {
	if source.IsLisp {
		return ""
	} else if panel := new(live.Editor).Look(source, live.Gesture{Kind: "look"}); panel != nil && panel.Code != "" {
		return "(solve " + panel.Code + ")"
	}
	return source.LoadingForm()
}

// look returns the panel for the puzzle at the cursor, or nil.
func (s *Server) look(name string, d document, cursor int, gesture live.Gesture) *live.Panel {
	source := sourceOf(name, d, cursor)
	if gesture.Kind == "find" {
		source.Cursor, gesture.Kind = live.Anywhere, "look"
	}
	s.offerGames()
	var panel *live.Panel
	if source.IsLisp {
		for source.From, source.To = range d.Entries() {
			isWanted := source.Cursor == live.Anywhere || source.From <= cursor && cursor <= source.To
			if isWanted && !editor.IsTooDeep(d.Text[source.From:source.To]) {
				panel = s.editor.Look(source, gesture)
			}
			if panel != nil {
				break
			}
		}
	} else {
		panel = s.editor.Look(source, gesture)
	}
	if panel != nil {
		panel.Status = withoutFlags(panel.Status)
		s.scenes.setLive(panel.Scene)
		for _, place := range panel.Places() {
			*place = d.Place(*place)
		}
	}
	return panel
}
