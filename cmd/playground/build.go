package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
	"gridlisp/cmd/playground/internal/course"
	"gridlisp/interp/machine"
)

// build writes the site's files to a folder, and leaves any others there alone.
func build(ctx context.Context, folder, courseFolder string) error {
	contents, err := readContents(ctx, courseFolder, folder)
	if err != nil {
		return err
	}
	source, err := run(ctx, "", nil, "go", "list", "-f", "{{.Dir}}", "gridlisp/cmd/playground")
	if err != nil {
		return fmt.Errorf("it must be run inside a checkout of gridlisp: %w", err)
	}
	page := filepath.Join(source, "page")
	folder, err = filepath.Abs(folder)
	if err := errors.Join(err, os.MkdirAll(folder, 0o777), installPackages(ctx, page)); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "gridlisp-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	fmt.Fprintln(os.Stderr, "Compiling the interpreter to WebAssembly…")
	module := filepath.Join(scratch, "gridlisp.wasm")
	_, err = run(ctx, source, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", module, "./wasm")
	if err != nil {
		return err
	}
	goRoot, err := run(ctx, "", nil, "go", "env", "GOROOT")
	contentsFile := filepath.Join(scratch, "contents.json")
	if err := errors.Join(err, os.WriteFile(contentsFile, contents, 0o666)); err != nil {
		return err
	}
	_, err = run(ctx, page, nil, "node", "bundle.mjs", folder, module, goRoot, contentsFile)
	return err
}

// readContents returns the built-in lessons and any course's files as JSON, and tells the teacher what is to be public.
func readContents(ctx context.Context, courseFolder, site string) (data []byte, err error) {
	files, in := []*course.File{}, session.NewInterp(machine.Config{})
	if courseFolder != "" {
		if files, err = course.Read(ctx, courseFolder, site, os.Stderr); err != nil {
			return nil, err
		}
	}
	err = in.Run(ctx, func() { data, _ = json.Marshal(map[string]any{"course": files, "lessons": learn.Lessons(in)}) })
	return data, err
}

// installPackages runs npm unless it has already done so for this lock file.
func installPackages(ctx context.Context, page string) error {
	lock, err := os.ReadFile(filepath.Join(page, "package-lock.json"))
	if err != nil {
		return err
	}
	stamp := filepath.Join(page, "node_modules", fmt.Sprintf(".installed-%x", sha256.Sum256(lock)))
	if _, err := os.Stat(stamp); err == nil {
		return nil
	}
	fmt.Fprintln(os.Stderr, "Installing the page's packages with npm…")
	if _, err := run(ctx, page, nil, "npm", "ci", "--ignore-scripts"); err != nil {
		return fmt.Errorf("building the page needs Node.js 20 or later, with npm: %w", err)
	}
	return os.WriteFile(stamp, nil, 0o666)
}

// run returns what a program prints, and passes on its complaints.
func run(ctx context.Context, folder string, environment []string, program string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stderr = folder, os.Stderr
	command.Env = append(command.Environ(), environment...)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
