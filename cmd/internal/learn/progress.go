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
		return nil, fmt.Errorf(`%s is damaged, or from a newer gridlisp; "gridlisp learn --reset" starts afresh`, p)
	}
	return r.Finished, nil
}

// Add records a finished lesson. It leaves alone a file that it cannot understand.
func (p Progress) Add(name string) error {
	finished, err := p.Finished()
	if err != nil || slices.Contains(finished, name) {
		return err
	}
	data, _ := json.Marshal(record{progressVersion, append(finished, name)})
	return p.replace(append(data, '\n'))
}

// Reset forgets all progress.
func (p Progress) Reset() error {
	if err := os.Remove(string(p)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// replace changes the file all at once, so that a crash leaves the old one.
func (p Progress) replace(data []byte) error {
	if p == "" {
		return errors.New("there is no home folder")
	}
	folder := filepath.Dir(string(p))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return streams.WriteFreely(string(p), streams.Text(string(data)))
}
