package session

import (
	"context"
	"flag"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

var update = flag.Bool("update", false, "rewrite the answers in session blocks")

// A typist is a front that types the entries of a transcript, and writes one of its own.
type typist struct {
	*Session
	entries []string
	screen  strings.Builder
}

func (f *typist) Do(body func()) error       { return streams.Run(context.Background(), f.Interp, body) }
func (f *typist) Show(results []value.Value) { f.Echo(results) }

func (f *typist) ReportError(err error) {
	if err != nil {
		f.screen.WriteString(machine.Report(err, false))
	}
}

func (f *typist) ReadEntry(prompt string) (string, error) {
	if f.debugger.freshLine(); len(f.entries) == 0 {
		return "", io.EOF
	}
	entry := f.entries[0]
	f.entries = f.entries[1:]
	f.screen.WriteString(prompt + entry)
	return entry, nil
}

var promptedLine = regexp.MustCompile(`^(debug)?> `)

func replay(transcript string, pausing Pausing) string {
	f := &typist{}
	open := false
	for line := range strings.Lines(transcript) {
		if prompt := promptedLine.FindString(line); open {
			f.entries[len(f.entries)-1] += line
		} else if prompt != "" {
			f.entries = append(f.entries, line[len(prompt):])
		}
		open = len(f.entries) > 0 && reader.Incomplete(f.entries[len(f.entries)-1])
	}
	f.Session = New(machine.Config{Stdout: &f.screen, Stderr: &f.screen}, f)
	f.SetPausing(pausing)
	for entry, err := f.ReadEntry("> "); err == nil; entry, err = f.ReadEntry("> ") {
		f.ReportError(f.Enter(entry, Hooks{}))
	}
	return regexp.MustCompile(`(?m) +$`).ReplaceAllString(f.screen.String(), "")
}

// TestSessions replays each block that is fenced as a session, in a session of its own.
func TestSessions(t *testing.T) {
	fenced := regexp.MustCompile("(?s)(```session( --debug)?\n)(.*?)```")
	for _, file := range []string{"../../../docs/debugging.md", "testdata/debugger.md"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		replayed := fenced.ReplaceAllStringFunc(string(text), func(block string) string {
			parts, pausing := fenced.FindStringSubmatch(block), AtBreaks
			if parts[2] != "" {
				pausing = Always
			}
			got := replay(parts[3], pausing)
			if got != parts[3] && !*update {
				t.Errorf("in %s, got:\n%s\nwant:\n%s", file, got, parts[3])
			}
			return parts[1] + got + "```"
		})
		if *update {
			os.WriteFile(file, []byte(replayed), 0o644)
		}
	}
}
