package tests

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var withEmacs = flag.Bool("emacs", false, "run the manual's lines for Emacs, which with eglot must be installed")

// emacsUser sends a form to the prompt, and then uses each thing that the language server offers.
const emacsUser = `
(defun await (what test)
  (with-timeout (60 (error "there was no %s" what))
    (while (not (funcall test))
      (accept-process-output nil 0.05))))
(defun await-prompt (pattern)
  (await pattern (lambda () (with-current-buffer "*inferior-lisp*" (string-match-p pattern (buffer-string))))))
(defun say (&rest things) (princ (format "%S\n" things)))
(defun go-after (text) (goto-char (point-min)) (search-forward text))
(run-lisp inferior-lisp-program)
(await-prompt "> $")
(with-temp-buffer (lisp-mode) (insert "(* 111\n   111)") (lisp-eval-last-sexp))
(await-prompt "12321\n> $")

(find-file (getenv "WORK"))
(run-hooks 'post-command-hook)
(await "warning" (lambda () (flymake-start) (flymake-diagnostics)))
(dolist (d (flymake-diagnostics))
  (say 'warning (buffer-substring-no-properties (flymake-diagnostic-beg d) (flymake-diagnostic-end d))))
(say 'outline (mapcar #'car (cdar (eglot-imenu))))
(eglot-format-buffer)
(save-buffer)
(go-after "(list")
(say 'indented (current-indentation))
(go-after "(twice ")
(dolist (explain '(eglot-signature-eldoc-function eglot-hover-eldoc-function))
  (let (text)
    (funcall explain (lambda (doc &rest _) (setq text doc)))
    (await explain (lambda () text))
    (say explain (substring-no-properties text))
    (backward-char 2)))
(goto-char (point-max))
(insert "(twi")
(completion-at-point)
(say 'completed (thing-at-point 'line t))
(xref-find-definitions "twice")
(say 'definition (buffer-name) (line-number-at-pos) (current-column))`

func TestLinesForEmacs(t *testing.T) {
	if !*withEmacs {
		t.Skip("it needs -emacs")
	}
	page, err := os.ReadFile("../docs/editors.md")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(page), "```elisp\n")
	block, _, _ = strings.Cut(block, "```")
	folder := t.TempDir()
	for name, text := range map[string]string{
		"my wörk.lisp": "(load \"lib\")\r\n(defun f (x)\r\n(list \"😀\" (car x x) (twice x)))\r\n",
		"lib.lisp":     "\n(defun twice (n) \"Two Ns.\" (+ n n))\n",
		"user.el":      ";; -*- lexical-binding: t -*-\n(package-initialize)\n" + block + emacsUser,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	emacs := exec.Command("emacs", "--batch", "--load", filepath.Join(folder, "user.el"))
	emacs.Env = append(os.Environ(), "WORK="+filepath.Join(folder, "my wörk.lisp"), "HOME="+folder, "XDG_STATE_HOME="+folder, "LC_ALL=C.UTF-8",
		"PATH="+filepath.Dir(binary(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, err := emacs.CombinedOutput()
	for _, wanted := range []string{`(warning "(car x x)")`, `(outline ("f"))`, "(indented 2)", `signature-eldoc-function "(twice n)`,
		"; function\n  Two Ns.", `(completed "(twice")`, `(definition "lib.lisp" 2 7)`} {
		if err != nil || !strings.Contains(string(output), wanted) {
			t.Fatalf("Emacs ended with %v, and should print %s:\n%s", err, wanted, output)
		}
	}
}
