package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// interpreterFile is the WebAssembly module, compressed here since not every host would.
// A name in .gz would make some hosts unpack it on the way, and others not.
const interpreterFile = "gridlisp.bin"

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
	interpreter, err := compileInterpreter(ctx, source)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, interpreterFile), interpreter, 0o666); err != nil {
		return err
	}
	goRoot, err := run(ctx, "", nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	_, err = run(ctx, page, nil, "node", "bundle.mjs", folder, interpreterFile, goRoot)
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

func compileInterpreter(ctx context.Context, source string) ([]byte, error) {
	fmt.Fprintln(os.Stderr, "Compiling the interpreter to WebAssembly…")
	scratch, err := os.MkdirTemp("", "gridlisp-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "gridlisp.wasm")
	_, err = run(ctx, source, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, "./wasm")
	if err != nil {
		return nil, err
	}
	module, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err = packer.Write(module)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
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
