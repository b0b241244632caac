package marking

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"gridlisp/builtins/grid/text"
)

// figure hides the error of adding such points as 0.1.
func figure(points float64) string {
	return strconv.FormatFloat(math.Round(points*1e4)/1e4, 'f', -1, 64)
}

func (r Result) score() float64 {
	if r.Passed {
		return r.Points
	}
	return 0
}

func (m *Marks) totals() (score, most float64) {
	for _, r := range m.Results {
		score, most = score+r.score(), most+r.Points
	}
	return score, most
}

// AppendJSON writes a line that Gradescope takes as results.json.
func (m *Marks) AppendJSON(out []byte) []byte {
	type test struct {
		Name     string      `json:"name"`
		Score    json.Number `json:"score"`
		MaxScore json.Number `json:"max_score"`
		Status   string      `json:"status"`
		Output   string      `json:"output"`
	}
	score, most := m.totals()
	line := struct {
		Submission string      `json:"submission"`
		Score      json.Number `json:"score"`
		MaxScore   json.Number `json:"max_score"`
		Output     string      `json:"output,omitempty"`
		Format     string      `json:"output_format,omitempty"`
		Tests      []test      `json:"tests"`
	}{Submission: m.Submission, Score: json.Number(figure(score)), MaxScore: json.Number(figure(most)), Output: withPrinted(m.Fault, m.Printed)}
	if line.Output != "" {
		line.Format = "text" // or else Gradescope takes it for HTML
	}
	for _, r := range m.Results {
		status := "failed"
		if r.Passed {
			status = "passed"
		}
		line.Tests = append(line.Tests, test{r.Name, json.Number(figure(r.score())), json.Number(figure(r.Points)), status, r.Output})
	}
	data, _ := json.Marshal(line) // points are finite
	return append(append(out, data...), '\n')
}

// CSVColumns come before those of the tests.
var CSVColumns = []string{"submission", "score", "max_score"}

// CSVHeader returns the row that names the columns.
func (a *Assignment) CSVHeader() []byte {
	names := slices.Clone(CSVColumns)
	for _, test := range a.Tests {
		names = append(names, test.Name)
	}
	return text.AppendCSV(nil, names...)
}

// AppendCSV writes a row of a spreadsheet.
func (m *Marks) AppendCSV(out []byte) []byte {
	score, most := m.totals()
	cells := []string{text.Printable(m.Submission), figure(score), figure(most)}
	for _, r := range m.Results {
		cells = append(cells, figure(r.score()))
	}
	return text.AppendCSV(out, cells...)
}

// A Table lays marks out for people. Its value is the width of the first column.
type Table int

// NewTable returns a table that has room for those names.
func NewTable(submissions []string) Table {
	return Table(max(len("submission"), text.Widest(submissions...)))
}

func (t Table) line(name, score, notes string) string {
	return strings.TrimRight(fmt.Sprintf("%s  %9s  %s", text.Padded(name, int(t)), score, notes), " ") + "\n"
}

// Header returns the line that names the columns.
func (t Table) Header() []byte { return []byte(t.line("submission", "score", "failed")) }

// AppendRow writes a submission's line.
func (t Table) AppendRow(out []byte, m *Marks) []byte {
	const longestNote = 120
	var failed []string
	for _, r := range m.Results {
		if !r.Passed {
			failed = append(failed, text.Printable(r.Name))
		}
	}
	if len(failed) == len(m.Results) && len(failed) > 1 {
		failed = []string{"all"}
	}
	notes := strings.Join(failed, ", ")
	if m.Fault != "" {
		notes = strings.TrimSpace(notes + " (" + runewidth.Truncate(firstLine(m.Fault), longestNote, "...") + ")")
	}
	score, most := m.totals()
	return append(out, t.line(m.Submission, figure(score)+"/"+figure(most), notes)...)
}

// Summary returns what follows the rows: how the class did or, of a single submission, why it failed.
func Summary(class []*Marks) []byte {
	if len(class) == 0 {
		return nil
	} else if len(class) == 1 {
		return class[0].failures()
	}
	var scores []float64
	sum, width, n := 0.0, 0, len(class)
	for _, m := range class {
		score, _ := m.totals()
		scores, sum = append(scores, score), sum+score
	}
	slices.Sort(scores)
	out := fmt.Appendf(nil, "\n%d submissions: mean %.1f, median %s, lowest %s, highest %s\n",
		n, sum/float64(n), figure((scores[(n-1)/2]+scores[n/2])/2), figure(scores[0]), figure(scores[n-1]))
	for _, r := range class[0].Results {
		width = max(width, text.Widest(r.Name))
	}
	for i, r := range class[0].Results {
		passed := len(slices.DeleteFunc(slices.Clone(class), func(m *Marks) bool { return !m.Results[i].Passed }))
		out = fmt.Appendf(out, "  %s  %*d passed\n", text.Padded(r.Name, width), len(strconv.Itoa(n)), passed)
	}
	return out
}

func (m *Marks) failures() (out []byte) {
	if loading := withPrinted(m.Fault, m.Printed); loading != "" {
		out = fmt.Appendf(out, "\nwhile it loaded:\n%s\n", loading)
	}
	for _, r := range m.Results {
		if !r.Passed {
			out = fmt.Appendf(out, "\n%s failed:\n%s\n", text.Printable(r.Name), r.Output)
		}
	}
	return out
}
