package puzzlefile

import (
	"regexp"
	"slices"
	"strings"
)

// withoutMarkup finds the grids in a web page, a program or a ruled table, and spells their
// rows plainly, each with the number of the line that it came from. It returns nil if there are none.
func withoutMarkup(text string) []line {
	const largest = 16 << 20
	if len(text) > largest {
		return nil
	}
	for _, find := range [...]func(string) []line{htmlTables, bracketedLists, framedRows} {
		if lines := find(text); lines != nil {
			return lines
		}
	}
	return nil
}

// plainRow joins cells whose edges are certain.
func plainRow(cells []string) string {
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] == "" {
			cells[i] = emptyMarks[0]
		}
	}
	return strings.Join(cells, "\t")
}

// rowsOf returns what spell makes of each match of row within the matches of grid, with a gap after each grid.
func rowsOf(text string, grid, row *regexp.Regexp, spell func(string) string) (lines []line) {
	number, counted := 1, 0
	for _, span := range grid.FindAllStringIndex(text, -1) {
		for _, match := range row.FindAllStringSubmatchIndex(text[span[0]:span[1]], -1) {
			start, end := span[0]+match[2], span[0]+match[3]
			number, counted = number+strings.Count(text[counted:start], "\n"), start
			lines = append(lines, line{number, spell(text[start:end])})
		}
		lines = append(lines, line{number, ""})
	}
	return lines
}

func htmlTables(text string) []line {
	if !strings.Contains(text, "</") {
		return nil
	}
	cellStart, tag := regexp.MustCompile(`(?i)<t[dh]\b[^>]*>`), regexp.MustCompile(`<[^>]*>`)
	entities := strings.NewReplacer("&nbsp;", " ", "&#160;", " ", "&amp;", "&", "&lt;", "<", "&gt;", ">", "\n", " ", "\t", " ")
	return rowsOf(text, regexp.MustCompile(`(?is)<table\b.*?</table>`), regexp.MustCompile(`(?is)<tr\b(.*?)</tr>`), func(row string) string {
		cells := cellStart.Split(row, -1)[1:]
		for i, cell := range cells {
			cells[i] = entities.Replace(tag.ReplaceAllString(cell, ""))
		}
		return plainRow(cells)
	})
}

// bracketedLists finds lists of lists, or of strings, as JSON, Python and C write them.
func bracketedLists(text string) []line {
	if !strings.ContainsAny(text, "[{") {
		return nil
	}
	const list, quoted = `[\[{]([^\[\]{}:]*)[\]}]`, `["']([^"'\n]*)["']`
	cell := regexp.MustCompile(quoted + `|[^\s,]+`)
	splitList := func(row string) string {
		cells := cell.FindAllString(row, -1)
		for i, spelt := range cells {
			if cells[i] = strings.Trim(spelt, `"'`); spelt == "null" || spelt == "None" {
				cells[i] = ""
			}
		}
		return plainRow(cells)
	}
	for _, form := range []struct {
		row   string
		spell func(string) string
	}{{list, splitList}, {quoted, strings.Clone}} {
		grid := regexp.MustCompile(`[\[{]\s*(?:` + form.row + `\s*,?\s*)+[\]}]`)
		// What is left must hold no row, or a grid with a slip in its brackets would be skipped.
		if rest := grid.ReplaceAllString(text, "x"); rest != text && !regexp.MustCompile(`\.\.|\d[, ]+\d+[, ]+\d|["'],\s*["'][^"']*["'],`).MatchString(rest) {
			return rowsOf(text, grid, regexp.MustCompile(form.row), form.spell)
		}
	}
	return nil
}

// framedRows drops the rules of tables, the bars or quotation marks around rows, and the > of a quoted mail.
func framedRows(text string) (lines []line) {
	texts, isChanged := strings.Split(strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text), "\n"), false
	isMail := !slices.ContainsFunc(texts, func(row string) bool { return row != "" && row != ">" && !strings.HasPrefix(row, "> ") })
	isFramed := func(i int) bool {
		row := ""
		if i >= 0 && i < len(texts) {
			row = strings.TrimSpace(texts[i])
		}
		return len(row) > 2 && row[0] == row[len(row)-1] && (row[0] == '|' || row[0] == '"' && strings.Count(row, `"`) == 2) && !isRule(row)
	}
	for i, row := range texts {
		bare := strings.TrimSpace(row)
		switch {
		case isMail:
			row = row[min(len(row), len("> ")):]
		case isRule(bare) && (isFramed(i-1) || isFramed(i+1)):
			// A Markdown table must have a heading, which a grid leaves blank.
			if bare[0] == '|' && isFramed(i-1) && !isFramed(i-2) && !isFramed(i-3) && strings.Trim(texts[i-1], "| ") == "" {
				lines = lines[:len(lines)-1]
			}
			continue
		case isFramed(i) && (isFramed(i-1) || isFramed(i+1) || isFramed(i-2) || isFramed(i+2)):
			if row = bare[1 : len(bare)-1]; strings.Contains(row, "|") {
				row = plainRow(strings.Split(row, "|"))
			}
		}
		lines, isChanged = append(lines, line{i + 1, row}), isChanged || row != texts[i]
	}
	if !isChanged {
		return nil
	}
	return lines
}

// isRule reports whether a line is one that a table draws between its rows.
func isRule(text string) bool {
	isRuling := func(char rune) bool { return strings.ContainsRune("+-=|: ", char) || '─' <= char && char <= '╬' }
	return strings.TrimFunc(text, isRuling) == "" && !strings.HasPrefix(text, "-") &&
		(strings.Contains(text, "--") && (text[0] == '+' || strings.Count(text, "|") > 2) || strings.ContainsAny(text, "─━═"))
}
