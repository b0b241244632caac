package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// build writes the site's files to a folder, and leaves any others there alone.
func build(ctx context.Context, folder string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	source, err := run(ctx, "", nil, "go", "list", "-f", "{{.Dir}}", "gridlisp/cmd/playground")
	if err != nil {
		return fmt.Errorf("it must be run inside a checkout of gridlisp: %w", err)
	}
	page := filepath.Join(source, "page")
	if err := errors.Join(os.MkdirAll(folder, 0o777), installPackages(ctx, page)); err != nil {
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
	if err != nil {
		return err
	}
	_, err = run(ctx, page, nil, "node", "bundle.mjs", folder, module, goRoot)
	return err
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
