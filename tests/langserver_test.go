package tests

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

type object = map[string]any

// An lspClient is an editor with a folder open. Every byte that the server prints must be part of a message.
type lspClient struct {
	*testing.T
	folder string
	server *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	id     int
	cursor object
}

func newLSPClient(t *testing.T, files ...string) *lspClient {
	t.Parallel()
	c := &lspClient{T: t, folder: filepath.Join(t.TempDir(), "my wörk #1")}
	os.MkdirAll(filepath.Join(c.folder, "sub"), 0o755)
	for pair := range slices.Chunk(files, 2) {
		os.WriteFile(filepath.Join(c.folder, pair[0]), []byte(pair[1]), 0o644)
	}
	c.server = exec.Command(binary(t), "lsp", "--max-memory", "200MB")
	c.server.Dir = c.folder
	c.in, _ = c.server.StdinPipe()
	out, _ := c.server.StdoutPipe()
	c.out = bufio.NewReader(out)
	if err := c.server.Start(); err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(2*time.Minute, func() { c.server.Process.Kill() })
	t.Cleanup(func() {
		defer watchdog.Stop()
		c.request("shutdown", nil)
		if c.send(object{"method": "exit"}); c.server.Wait() != nil {
			t.Error("the server ended with", c.server.ProcessState)
		}
	})
	c.request("initialize", object{"rootUri": c.uri("")})
	return c
}

func (c *lspClient) uri(name string) string {
	if strings.HasPrefix(name, "untitled:") {
		return name
	}
	return (&url.URL{Scheme: "file", Path: filepath.Join(c.folder, name)}).String()
}

