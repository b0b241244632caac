package streams_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/prelude"
)

// enterFolder makes the current folder a fresh one with these files.
func enterFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		os.MkdirAll(filepath.Dir(name), 0o777)
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// evaluate returns the last form's value, or the error.
func evaluate(in *machine.Interp, code string) (result string) {
	err := in.Run(context.Background(), func() {
		forms := syntax.NewReader(in, "test", code)
		for form, _, ok := forms.Next(); ok; form, _, ok = forms.Next() {
			result = printer.Standard(in.Packages).Text(in.Primary(compile.For(in).Eval(form)))
		}
	})
	if err != nil {
		return "error: " + err.Error()
	}
	return result
}

func contents(name string) string {
	data, _ := os.ReadFile(name)
	return string(data)
}

func TestFiles(t *testing.T) {
	const writing = `(with-open-file (s "a.txt" :direction :output :if-exists `
	for _, c := range []struct{ code, result, after string }{
		{writing + `:supersede) (princ "new" s))`, `"new"`, "new"},
		{writing + `:supersede) (princ "new" s) (finish-output s) (error "stop"))`, "stop", "old text"},
		{writing + `:append) (princ "!" s) (file-position s))`, "9", "old text!"},
		{writing + `:overwrite) (princ "new" s))`, `"new"`, "new text"},
		{writing + `:rename) (princ 1 s)) (with-open-file (s "a.txt.bak") (read-line s))`, `"old text"`, "1"},
		{writing + `nil) s)`, "NIL", "old text"},
		{writing + `:error))`, "cannot write a.txt: it exists already", "old text"},
		{writing + `:supersede :external-format :latin-1) (princ "é" s))`, "é", "\xe9"},
		{writing + `:supersede :element-type '(signed-byte 16)) (write-byte -2 s))
		  (with-open-file (s "a.txt" :element-type '(signed-byte 16)) (list (file-length s) (read-byte s) (read-byte s nil)))`, "(1 -2 NIL)", "\xfe\xff"},
		{`(with-open-file (s "a.txt" :direction :io :if-exists :overwrite)
		    (read-preserving-whitespace s) (write-char #\- s) (list (read-char s) (file-position s 0) (read-line s)))`, `(#\t T "old-text")`, "old-text"},
		{`(ignore-errors (with-open-file (s "b.txt" :direction :output) (error "stop"))) (probe-file "b.txt")`, "NIL", "old text"},
		{`(rename-file "a.txt" "b") (delete-file "b.txt")`, "T", ""},
		{`(ensure-directories-exist "x/y/z.lisp") (close (open "x/y/z.lisp" :direction :output))
		  (mapcar #'file-namestring (append (directory "*.txt") (directory "x/**/*.lisp")))`, `("a.txt" "z.lisp")`, "old text"},
		{`(load "lib/main") (list *loaded* (package-name *package*) *load-pathname*)`, `("part" "COMMON-LISP-USER" NIL)`, "old text"},
		{`(load (compile-file "lib/main" :output-file "out.bin")) *loaded*`, `"part"`, "old text"},
		{`(load "examples/built-in") *loaded*`, "42", "old text"},
		{`(load "lib/early")`, "lib/early.lisp:3:10: this ) closes nothing", "old text"},
		{`(load "lib/self")`, "loads are nested more than", "old text"},
	} {
		enterFolder(t, map[string]string{
			"a.txt":          "old text",
			"lib/main.lisp":  `(load "part") (in-package :keyword)`,
			"lib/part.lisp":  "\xef\xbb\xbf(defparameter *loaded*\r\n(pathname-name *load-pathname*))",
			"lib/early.lisp": "(defun f (x)\n  (print x))\n  (+ x 1))\n(f 1)",
			"lib/self.lisp":  `(load "self")`,
		})
		in := prelude.New(machine.Config{})
		syntax.SetFallback(in, fstest.MapFS{"built-in.lisp": {Data: []byte("(defparameter *loaded* 42)")}})
		if got := evaluate(in, c.code); !strings.Contains(got, c.result) || contents("a.txt") != c.after {
			t.Errorf("%s\n got %s and %q\nwant %s and %q", c.code, got, contents("a.txt"), c.result, c.after)
		}
		if drafts, _ := filepath.Glob(".gridlisp-*"); len(drafts) > 0 {
			t.Errorf("%s left %s", c.code, drafts)
		}
	}
}

