package marking

import (
	"cmp"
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

// explained joins a docstring, failures and what was printed.
func explained(doc string, failures []Failure, printed string) string {
	lines := []string{doc}
	for _, f := range failures {
		lines = append(lines, f.Text)
	}
	if printed = strings.Trim(printed, "\n"); printed != "" {
		lines = append(lines, "It printed:", printed)
	}
	return strings.TrimPrefix(strings.Join(lines, "\n"), "\n")
}

func (r Result) output() string {
	if r.Passed {
		return ""
	}
	return explained(r.Doc, r.Failures, r.Printed)
}

// Columns returns the names of the measures: those that the assignment spells out, and any others that the marks have.
func (a *Assignment) Columns(class ...*Marks) []string {
	names := slices.DeleteFunc(slices.Clone(a.Measures), func(name string) bool { return name == "" })
	for _, m := range class {
		for _, r := range m.Results {
			for _, measure := range r.Measures {
				if !slices.Contains(names, measure.Name) {
					names = append(names, measure.Name)
				}
			}
		}
	}
	return names
}

// Rank orders a class by a measure, the least first and the missing last.
func Rank(class []*Marks, name string) {
	slices.SortStableFunc(class, func(a, b *Marks) int {
		x, _ := a.Measured(name)
		y, _ := b.Measured(name)
		return cmp.Compare(x, y)
	})
}

func (m *Marks) figures(measures []string) []string {
	cells := make([]string, len(measures))
	for i, name := range measures {
		if number, ok := m.Measured(name); ok {
			cells[i] = strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return cells
}

// A Layout words the marks of a class.
type Layout interface {
	Header() string
	Row(*Marks) string
}

// JSON writes for each submission a line that Gradescope takes as results.json.
type JSON struct{ Measures []string }

func (JSON) Header() string { return "" }

func (j JSON) Row(m *Marks) string {
	type test struct {
		Name       string      `json:"name"`
		Score      json.Number `json:"score"`
		MaxScore   json.Number `json:"max_score"`
		Status     string      `json:"status"`
		Output     string      `json:"output"`
		Visibility string      `json:"visibility,omitempty"`
	}
	type entry struct {
		Name  string  `json:"name"`
		Value float64 `json:"value"`
		Order string  `json:"order"`
	}
	score, most := m.Total()
	line := struct {
		Submission  string      `json:"submission"`
		Score       json.Number `json:"score"`
		MaxScore    json.Number `json:"max_score"`
		Output      string      `json:"output,omitempty"`
		Format      string      `json:"output_format,omitempty"`
		Tests       []test      `json:"tests"`
		Leaderboard []entry     `json:"leaderboard,omitempty"`
	}{m.Submission, json.Number(figure(score)), json.Number(figure(most)), explained("", m.Faults, m.Printed), "", []test{}, nil}
	if line.Output != "" {
		line.Format = "text" // or else Gradescope takes it for HTML
	}
	for _, r := range m.Results {
		t := test{r.Name, json.Number(figure(r.Score)), json.Number(figure(r.Points)), "failed", r.output(), ""}
		if r.Passed {
			t.Status = "passed"
		}
		if r.IsHidden {
			t.Visibility = "after_published"
		}
		line.Tests = append(line.Tests, t)
	}
	for _, name := range j.Measures {
		if number, ok := m.Measured(name); ok {
			line.Leaderboard = append(line.Leaderboard, entry{name, number, "asc"})
		}
	}
	data, _ := json.Marshal(line) // the numbers are finite
	return string(data) + "\n"
}

// CSV writes a spreadsheet.
type CSV struct {
	Tests    []Test
	Measures []string
}

// Columns returns the names of all the columns.
func (c CSV) Columns() []string {
	names := []string{"submission", "score", "max_score"}
	for _, test := range c.Tests {
		names = append(names, test.Name)
	}
	return append(names, c.Measures...)
}

func (c CSV) Header() string { return string(text.AppendCSV(nil, c.Columns()...)) }

func (c CSV) Row(m *Marks) string {
	score, most := m.Total()
	cells := []string{text.Printable(m.Submission), figure(score), figure(most)}
	for _, r := range m.Results {
		cells = append(cells, figure(r.Score))
	}
	return string(text.AppendCSV(nil, append(cells, m.figures(c.Measures)...)...))
}

// A Table lays marks out for people.
type Table struct {
	width    int // of the first column
	measures []string
}

// NewTable returns a table that has room for those names.
func NewTable(submissions, measures []string) Table {
	return Table{max(len("submission"), text.Widest(submissions...)), measures}
}

func (t Table) line(name, score string, figures []string, notes string) string {
	line := fmt.Sprintf("%s  %9s  ", text.Padded(name, t.width), score)
	for i, cell := range figures {
		if number, err := strconv.ParseFloat(cell, 64); err == nil {
			cell = figure(number) // the CSV has every digit
		}
		line += runewidth.FillLeft(text.Printable(cell), max(9, text.Widest(t.measures[i]))) + "  "
	}
	return strings.TrimRight(line+notes, " ") + "\n"
}

func (t Table) Header() string { return t.line("submission", "score", t.measures, "failed") }

func (t Table) Row(m *Marks) string {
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
	if m.Faults != nil {
		first, _, _ := strings.Cut(m.Faults[0].Text, "\n")
		notes = strings.TrimSpace(notes + " (" + runewidth.Truncate(text.Printable(first), longestNote, "...") + ")")
	}
	score, most := m.Total()
	return t.line(m.Submission, figure(score)+"/"+figure(most), m.figures(t.measures), notes)
}

// Summary returns what follows the rows: how the class did or, of a single submission, why it failed.
func Summary(class []*Marks) string {
	if len(class) == 0 {
		return ""
	} else if len(class) == 1 {
		return class[0].failures()
	}
	var scores []float64
	sum, width, n := 0.0, 0, len(class)
	for _, m := range class {
		score, _ := m.Total()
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
	return string(out)
}

func (m *Marks) failures() string {
	var out []byte
	if loading := explained("", m.Faults, m.Printed); loading != "" {
		out = fmt.Appendf(out, "\nwhile it loaded:\n%s\n", loading)
	}
	for _, r := range m.Results {
		if !r.Passed {
			out = fmt.Appendf(out, "\n%s failed:\n%s\n", text.Printable(r.Name), r.output())
		}
	}
	return string(out)
}