func (c *lspClient) send(message any) {
	body, _ := json.Marshal(message)
	fmt.Fprintf(c.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

// receive returns the next message that has a text, with the folder left out and each range as line:column-line:column.
func (c *lspClient) receive(wanted string) string {
	for {
		header, err := textproto.NewReader(c.out).ReadMIMEHeader()
		length, _ := strconv.Atoi(header.Get("Content-Length"))
		body := make([]byte, length)
		if io.ReadFull(c.out, body); err != nil || len(header) != 1 || !json.Valid(body) {
			c.Fatalf("waited for %s, and got %v %s: %v", wanted, header, body, err)
		}
		text := strings.NewReplacer(c.uri("")+"/", "", `{"start":{"line":`, "", `,"character":`, ":", `},"end":{"line":`, "-", `\u0026`, "&").Replace(string(body))
		if strings.Contains(text, wanted) {
			return text
		}
	}
}

func (c *lspClient) request(method string, params object) string {
	c.id--
	c.send(object{"id": c.id, "method": method, "params": params})
	return c.receive(fmt.Sprintf(`"id":%d,`, c.id))
}

// open gives a file a text, in which ^ marks the cursor.
func (c *lspClient) open(name, text string) {
	before, after, _ := strings.Cut(text, "^")
	line := before[strings.LastIndexByte(before, '\n')+1:]
	c.cursor = object{"line": strings.Count(before, "\n"), "character": len(utf16.Encode([]rune(line)))}
	c.send(object{"method": "textDocument/didOpen", "params": object{"textDocument": object{"uri": c.uri(name), "text": before + after}}})
}

func (c *lspClient) warnings(name string) string { return c.receive(`],"uri":"` + name) }

func (c *lspClient) ask(method, name string) string {
	return c.request("textDocument/"+method, object{"textDocument": object{"uri": c.uri(name)}, "position": c.cursor})
}

func (c *lspClient) has(got string, wanted ...string) {
	c.Helper()
	for _, each := range wanted {
		if !strings.Contains(got, each) {
			c.Errorf("wanted %s\nin %.1000s", each, got)
		}
	}
}

func TestLSPAnswers(t *testing.T) {
	c := newLSPClient(t, "lib.lisp", "\uFEFF; é\r\n(defun twice (x) \"Two Xs.\" (+ x x))\r\n(load \"sub/deep\")",
		"sub/deep.lisp", "(defstruct (spot (:conc-name at-)) x (y 0))\n(defclass box () ((w :accessor width)))")
	const none, clean = `"result":null`, `"diagnostics":[]`
	for _, each := range [][3]string{
		{"warnings", "(list \"😀\" (scroe 1))\n(defun score (x) x)", `0:11-0:20}},"severity":2,"source":"gridlisp","message":"there is no function called SCROE\ndid you mean SCORE?`},
		{"warnings", "\uFEFF(car 1 2)\r\n", "0:1-0:10"},
		{"warnings", "1\r\n2\r(car 1 2)\r\n", "2:0-2:9"},
		{"warnings", "(defun f () (g) (h))\n(defun g ()\n  (car", `[{"range":0:16-0:19}},"severity":2,"source":"gridlisp","message":"there is no function called H`},
		{"warnings", "(defun f () (make-p))\n(f\n(defstruct p)", `[{"range":1:0-1:1`},
		{"warnings", `(defmacro m () (print "noise") (format *terminal-io* "noise") (read-line nil nil) 1) (m)`, clean},
		{"warnings", `(load "lib") (twice (at-x (make-spot)))`, clean},
		{"warnings", "(defmacro m () (quit)) (m)", "ended the program"},
		{"hover", "(MAP^CAR)", "(mapcar function"},
		{"hover", "(car noth^ing)", none},
		{"hover", "; c^ar", none},
		{"hover", "^", none},
		{"hover", `(load "lib") (list "😀" #'twice^)`, `"(twice x)  ; function\n  Two Xs."}],"range":0:26-0:31`},
		{"hover", "(list (solve^\n(defun solve (a b) \"Mine.\" (list a b))", `(solve a b)  ; defun\n  Mine.`},
		{"hover", "(defpackage :p (:use :cl))\n(in-package :p)\n(defstruct q r)\n(q-r^ 1)", "(q-r "},
		{"completion", "(mapca^", `"label":"mapcar","kind":1,"textEdit":{"range":0:1-0:6}},"newText":"mapcar"`},
		{"completion", `(load "lib") (at-^`, `"at-y"`},
		{"completion", "(solve g :strat^", `"items":[{"label":":strategy"`},
		{"completion", "(zeb^\n" + strings.Repeat("; filler\n", 2000) + "(defun zebra ())", `"zebra"`},
		{"signatureHelp", "(cons (car x) ^", `"activeParameter":1,"activeSignature":0,"signatures":[{"documentation":`},
		{"signatureHelp", "(cons x^)", `"activeParameter":0`},
		{"signatureHelp", "(cons '(list ^))", `"label":"(cons `},
		{"signatureHelp", "(defun f (a &rest é) é) (f 1 2 3 ^)", `"label":"(f a &rest é)","parameters":[{"label":[3,4]},{"label":[11,12]}]`},
		{"signatureHelp", "(defun f (a &key b (c 1))) (f 1 :c ^)", `"activeParameter":2`},
		{"signatureHelp", "(cons 1 2 ^)", `"parameters":[]`},
		{"definition", `(load "lib") (tw^ice 1)`, `[{"uri":"lib.lisp","range":1:7-1:12}}}]`},
		{"definition", `(load "lib") (at-y^ 1)`, `"sub/deep.lisp","range":0:11`},
		{"definition", `(load "lib") (cl-user::width^ 1)`, `"sub/deep.lisp","range":1:10`},
		{"definition", "(f^ \"\n(defun f ())", "1:7-1:8"},
		{"definition", "'(defun f ()) (f^)", `"result":[]`},
		{"documentSymbol", "(in-package :cl-user)\n(defvar *a*\n(let () (defun (setf b) (v) v))", `[{"name":"*a*","kind":13,"location":{"uri":"a.lisp","range":1:0-2:0}}}},{"name":"(setf b)","kind":12`},
		{"formatting", "(defun f (x)\r\n(list \"a\r\n b\"\r\n\r\n\t(g 1\r\n2)))\r\n (f 1)", `[{"range":1:0-1:0}},"newText":"  "},{"range":4:0-4:1}},"newText":"        "},{"range":5:0-5:0}},"newText":"           "},{"range":6:0-6:1}},"newText":""}]`},
		{"formatting", "(defun f (x)\n  (g x\n\n(defun g (x)\n  #| a\nb |#\n  x)\n", `"result":[]`},
		{"formatting", "(multiple-value-bind (a b)\n    (f)\n  (cond\n    (a b)))", `"result":[]`},
		{"onTypeFormatting", "(when a\n^(b)", `[{"range":1:0-1:0}},"newText":"  "}]`},
		{"onTypeFormatting", "(let ((a 1)\n^))", `"newText":"      "`},
		{"onTypeFormatting", "(print \"a\n^", `"result":[]`},
		{"rename", "x^", `"code":-32601`},
	} {
		c.open("a.lisp", each[1])
		got := c.warnings("a.lisp")
		if each[0] != "warnings" {
			got = c.ask(each[0], "a.lisp")
		}
		c.has(each[1]+"\n"+got, each[2])
	}
}

func TestLSPFollowsUnsavedFiles(t *testing.T) {
	c := newLSPClient(t, "lib.lisp", "(defun f (x) x)", "own.lisp", "(defun wrong ())", "sub/own.lisp", "(defun g ())")
	c.open("sub/a.lisp", `(load "../lib") (load "own") (g) (f 1)`)
	c.has(c.warnings("sub/a.lisp"), `"diagnostics":[]`)
	c.open("lib.lisp", "\n\n(defun f (x y) (+ x y))")
	c.has(c.warnings("sub/a.lisp"), "F takes 2 arguments")
	c.cursor = object{"line": 0, "character": 34}
	c.has(c.ask("definition", "sub/a.lisp"), `"lib.lisp","range":2:7`)
	c.send(object{"method": "textDocument/didClose", "params": object{"textDocument": object{"uri": c.uri("lib.lisp")}}})
	c.has(c.warnings("lib.lisp")+c.warnings("sub/a.lisp"), `[],"uri":"lib.lisp"`, `[],"uri":"sub/a.lisp"`)
	c.open("untitled:1", "(defun f ()) (f^ 1)")
	c.has(c.warnings("untitled:1")+c.ask("definition", "untitled:1"), "F takes 0 arguments", `"uri":"untitled:1","range":0:7`)
}

func TestLSPOutlivesBadPrograms(t *testing.T) {
	c := newLSPClient(t, "a.lisp", "", "b.lisp", `(defun f ()) (load "a")`)
	c.open("a.lisp", "(defmacro m () (loop)) (m) (defun later (x) x) (later^ 1)")
	c.has(c.ask("hover", "a.lisp"), "(later x)")
	c.open("other.lisp", "(car)")
	c.has(c.warnings("other.lisp"), "CAR takes")
	c.open("a.lisp", "(defvar *all* nil) (defmacro m () (loop (push (make-array 1000) *all*))) (m) (car^ 1)")
	c.has(c.warnings("a.lisp")+c.ask("hover", "a.lisp"), "memory", "(car ")
	c.open("a.lisp", `(load "b") (f^) (car)`)
	if got := c.warnings("a.lisp"); strings.Count(got, "CAR takes") != 1 {
		t.Errorf("a cycle of loads gives %.1000s", got)
	}
	c.has(c.ask("definition", "a.lisp"), `[{"uri":"b.lisp","range":0:7-0:8}}}]`)
	c.open("a.lisp", `(defmacro m () (with-open-file (s "made" :direction :output))) (m) (with-open-file (s "made" :direction :output))`)
	c.warnings("a.lisp")
	if _, err := os.Stat(filepath.Join(c.folder, "made")); err == nil {
		t.Error("the program was run")
	}
	fmt.Fprint(c.in, "Content-Length: 2\r\n\r\n{]")
	c.receive(`"code":-32700`)
}

func TestLSPTakesEveryHalfTypedText(t *testing.T) {
	c := newLSPClient(t)
	text := []rune("(defstruct (p (:conc-name)) é)\n(defun (setf f) (a &key (b #\\()) \"😀\" `(,a . #(p::q |x|))) #| c |#)\n#+x (f 1 :b 2)\n")
	for i := range text {
		for _, half := range []string{string(text[:i]) + "^", string(text[:i]) + "^" + string(text[i+1:])} {
			c.open("a.lisp", half)
			if got := c.warnings("a.lisp"); strings.Contains(got, "could not look") {
				t.Errorf("%s gives %s", half, got)
			}
			for _, method := range strings.Fields("hover completion signatureHelp definition documentSymbol formatting onTypeFormatting") {
				c.has(half+c.ask(method, "a.lisp"), `"result":`)
			}
		}
	}
}
