// Package langserver is a front on package editor that speaks the Language Server Protocol.
//
// One goroutine reads the messages, and keeps the open files. Another lints them (program.go), and starts
// again at each change. Each question has a goroutine of its own, and is about the text as it was when asked.
package langserver

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/sourcegraph/go-lsp"

	"gridlisp/interp/machine"
)

// params has the fields of all the messages that are understood.
type params struct {
	RootURI        lsp.DocumentURI
	TextDocument   lsp.TextDocumentItem
	ContentChanges []struct{ Text string }
	Position       lsp.Position
	Range          lsp.Range
}

type object = map[string]any

type server struct {
	config   machine.Config
	out      io.Writer
	writing  sync.Mutex
	programs map[lsp.DocumentURI]*program // one for each open file
	changing sync.Mutex                   // so that no warnings are sent about a text that has changed
	linting  sync.Mutex                   // the memory limit is the whole process's, so programs take turns
	parsing  sync.Mutex
	stopLint context.CancelFunc
	read     map[string]*file // from the disk, and kept since finding their definitions takes long
}

var capabilities = lsp.ServerCapabilities{
	TextDocumentSync: &lsp.TextDocumentSyncOptionsOrKind{
		Options: &lsp.TextDocumentSyncOptions{OpenClose: true, Change: lsp.TDSKFull, Save: &lsp.SaveOptions{}}},
	CompletionProvider:               &lsp.CompletionOptions{TriggerCharacters: []string{":"}},
	SignatureHelpProvider:            &lsp.SignatureHelpOptions{TriggerCharacters: []string{" "}},
	DocumentOnTypeFormattingProvider: &lsp.DocumentOnTypeFormattingOptions{FirstTriggerCharacter: "\n"},

	HoverProvider: true, DefinitionProvider: true, DocumentSymbolProvider: true,
	DocumentFormattingProvider: true, DocumentRangeFormattingProvider: true,
}

// The protocol's codes for errors.
const (
	parseError      = -32700
	unknownMethod   = -32601
	contentModified = -32801
	internalError   = -32603
)

// Serve answers an editor until it leaves. Its programs are linted with config.
func Serve(in io.Reader, out io.Writer, config machine.Config) error {
	s := &server{config: config, out: out, programs: map[lsp.DocumentURI]*program{}, stopLint: func() {},
		read: map[string]*file{}}
	var questions sync.WaitGroup
	defer questions.Wait()
	for input, ending := bufio.NewReader(in), errors.New("the editor left without a shutdown"); ; {
		body, err := readMessage(input)
		var m struct {
			ID     json.RawMessage
			Method string
			Params params
		}
		if err != nil && err != io.EOF {
			return fmt.Errorf("the input is not the Language Server Protocol: %w", err)
		} else if fault := json.Unmarshal(body, &m); err == nil && fault != nil && m.Method == "" {
			s.fail(m.ID, parseError, fault.Error())
		}
		method, uri := strings.TrimPrefix(m.Method, "textDocument/"), m.Params.TextDocument.URI
		switch p := s.programs[uri]; {
		case method == "initialize":
			if workspace := pathOf(m.Params.RootURI); workspace != "" {
				s.config.AllowRead = append(s.config.AllowRead, workspace)
			}
			s.send(object{"id": m.ID, "result": lsp.InitializeResult{Capabilities: capabilities}})
		case method == "shutdown":
			ending = nil
			questions.Wait()
			s.send(object{"id": m.ID, "result": nil})
		case method == "exit" || err == io.EOF:
			return ending
		case method == "didOpen":
			s.change(uri, newFile(uri, m.Params.TextDocument.Text), false)
		case method == "didChange" && len(m.Params.ContentChanges) > 0:
			s.change(uri, newFile(uri, m.Params.ContentChanges[len(m.Params.ContentChanges)-1].Text), false)
		case method == "didClose":
			s.change(uri, nil, false)
		case method == "didSave" && p != nil:
			s.change(uri, p.file, true)
		case m.ID == nil || method == "":
		case answerTo(method) == nil:
			s.fail(m.ID, unknownMethod, "gridlisp does not offer "+m.Method)
		case p == nil:
			s.send(object{"id": m.ID, "result": nil})
		default:
			questions.Go(func() { s.answer(m.ID, method, question{p, p.offset(m.Params.Position), m.Params.Range}) })
		}
	}
}

func (s *server) answer(id json.RawMessage, method string, q question) {
	defer func() {
		if recover() != nil {
			s.fail(id, internalError, "gridlisp has a bug, and could not answer "+method)
		}
	}()
	if !s.parse(q.file) {
		s.fail(id, contentModified, "the text has changed")
		return
	}
	s.send(object{"id": id, "result": answerTo(method)(q)})
}

// parse does the slow part of every answer. Typing in a huge file would pile that up,
// so it gives up on a version that has been replaced during a long wait for its turn.
func (s *server) parse(f *file) bool {
	asked := time.Now()
	s.parsing.Lock()
	defer s.parsing.Unlock()
	if time.Since(asked) > maxWait && f.isReplaced.Load() {
		return false
	}
	f.Definitions()
	return true
}

// readMessage parses the headers itself, since net/textproto would link the network's code into the command.
func readMessage(input *bufio.Reader) ([]byte, error) {
	for length := int64(-1); ; {
		line, err := input.ReadSlice('\n')
		switch name, text, isHeader := strings.Cut(string(line), ":"); {
		case err != nil:
			return nil, err
		case strings.EqualFold(name, "Content-Length"):
			length, _ = strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		case !isHeader && length <= 0:
			return nil, errors.New("a message has no Content-Length")
		case !isHeader:
			return io.ReadAll(io.LimitReader(input, length))
		}
	}
}

func (s *server) send(message object) {
	message["jsonrpc"] = "2.0"
	body, _ := json.Marshal(message) // of plain structures
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, "Content-Length: %d\r\n\r\n%s", len(body), body) // if the editor has gone, the input ends too
}

func (s *server) fail(id json.RawMessage, code int, message string) {
	s.send(object{"id": id, "error": object{"code": code, "message": message}})
}

func (s *server) publish(uri lsp.DocumentURI, found []lsp.Diagnostic) {
	s.send(object{"method": "textDocument/publishDiagnostics", "params": object{"uri": uri, "diagnostics": found}})
}

// change takes a file's new text, or nil if it has been closed. Then it has that file linted, and those that load it.
// A file that has been saved may be one that any other was missing.
func (s *server) change(uri lsp.DocumentURI, f *file, isSaved bool) {
	s.changing.Lock()
	defer s.changing.Unlock()
	s.stopLint()
	if old := s.programs[uri]; old != nil {
		old.isReplaced.Store(old.file != f)
	}
	var open []*program
	if delete(s.programs, uri); f == nil {
		s.publish(uri, []lsp.Diagnostic{})
	} else {
		open = append(open, newProgram(f, s.config))
	}
	for _, p := range s.programs {
		if isSaved || findFile(p.files(), pathOf(uri)) != nil {
			p = newProgram(p.file, s.config)
		}
		open = append(open, p)
	}
	for _, p := range open {
		s.programs[p.uri] = p
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.stopLint = cancel
	go s.lintAll(ctx, open)
}
