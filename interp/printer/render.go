package printer

import (
	"strings"
	"unicode/utf8"
)

// A page turns a Layout's steps into lines. It follows Waters's XP, but sees all
// the steps at once, so it measures a section by simply looking ahead.
type page struct {
	*Layout
	out        Writer
	line       strings.Builder // held back so that a break can drop its final spaces
	at         int             // the present column
	lineNumber int
	blocks     []openBlock
}

type openBlock struct {
	start, indentation         int
	perLine                    string // what every line starts with
	suffix                     string
	suffixesWidth              int // of this block and those around it
	sectionLine, sectionColumn int
	fits                       bool // on one line, so none of its breaks is taken
}

func (l *Layout) render(out Writer, poll func()) {
	p := &page{Layout: l, out: out, at: out.Column(), blocks: []openBlock{{}}}
	for i, s := range l.steps {
		poll()
		block := p.block()
		switch s.action {
		case writeText:
			p.put(s.text)
		case beginBlock:
			p.open(i)
		case endBlock:
			p.blocks = p.blocks[:len(p.blocks)-1]
		case tabulate:
			p.put(strings.Repeat(" ", s.tab.Spaces(p.at, block.sectionColumn)))
		case indent:
			origin := block.start
			if s.from == FromHere {
				origin = p.at
			}
			if !p.isMiserly() {
				block.indentation = origin + s.columns
			}
		case breakLine:
			if !p.takesBreak(i) {
				block.sectionColumn = p.at
			} else if !p.newLine(s.kind) {
				return
			}
		}
	}
	out.WriteString(p.line.String())
}

func (p *page) block() *openBlock { return &p.blocks[len(p.blocks)-1] }

func (p *page) put(text string) {
	p.line.WriteString(text)
	p.at += utf8.RuneCountInString(text)
}

func (p *page) open(i int) {
	outer, brackets := p.block(), p.steps[i].brackets
	block := openBlock{
		start: p.at, indentation: p.at, sectionLine: p.lineNumber, sectionColumn: p.at,
		perLine: outer.perLine, suffix: brackets.Suffix, suffixesWidth: outer.suffixesWidth + len(brackets.Suffix),
		fits: outer.fits || p.sectionFits(i),
	}
	if brackets.PerLine {
		block.perLine = padded(outer.perLine, p.at-utf8.RuneCountInString(brackets.Prefix)) + brackets.Prefix
	}
	p.blocks = append(p.blocks, block)
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-utf8.RuneCountInString(text)))
}

func (p *page) isMiserly() bool {
	return p.miserWidth != Unlimited && p.margin-p.block().start <= p.miserWidth
}

func (p *page) takesBreak(i int) bool {
	switch kind := p.steps[i].kind; {
	case kind >= Mandatory:
		return true
	case p.block().fits:
		return false
	case kind == Linear || p.isMiserly():
		return true
	default:
		return kind == Fill && (p.lineNumber > p.block().sectionLine || !p.sectionFits(i))
	}
}

// sectionFits reports whether the line has room for the text from step i, which
// is a break or begins a block, up to the next break that is no deeper.
func (p *page) sectionFits(i int) bool {
	room := p.margin
	if p.lines == p.lineNumber {
		room -= len(" ..") + p.block().suffixesWidth
	}
	column, section, depth := p.at, p.at, 0
	for ahead, s := range p.steps[i:] {
		switch s.action {
		case writeText:
			column += s.columns
		case tabulate:
			column += s.tab.Spaces(column, section)
		case beginBlock:
			depth, section = depth+1, column
		case endBlock:
			depth--
		case breakLine:
			if ahead > 0 && depth <= 0 {
				return true
			}
			if section = column; s.kind >= Mandatory {
				return false
			}
		}
		if column > room {
			return false
		}
	}
	return true
}

// newLine ends the line, and reports whether *PRINT-LINES* allows another.
func (p *page) newLine(kind Break) bool {
	text, block := p.line.String(), p.block()
	if kind != literal {
		text = strings.TrimRight(text, " ")
	}
	p.out.WriteString(text)
	if p.lineNumber++; p.lines != Unlimited && p.lineNumber >= p.lines {
		p.out.WriteString(" ..")
		for i := len(p.blocks) - 1; i >= 0; i-- {
			p.out.WriteString(p.blocks[i].suffix)
		}
		return false
	}
	p.out.WriteRune('\n')
	p.line.Reset()
	p.at = 0
	if kind == literal {
		p.put(block.perLine)
	} else {
		p.put(padded(block.perLine, block.indentation))
		block.sectionLine, block.sectionColumn = p.lineNumber, p.at
	}
	return true
}
