package tests

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var withEmacs = flag.Bool("emacs", false, "run the manual's lines for Emacs, which must be installed")

// editorLines returns the manual's block in a language, and a file that has a mistake and a failing check.
func editorLines(t *testing.T, language string) (block, file string) {
	page, err := os.ReadFile("../docs/repl.md")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ = strings.Cut(string(page), "```"+language+"\n")
	block, _, _ = strings.Cut(block, "```")
	file = filepath.Join(t.TempDir(), "my work.lisp")
	if err := os.WriteFile(file, []byte("(defun f (x)\n  (car x x))\n(deftest sums ()\n  (check (= 1 2)))\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	return block, file
}

func TestTasksForVSCode(t *testing.T) {
	block, file := editorLines(t, "json")
	var config struct {
		Tasks []struct {
			Label          string
			Args           []string
			ProblemMatcher struct {
				Pattern struct {
					Regexp     string
					File, Line int
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(block), &config); err != nil || len(config.Tasks) != 2 {
		t.Fatalf("the manual has %d tasks: %v", len(config.Tasks), err)
	}
	for _, task := range config.Tasks {
		for i, arg := range task.Args {
			task.Args[i] = strings.ReplaceAll(arg, "${file}", file)
		}
		output, _ := exec.Command(binary(t), task.Args...).Output()
		pattern := task.ProblemMatcher.Pattern
		match := regexp.MustCompile("(?m)" + pattern.Regexp).FindStringSubmatch(string(output))
		if match == nil || match[pattern.File] != file || match[pattern.Line] != map[string]string{"lint": "2", "test": "4"}[task.Label] {
			t.Errorf("the task %s finds %q in:\n%s", task.Label, match, output)
		}
	}
}

// emacsUser sends a form to the prompt, then compiles and goes to the first mistake.
const emacsUser = `
(defun await (buffer pattern)
  (with-timeout (60 (error "%s has only: %s" buffer (with-current-buffer buffer (buffer-string))))
    (while (not (with-current-buffer buffer (string-match-p pattern (buffer-string))))
      (accept-process-output nil 0.05))))
(run-lisp inferior-lisp-program)
(await "*inferior-lisp*" "> $")
(with-temp-buffer (lisp-mode) (insert "(* 111\n   111)") (lisp-eval-last-sexp))
(await "*inferior-lisp*" "12321\n> $")
(find-file (getenv "WORK"))
(compile compile-command)
(await "*compilation*" "exited abnormally")
(next-error)
(with-current-buffer (get-file-buffer (getenv "WORK"))
  (princ (format "%d:%d" (line-number-at-pos) (current-column))))`

func TestLinesForEmacs(t *testing.T) {
	if !*withEmacs {
		t.Skip("it needs -emacs")
	}
	block, file := editorLines(t, "elisp")
	emacs := exec.Command("emacs", "--batch", "--quick", "--eval", "(progn "+block+emacsUser+")")
	emacs.Env = append(os.Environ(), "WORK="+file, "XDG_STATE_HOME="+t.TempDir(), "PATH="+filepath.Dir(binary(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	if output, err := emacs.CombinedOutput(); err != nil || !strings.Contains(string(output), "2:2") {
		t.Errorf("Emacs ended with %v:\n%s", err, output)
	}
}
