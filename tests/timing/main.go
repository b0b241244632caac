// Timing prints a table of the CPU time that gridlisp takes on each program in
// tests/benchmarks, beside SBCL and compiled CLISP where those are installed.
//
//	go run ./tests/timing
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type lisp struct {
	name    string
	command []string
}

func main() {
	runs := flag.Int("runs", 5, "take the median of this many runs")
	flag.Parse()
	folder, err := os.MkdirTemp("", "timing")
	if err == nil {
		err = printTable(folder, *runs)
		os.RemoveAll(folder)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func printTable(folder string, runs int) error {
	binary, empty := filepath.Join(folder, "gridlisp.exe"), filepath.Join(folder, "empty.lisp")
	if output, err := exec.Command("go", "build", "-o", binary, "./cmd/gridlisp").CombinedOutput(); err != nil {
		return fmt.Errorf("run this from the top of the repository: %s", output)
	}
	if err := os.WriteFile(empty, nil, 0o644); err != nil {
		return err
	}
	lisps := slices.DeleteFunc([]lisp{
		{"gridlisp", []string{binary}},
		{"SBCL", []string{"sbcl", "--script"}},
		{"clisp -C", []string{"clisp", "-q", "-norc", "-C"}},
	}, func(l lisp) bool { _, err := exec.LookPath(l.command[0]); return err != nil })

	fmt.Print("| Milliseconds |")
	for _, l := range lisps {
		fmt.Printf(" %s |", l.name)
	}
	fmt.Printf("\n|---|%s\n", strings.Repeat("--:|", len(lisps)))
	programs, _ := filepath.Glob("tests/benchmarks/*.lisp")
	means := slices.Repeat([]float64{1}, len(lisps))
	for _, program := range programs {
		times, err := medians(lisps, program, runs)
		if err != nil {
			return err
		}
		for i, t := range times {
			means[i] *= math.Pow(t, 1/float64(len(programs)))
		}
		printRow(strings.TrimSuffix(filepath.Base(program), ".lisp"), "%.0f", times)
	}
	printRow("geometric mean", "%.0f", means)
	times, err := medians(lisps, empty, 10*runs)
	printRow("start-up", "%.1f", times)
	return err
}

func printRow(name, format string, times []float64) {
	fmt.Printf("| %s |", name)
	for _, t := range times {
		fmt.Printf(" "+format+" |", t)
	}
	fmt.Println()
}

// medians runs the Lisps in turn, so that a busy machine slows them alike. All must print the same.
func medians(lisps []lisp, program string, runs int) ([]float64, error) {
	samples := make([][]float64, len(lisps))
	var first []byte
	for range runs {
		for i, l := range lisps {
			command := exec.Command(l.command[0], append(l.command[1:], program)...)
			output, err := command.Output()
			if output = bytes.TrimSpace(output); i == 0 {
				first = output
			}
			if err != nil || !bytes.Equal(output, first) {
				return nil, fmt.Errorf("on %s, %s printed %q (%v) and gridlisp %q", program, l.name, output, err, first)
			}
			samples[i] = append(samples[i], (command.ProcessState.UserTime()+command.ProcessState.SystemTime()).Seconds()*1000)
		}
	}
	times := make([]float64, len(lisps))
	for i, sample := range samples {
		slices.Sort(sample)
		times[i] = sample[len(sample)/2]
	}
	return times, nil
}
