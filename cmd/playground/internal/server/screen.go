package server

import (
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"gridlisp/builtins/grid/picture"
	"gridlisp/interp/machine"
)

// A screen is standard output. It turns what is printed and drawn into events.
type screen struct {
	tell    func(event string, content any)
	scenes  *sceneStore
	isMuted bool
	backlog atomic.Int64 // the time that the page is reckoned to need for what it has been sent
}

type printed struct {
	Style string `json:"style"`
	Text  string `json:"text"`
}

type entry struct {
	Prompt string `json:"prompt"`
	Text   string `json:"text"`
	Spans  []span `json:"spans"`
}

type failure struct {
	Style   string `json:"style"`
	Heading string `json:"heading"`
	Details string `json:"details"`
	Hint    string `json:"hint"`
}

// The tutor styles its text for a terminal.
var (
	styled = regexp.MustCompile("(?s)\x1b\\[(1|32|36)m(.*?)\x1b\\[0m")
	styles = map[string]string{"1": "strong", "32": "praise", "36": "advice"}
)

func (s *screen) Write(output []byte) (int, error) {
	text, done := string(output), 0
	for _, at := range styled.FindAllStringSubmatchIndex(text, -1) {
		s.print("output", text[done:at[0]])
		s.print(styles[text[at[2]:at[3]]], text[at[4]:at[5]])
		done = at[1]
	}
	s.print("output", text[done:])
	return len(output), nil
}

// IsTerminal asks the console to show output soon, since a person is watching.
func (*screen) IsTerminal() bool { return true }

// errorOutput is standard error.
type errorOutput struct{ screen *screen }

func (w errorOutput) Write(output []byte) (int, error) {
	w.screen.print("aside", strings.Replace(string(output), "--feature sbcl reads", "(push :sbcl *features*) reads", 1))
	return len(output), nil
}

func (s *screen) print(style, text string) {
	const longest = 200_000 // the page keeps no more
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest/4]+"\n… too long to show …\n"+text[len(text)-longest/4:], "")
	}
	if text != "" && !s.isMuted {
		s.tell("print", printed{style, text})
		s.pace(500*time.Microsecond + time.Duration(len(text)+40*strings.Count(text, "\n"))*time.Microsecond)
	}
}

func (s *screen) note(text string) { s.tell("print", printed{"note", text}) }

// pace holds back a program that prints faster than a page can lay it out.
func (s *screen) pace(cost time.Duration) {
	if s.backlog.Add(int64(cost)) > int64(20*time.Millisecond) {
		time.Sleep(time.Duration(s.backlog.Swap(0)))
	}
}

// Display is what SHOW and ANIMATE do here.
func (s *screen) Display(scene picture.Scene, animated bool) bool {
	return s.isMuted || s.draw(scene, animated) == nil
}

func (s *screen) draw(scene picture.Scene, animated bool) error {
	shown, err := s.scenes.add(scene, animated)
	if err == nil {
		s.tell("picture", shown)
		s.pace(15*time.Millisecond + time.Duration(len(shown.SVG))*time.Microsecond/4)
	}
	return err
}

var (
	choiceFlag = regexp.MustCompile(`--(empty|hole|header) '?(.[^\s',]*)'?`)
	otherFlags = strings.NewReplacer("as in --encoding", "above its text, as in", "with --debug", "with Debug ticked",
		"--fill or --no-fill", ":fill t or :fill nil to SOLVE")
)

// withoutFlags rewords a message's advice for a command line.
func withoutFlags(message string) string {
	return otherFlags.Replace(choiceFlag.ReplaceAllString(message, "$2 in the file's $1 field"))
}

func (s *screen) fail(e machine.Error, style string) {
	hint := e.Hint
	if strings.HasPrefix(hint, "--") {
		hint = "" // a page has no flags
	} else if choiceFlag.MatchString(e.Message) {
		hint = "the fields are above the file's text; in a program, give LOAD-GRIDS :empty, :hole or :header"
	}
	e.Hint, e.Message = "", withoutFlags(e.Message)
	heading := (&machine.Error{Message: e.Message, Place: machine.Place{File: e.Place.File, Line: e.Place.Line, Column: e.Place.Column}}).Report(false)
	s.tell("failure", failure{style, strings.TrimSpace(heading), strings.TrimSuffix(strings.TrimPrefix(e.Report(false), heading), "\n"), hint})
}
