package tests

import (
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var againstSBCL = flag.Bool("sbcl", false, "run the standard transcripts in SBCL instead")

// sbclPrompt answers each of the forms in the file "forms" as a session does.
const sbclPrompt = `
(setf *print-pretty* nil)
(with-open-file (forms "forms" :external-format :utf-8)
  (loop for text = (with-standard-io-syntax (read forms nil))
        while text
        do (handler-case
               (let ((*error-output* (make-broadcast-stream)))
                 (dolist (value (multiple-value-list (eval (read-from-string text))))
                   (fresh-line)
                   (write-line (prin1-to-string value))))
             (serious-condition () (format t "~&error:~%")))
           (format t "~&----8<----~%")))`

// Errors and warnings are worded differently, so only their presence counts.
var (
	errorMessage = regexp.MustCompile(`(?ms)^error:.*\z`)
	warning      = regexp.MustCompile(`(?mi)^warning: .*\n`)
)

func compareWithSBCL(t *testing.T, transcript string) {
	exchanges := parseTranscript(transcript)
	exchanges = exchanges[:len(exchanges)-1]
	var forms strings.Builder
	for _, e := range exchanges {
		forms.WriteString(`"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(e.form) + "\"\n")
	}
	if err := os.WriteFile("forms", []byte(forms.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	sbcl := exec.Command("sbcl", "--noinform", "--no-userinit", "--non-interactive", "--eval", "(progn "+sbclPrompt+")")
	sbcl.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	output, err := sbcl.Output()
	answers := strings.Split(string(output), "----8<----\n")
	if err != nil || len(answers) <= len(exchanges) {
		t.Fatalf("SBCL stopped after %d cases: %v", len(answers)-1, err)
	}
	for i, e := range exchanges {
		want := tidy(errorMessage.ReplaceAllString(warning.ReplaceAllString(e.answer, ""), "error:"))
		if got := tidy(answers[i]); !sameAnswer(got, want) {
			t.Errorf("> %sSBCL:\n%stranscript:\n%s", e.form, got, e.answer)
		}
	}
}