func TestFilesLeftOpen(t *testing.T) {
	for failed, want := range map[bool]string{false: "new", true: "old"} {
		enterFolder(t, map[string]string{"a.txt": "old"})
		in := prelude.New(machine.Config{})
		evaluate(in, `(princ "new" (open "a.txt" :direction :output :if-exists :supersede))`)
		if failed {
			streams.Abandon(in)
		}
		if err := streams.Close(in); err != nil || contents("a.txt") != want {
			t.Errorf("the file holds %q, not %q: %v", contents("a.txt"), want, err)
		}
	}
}

func TestRestrictedMode(t *testing.T) {
	enterFolder(t, map[string]string{"private.txt": "1", "class/grid.txt": "2"})
	if err := os.Symlink("../private.txt", "class/link.txt"); err != nil {
		t.Skip(err)
	}
	in := prelude.New(machine.Config{Restricted: true, Root: "class"})
	for code, want := range map[string]string{
		`(with-open-file (s "class/grid.txt") (read s))`:       "2",
		`(with-open-file (s "grid.txt") (read s))`:             "2",
		`(mapcar #'file-namestring (directory "class/*.txt"))`: `("grid.txt")`,
		`(directory "../*.*")`:                                 "NIL",
	} {
		if got := evaluate(in, code); got != want {
			t.Errorf("%s gave %s", code, got)
		}
	}
	for _, code := range []string{
		`(open "class/link.txt")`, `(open "../private.txt")`, `(load "class/link.txt")`, `(probe-file "class/link.txt")`,
		`(open "class/new.txt" :direction :output)`, `(open "class/new.txt" :if-does-not-exist :create)`,
		`(open "class/grid.txt" :direction :io :if-exists :append)`, `(delete-file "class/grid.txt")`,
		`(rename-file "class/grid.txt" "other")`, `(ensure-directories-exist "class/more/")`,
		`(compile-file "class/grid.txt" :output-file "copy")`,
	} {
		if got := evaluate(in, code); !strings.Contains(got, "restricted mode") {
			t.Errorf("%s gave %s", code, got)
		}
	}
}

func TestFullDisk(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	code := `(with-open-file (s "/dev/full" :direction :output :if-exists :supersede) (princ 1 s))`
	if got := evaluate(prelude.New(machine.Config{}), code); !strings.Contains(got, "no space left") {
		t.Error(got)
	}
}

func TestPipes(t *testing.T) {
	input, feed := io.Pipe()
	defer feed.Close()
	go io.WriteString(feed, "(1 2)")
	closed, output := io.Pipe()
	closed.Close()
	in := prelude.New(machine.Config{Stdin: input, Stdout: output})
	if got := evaluate(in, "(read)"); got != "(1 2)" {
		t.Errorf("READ on an open pipe gave %s", got)
	}
	enterFolder(t, map[string]string{"a.txt": "old"})
	if got := evaluate(in, `(progn (open "a.txt" :direction :output :if-exists :supersede) (loop (print 1)))`); got != "error: exit with status 0" {
		t.Errorf("printing to a closed pipe gave %s", got)
	}
	if streams.Close(in); contents("a.txt") != "old" {
		t.Error("a program that was cut short replaced a file")
	}
}

func TestASCIIRefusesOtherCharacters(t *testing.T) {
	enterFolder(t, map[string]string{"a.txt": "plain\ncafé\n"})
	const reading = `(with-open-file (s "a.txt" :external-format :ascii) `
	const writing = `(with-open-file (s "b.txt" :direction :output :if-exists :supersede :external-format :us-ascii) `
	for code, want := range map[string]string{
		reading + `(list (stream-external-format s) (read-line s)))`: `(:ASCII "plain")`,
		reading + `(read-line s) (read-line s))`:                     "a.txt:2: this is not ASCII text",
		writing + `(princ "plain" s))`:                               `"plain"`,
		writing + `(princ "café" s))`:                                "cannot be written in ascii",
	} {
		if got := evaluate(prelude.New(machine.Config{}), code); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, not %s", code, got, want)
		}
	}
}
