// Package tests runs gridlisp as its users do.
//
// A transcript is a session at the prompt. A case is a form after "> ", with any
// further lines indented, then what it prints, then each of its values or
// "error: " and a message. Lines that start with a semicolon are comments.
//
//	go test ./tests -run Transcripts -update   rewrites the answers
//	go test ./tests -run Transcripts -sbcl     holds transcripts/standard against SBCL
package tests

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

var update = flag.Bool("update", false, "rewrite the answers in transcripts")

// An exchange is a form and its answer, and the comments that come before them.
type exchange struct{ comments, form, answer string }

func (e exchange) String() string {
	if e.form == "" {
		return e.comments
	}
	return e.comments + "> " + e.form + e.answer
}

func parseTranscript(text string) (exchanges []exchange) {
	lines := strings.SplitAfter(text, "\n")
	isComment := func(line string) bool { return strings.TrimSpace(line) == "" || line[0] == ';' }
	comments := ""
	for len(lines) > 0 {
		form, isCase := strings.CutPrefix(lines[0], "> ")
		if lines = lines[1:]; !isCase {
			comments += form
			continue
		}
		for len(lines) > 0 && reader.Incomplete(form) {
			form, lines = form+lines[0], lines[1:]
		}
		end := 0
		for end < len(lines) && !strings.HasPrefix(lines[end], "> ") {
			end++
		}
		for end > 0 && isComment(lines[end-1]) {
			end--
		}
		exchanges = append(exchanges, exchange{comments, form, strings.Join(lines[:end], "")})
		comments, lines = "", lines[end:]
	}
	return append(exchanges, exchange{comments: comments})
}

// A session is an interpreter whose output is kept.
type session struct {
	in     *machine.Interp
	output bytes.Buffer
}

func newSession() *session {
	s := &session{}
	s.in = prelude.New(machine.Config{Stdout: &s.output, Stderr: &s.output})
	return s
}

// answer returns what the prompt would show for the forms in text.
func (s *session) answer(text string) string {
	const longEnough = 2 * time.Minute
	ctx, cancel := context.WithTimeout(context.Background(), longEnough)
	defer cancel()
	in := s.in
	freshLine := func() { in.CallLibrary("fresh-line") }
	err := in.Run(ctx, func() {
		for form, at := range syntax.Forms(in, "prompt", text) {
			for _, v := range in.AllValues(compile.For(in).EvalTopLevel(form, at)) {
				freshLine()
				in.CallLibrary("write-line", value.String(value.MustString(in.CallLibrary("prin1-to-string", v))))
			}
		}
	})
	if in.Run(context.Background(), freshLine) != nil || streams.Flush(in) != nil {
		return "the output stream is broken\n"
	}
	defer s.output.Reset()
	if failure, ok := errors.AsType[*machine.Error](err); ok {
		s.output.WriteString("error: " + failure.Message + "\n")
	} else if err != nil {
		s.output.WriteString("error: " + err.Error() + "\n")
	}
	return tidy(s.output.String())
}

var trailingSpace = regexp.MustCompile(`(?m) +$`)

// tidy drops what an editor would, or what could be taken for the gap between cases.
func tidy(answer string) string {
	if answer = strings.TrimRight(trailingSpace.ReplaceAllString(answer, ""), "\n"); answer == "" {
		return ""
	}
	return answer + "\n"
}

// replay checks a transcript, and returns it with the session's own answers.
func (s *session) replay(t *testing.T, transcript string) string {
	var replayed strings.Builder
	for _, e := range parseTranscript(transcript) {
		if e.form != "" {
			got := s.answer(e.form)
			if !sameAnswer(got, tidy(e.answer)) {
				if !*update {
					t.Errorf("> %sgot:\n%swant:\n%s", e.form, got, e.answer)
				}
				e.answer = got
			}
		}
		replayed.WriteString(e.String())
	}
	return replayed.String()
}

// sameAnswer lets "…" in the wanted answer stand for text that varies, such as a time.
func sameAnswer(got, want string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*")
	return got == want || strings.Contains(want, "…") && regexp.MustCompile(`\A`+pattern+`\z`).MatchString(got)
}

// forEachFile runs check on the text of each file, in a folder of its own that
// holds a copy of the examples. With -update the result replaces the text.
func forEachFile(t *testing.T, pattern string, check func(t *testing.T, text string) string) {
	files, _ := filepath.Glob(pattern)
	examples, _ := filepath.Abs("../examples")
	for _, file := range files {
		path, _ := filepath.Abs(file)
		t.Run(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			t.Chdir(t.TempDir())
			if _, err := os.Stat(examples); err == nil {
				if err := os.CopyFS("examples", os.DirFS(examples)); err != nil {
					t.Fatal(err)
				}
			}
			if result := check(t, string(text)); *update && result != string(text) {
				if err := os.WriteFile(path, []byte(result), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

var fencedTranscript = regexp.MustCompile("(?s)```repl\n(.*?)```")

func TestTranscripts(t *testing.T) {
	for _, folder := range []string{"standard", "gridlisp"} {
		t.Run(folder, func(t *testing.T) {
			forEachFile(t, "transcripts/"+folder+"/*.txt", func(t *testing.T, text string) string {
				if *againstSBCL && folder == "standard" {
					compareWithSBCL(t, text)
					return text
				}
				return newSession().replay(t, text)
			})
		})
	}
	for name, pattern := range map[string]string{"docs": "../docs/*.md", "readme": "../README.md"} {
		t.Run(name, func(t *testing.T) {
			forEachFile(t, pattern, func(t *testing.T, text string) string {
				s := newSession()
				return fencedTranscript.ReplaceAllStringFunc(text, func(block string) string {
					return "```repl\n" + s.replay(t, fencedTranscript.FindStringSubmatch(block)[1]) + "```"
				})
			})
		})
	}
}
