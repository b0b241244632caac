// Notices prints the notices that the licences of a build's parts require: those of Go, of each module and font that
// a program links on a system, and of the npm packages in any further folders. Given only folders, it leaves Go out.
//
//	go run ./cmd/notices linux/amd64 ./cmd/gridlisp [node_modules/NAME...]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// partsTemplate gives a name and a folder for each package. The Go fonts have a licence of their own, in a README.
const partsTemplate = `{{if .Standard}}Go|{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}|{{.Module.Dir}}{{end}}
{{if eq .Name "gobold"}}The Go fonts|{{.Dir}}/../ttfs{{end}}`

var noticeFile = regexp.MustCompile(`(?i)[/\\](licen[sc]e|copying|notice|patents|ttfs.readme$)[^/\\]*$`)

func main() {
	log.SetFlags(0)
	var parts []string
	folders := os.Args[1:]
	if len(folders) < 2 {
		log.Fatal("usage: notices [SYSTEM/ARCHITECTURE PACKAGE] [node_modules/NAME...]")
	} else if !strings.HasPrefix(folders[0], "node_modules/") {
		parts, folders = goParts(folders[0], folders[1]), folders[2:]
	}
	for _, folder := range folders {
		parts = append(parts, strings.TrimPrefix(folder, "node_modules/")+"|"+folder)
	}
	fmt.Println("gridlisp includes these works of others, each under its own licence.")
	for _, part := range slices.Compact(slices.Sorted(slices.Values(parts))) {
		if name, folder, ok := strings.Cut(part, "|"); ok {
			fmt.Printf("\n== %s ==\n\n%s", name, noticesIn(folder))
		}
	}
}

func goParts(target, program string) []string {
	system, architecture, _ := strings.Cut(target, "/")
	list := exec.Command("go", "list", "-deps", "-f", partsTemplate, program)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=0"), os.Stderr
	listing, err := list.Output()
	if err != nil {
		log.Fatal(err)
	}
	return strings.Split(string(listing), "\n")
}

func noticesIn(folder string) (text []byte) {
	entries, _ := os.ReadDir(folder) // one that cannot be read has no notice
	for _, entry := range entries {
		if file := filepath.Join(folder, entry.Name()); noticeFile.MatchString(file) {
			notice, err := os.ReadFile(file)
			if err != nil {
				log.Fatal(err)
			}
			text = append(append(text, notice...), '\n')
		}
	}
	if text == nil {
		log.Fatalf("found no licence in %s", folder)
	}
	return text
}
