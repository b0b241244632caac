package course

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	lesson     = `'("Title" (:ask "Give 1." :value 1 :answer "1"))`
	assignment = `(deftest doubles (:points 2) (check (= (twice 2) 4)))`
	legend     = `(#\Space) (#\# :wall) (#\S :player) (#\F :hidden))`
	level      = "#####\n#S F#\n#####\n"
)

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777)
		os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666)
	}
	return folder
}

func TestWhatIsPublished(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"README.md": "# Welcome\n\n###\n", "week10/a.lisp": lesson, "week2/deep/b.lisp": lesson,
		"week2/grid.lisp": "'((0) ((1 0 1)))", "week2/rows.lisp": `'("A.A" "B.B")`, "flow.txt": "A.A\nB.B\n",
		"hw.lisp": assignment, "helpers.lisp": "(defun theirs () (submitted 'twice))",
		"model.lisp": "(defun twice (n) (* 2 n))", "model.txt": "(defun twice (n) (* 2 n))", "wrong.lisp": "(defun twice (n) n)",
		"games/ice.lisp": "(defgame ice " + legend, "games/mud.lisp": "(defgame mud " + legend + " (error \"late\")",
		"levels/ice.txt": level, "levels/mud-1.txt": level, "levels/boxes.xsb": "#####\n#@$.#\n#####\n",
		".answers/hw.lisp": "(deftest a (:hidden t))", ".env": "secret", "hw.lisp~": "old", "grader.zip": "PK\x00\x00",
		"next.lisp": `(starter "given") (deftest fours (:points 1) (check (= (four) 4)))`, "given.lisp": "(defun twice (n) (+ n n))",
		"ann/main.lisp": `(load "sum") (defun twice (n) (sum n n))`, "ann/sum.lisp": "(defun sum (a b) (+ a b))",
		"site/main.js": "old",
	})
	os.Symlink(".env", filepath.Join(folder, "link.txt"))
	os.Symlink(folderOf(t, map[string]string{"a.txt": "secret"}), filepath.Join(folder, "outside"))
	var log strings.Builder
	files, err := Read(t.Context(), folder, filepath.Join(folder, "site"), &log)
	notes := strings.Split(log.String(), "\n")[:6]
	var got []string
	for _, f := range files {
		got = append(got, strings.TrimSpace(fmt.Sprintln(f.Name, f.Kind, f.Title+f.Rules)))
	}
	want := `README.md other
ann/sum.lisp other
flow.txt levels
games/ice.lisp game
games/mud.lisp game
given.lisp other
helpers.lisp other
hw.lisp assignment
levels/boxes.xsb levels examples/sokoban.lisp
levels/ice.txt levels games/ice.lisp
levels/mud-1.txt levels games/mud.lisp
next.lisp assignment
week2/deep/b.lisp lesson Title
week2/grid.lisp other
week2/rows.lisp other
week10/a.lisp lesson Title
wrong.lisp other
grader.zip is left out: it is neither text nor a picture
link.txt is left out: it is a link, or no ordinary file
outside is left out: it is a link, or no ordinary file
ann/main.lisp is left out: it answers an assignment
model.lisp is left out: it answers an assignment
model.txt is left out: it answers an assignment`
	if got := strings.Join(append(got, notes...), "\n"); got != want || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestWhatIsRefused(t *testing.T) {
	const hidden = "has a hidden test"
	for _, c := range []struct{ name, text, want string }{
		{"a.lisp", `(deftest a (:points 1 :hidden t) (check (f)))`, hidden},
		{"a.lisp", `(DEFTEST A (:TIMEOUT (* 2 (+ 1 2)) :HIDDEN (NOT NIL)) (CHECK (F)))`, hidden},
		{"a.lisp", "(defmacro secret (name) (list 'deftest name (list (intern \"HIDDEN\" :keyword) t) '(check (f))))\n(secret a)", hidden},
		{"a.lisp", assignment + "\n#+later (deftest a (:hidden t) (check (f)))", hidden},
		{"notes.txt", "For later:\n(deftest a\n  (:hidden t) (check (f)))", hidden},
		{"a.lisp", "\xff\xfe" + strings.Join(strings.Split(`(deftest a (:hidden t) (check (f)))`, ""), "\x00") + "\x00", hidden},
		{"a.lisp", assignment + `(load ".tests/more")`, "a.lisp:1"},
		{"a.lisp", `(deftest a (:points 1) (check t))`, "an empty submission passes"},
		{"a.lisp", strings.Replace(lesson, ":value", ":valu", 1), "no property :VALU"},
		{".a.lisp", lesson, "nothing to publish"},
	} {
		folder := folderOf(t, map[string]string{c.name: c.text, ".tests/more.lisp": "(deftest b (:hidden t) (check (f)))"})
		if _, err := Read(t.Context(), folder, "", io.Discard); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v", c.text, err)
		}
	}
	if _, err := Read(t.Context(), folderOf(t, map[string]string{"a.lisp": `(deftest a (:points 1 :hidden nil) (check (f)))`}), "", io.Discard); err != nil {
		t.Error(err)
	}
}
