package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gridlisp/builtins/lisp/streams"
)

const progressVersion = 1

// Progress is the path of the file that remembers which lessons are finished.
type Progress string

type record struct {
	Version  int      `json:"version"`
	Finished []string `json:"finished"`
}

// Finished returns the names of the finished lessons.
func (p Progress) Finished() ([]string, error) {
	data, err := os.ReadFile(string(p))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var r record
	if json.Unmarshal(data, &r) != nil || r.Version != progressVersion {
		return nil, fmt.Errorf(`%s is damaged, or from a newer gridlisp; (delete-file %[1]q) starts afresh`, p)
	}
	return r.Finished, nil
}

// Of returns the progress of the lessons in some paths. A teacher's are kept apart from the built-in ones.
func (p Progress) Of(paths ...string) Progress {
	if len(paths) == 0 || p == "" {
		return p
	}
	return Progress(filepath.Join(filepath.Dir(string(p)), "courses.json"))
}

// Add records a finished lesson. It leaves alone a file that it cannot understand.
func (p Progress) Add(name string) error {
	finished, err := p.Finished()
	if err != nil || slices.Contains(finished, name) {
		return err
	}
	return p.replace(append(finished, name))
}

// Reset forgets that some lessons are finished, and all of a file that it cannot understand.
func (p Progress) Reset(lessons []Lesson) error {
	finished, _ := p.Finished()
	return p.replace(slices.DeleteFunc(finished, func(name string) bool {
		return slices.ContainsFunc(lessons, func(l Lesson) bool { return l.Name == name })
	}))
}

// replace changes the file all at once, so that a crash leaves the old one.
func (p Progress) replace(finished []string) error {
	if p == "" {
		return errors.New("there is no home folder")
	}
	if err := os.MkdirAll(filepath.Dir(string(p)), 0o700); err != nil {
		return err
	}
	data, _ := json.Marshal(record{progressVersion, finished})
	return streams.WriteFreely(string(p), streams.Text(string(data)+"\n"))
}
