//go:build manpage

package main

import (
	"log"
	"os"

	"github.com/spf13/cobra/doc"

	"gridlisp/builtins/lisp/system"
)

// With the tag manpage, the command only writes its manual pages to the folder that it is given. So no release links their generator.
func init() {
	root := newRootCommand()
	root.DisableAutoGenTag = true
	if err := doc.GenManTree(root, &doc.GenManHeader{Source: "gridlisp " + system.Version, Manual: "User Commands"}, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}
