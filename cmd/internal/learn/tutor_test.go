package learn

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

// withTutor runs body with a tutor in a fresh interpreter, and returns all that was printed.
func withTutor(t *testing.T, progress Progress, body func(*Tutor)) string {
	t.Helper()
	var output bytes.Buffer
	in := prelude.New(machine.Config{Stdout: &output, Stderr: &output})
	syntax.SetFallback(in, examples.Files)
	err := in.Run(context.Background(), func() { body(NewTutor(in, progress, false)) })
	streams.Flush(in)
	if err != nil {
		t.Fatalf("%v, after:\n%s", err, &output)
	}
	return output.String()
}

func (t *Tutor) enter(text string) {
	if form, _, _ := syntax.NewReader(t.in, "test", text).Next(); !t.Obey(form) {
		t.Observe(form, t.in.AllValues(compile.For(t.in).Eval(form)), nil)
	}
}

func newProgress(t *testing.T) Progress {
	return Progress(filepath.Join(t.TempDir(), "state", "lessons.json"))
}

// answer gives a wrong answer to the current exercise, and then the right one.
func answer(t *testing.T, tutor *Tutor) {
	place, e := tutor.Prompt(), tutor.current()
	if e.ask == "" || e.hint == "" {
		t.Fatalf("%s lacks a task or a hint", place)
	}
	if tutor.enter("'nonsense"); tutor.Prompt() != place {
		t.Fatalf("%s accepts nonsense", place)
	}
	if tutor.enter(e.answer); tutor.Prompt() == place {
		t.Fatalf("%s refuses its own answer", place)
	}
}

func TestEachLessonAloneFromSavedProgress(t *testing.T) {
	progress := newProgress(t)
	for lesson, over := 0, false; !over; lesson++ {
		withTutor(t, progress, func(tutor *Tutor) {
			if tutor.Start(0); tutor.lesson != lesson {
				t.Fatalf("resumed at lesson %d, not %d", tutor.lesson+1, lesson+1)
			}
			for tutor.lesson == lesson {
				answer(t, tutor)
			}
			over = tutor.Over()
		})
	}
}

func TestAllLessonsAtOneSitting(t *testing.T) {
	output := withTutor(t, newProgress(t), func(tutor *Tutor) {
		for tutor.Start(0); !tutor.Over(); {
			answer(t, tutor)
		}
	})
	if !strings.Contains(output, "finished every lesson") {
		t.Error(output)
	}
}

func TestEveryExerciseJudgesItsRightAndWrongAnswers(t *testing.T) {
	withTutor(t, newProgress(t), func(tutor *Tutor) {
		for _, lesson := range tutor.lessons {
			for _, e := range lesson.exercises {
				if len(e.right) == 0 || len(e.wrong) == 0 {
					t.Errorf("%v lacks :right or :wrong answers", e.place)
				}
			}
			for _, fault := range lesson.Verify(t.Context(), machine.Config{}) {
				t.Error(fault)
			}
		}
	})
}

func TestSkippingLeavesTheNextExerciseDoable(t *testing.T) {
	for parity := range 2 {
		withTutor(t, newProgress(t), func(tutor *Tutor) {
			for tutor.Start(0); !tutor.Over(); {
				if tutor.exercise%2 == parity {
					tutor.enter(":skip")
				} else {
					answer(t, tutor)
				}
			}
		})
	}
}

func TestTextFitsTheScreen(t *testing.T) {
	withTutor(t, newProgress(t), func(tutor *Tutor) {
		for _, lesson := range tutor.lessons {
			for _, e := range lesson.exercises {
				for line := range strings.SplitSeq(e.say+"\n"+e.ask+"\nHint: "+e.hint+"\n"+e.answer, "\n") {
					if len(line) > 80 {
						t.Errorf("%s: too wide: %s", lesson.Name, line)
					}
				}
			}
		}
	})
}

func TestProgressOfAnotherVersionIsKept(t *testing.T) {
	const newer = `{"version":2,"finished":["calls"]}`
	file := filepath.Join(t.TempDir(), "lessons.json")
	if err := os.WriteFile(file, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	if Progress(file).Add("grids") == nil {
		t.Error("no error")
	}
	if data, _ := os.ReadFile(file); string(data) != newer {
		t.Errorf("the file became %s", data)
	}
}
