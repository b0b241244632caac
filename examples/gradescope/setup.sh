#!/bin/bash
# Gradescope runs this once, as it builds its image. Zip the files themselves, not their folder: this one,
# run_autograder, the Linux x86-64 gridlisp, assignment.lisp, and any files that the assignment reads.
set -e
install -m 755 /autograder/source/gridlisp /usr/local/bin/gridlisp
gridlisp --version
