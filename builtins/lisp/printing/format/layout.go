package format

import (
	"slices"
	"strings"

	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// position is ~T, ~I and ~_.
func (f *Formatter) position(d *directive, ps parameters) {
	switch {
	case d.letter == 'T':
		tab := printer.Tab{Column: max(0, ps.integer(0, 1)), Increment: max(0, ps.integer(1, 1)), Relative: d.at, InSection: d.colon}
		if !f.Tab(tab) && !d.colon {
			f.pad(tab.Spaces(f.Out.Column(), 0), ' ')
		}
	case d.letter == 'I' && d.colon:
		f.Indent(printer.FromHere, ps.integer(0, 0))
	case d.letter == 'I':
		f.Indent(printer.FromBlock, ps.integer(0, 0))
	case d.colon && d.at:
		f.Break(printer.Mandatory)
	case d.colon:
		f.Break(printer.Fill)
	case d.at:
		f.Break(printer.Miser)
	default:
		f.Break(printer.Linear)
	}
}

func (d *directive) checkJustification() {
	for _, clause := range d.clauses {
		for _, inner := range clause {
			if strings.ContainsRune("W_I", inner.letter) || inner.letter == 'T' && inner.colon || inner.letter == '<' && inner.closer.colon {
				panic(inner.fault("FORMAT allows %s inside ~<…~:>, but not inside ~<…~>", inner))
			}
		}
	}
}

// justify is ~mincol,colinc,minpad,padchar<…~>.
func (f *Formatter) justify(d *directive, ps parameters, args *arguments) flow {
	var (
		segments []string
		overflow string // written first if the line has no room
		room     = -1
		result   flow
	)
	for i, clause := range d.clauses {
		text := f.capture(func() { result = f.run(clause, args) })
		if result != finished {
			break
		}
		if i == 0 && len(d.separators) > 0 && d.separators[0].colon {
			limits := args.parametersOf(d.separators[0])
			overflow, room = text, max(0, limits.integer(1, 72)-limits.integer(0, 0))
		} else {
			segments = append(segments, text)
		}
	}
	// An empty segment at either end stands for the padding there.
	if d.colon {
		segments = slices.Insert(segments, 0, "")
	}
	if d.at {
		segments = append(segments, "")
	}
	gaps, length, least := max(0, len(segments)-1), width(strings.Join(segments, "")), ps.integer(0, 0)
	total := least + roundUp(length+gaps*max(0, ps.integer(2, 0))-least, d.positive(ps, 1, 1))
	if gaps == 0 {
		segments, gaps = slices.Insert(segments, 0, ""), 1
	}
	if room >= 0 && f.Out.Column()+total > room {
		f.write(overflow)
	}
	padding := total - length
	for _, segment := range segments {
		if f.write(segment); gaps > 0 {
			f.pad(padding/gaps, ps.char(3, ' '))
			padding, gaps = padding-padding/gaps, gaps-1
		}
	}
	if result == leaveLoop {
		return leaveLoop
	}
	return finished
}

// finishLogicalBlock checks ~<prefix~;body~;suffix~:>, and adds the breaks that ~:@> asks for.
func (d *directive) finishLogicalBlock() {
	if len(d.clauses) > 3 {
		panic(d.fault("FORMAT allows only a prefix, a body and a suffix in %s", d))
	}
	body := min(1, len(d.clauses)-1)
	for i, clause := range d.clauses {
		for _, inner := range clause {
			if i != body && inner.letter != 0 {
				panic(inner.fault("FORMAT allows only plain text in the prefix and suffix of %s", d))
			}
		}
	}
	if d.closer.at {
		d.clauses[body] = withFillBreaks(d.clauses[body])
	}
}

// withFillBreaks lets the line end after each group of spaces in the text.
func withFillBreaks(row []*directive) (filled []*directive) {
	for i, d := range row {
		if d.letter != 0 {
			for j := 0; j < len(d.clauses) && d.letter != '<'; j++ {
				d.clauses[j] = withFillBreaks(d.clauses[j])
			}
			filled = append(filled, d)
			continue
		}
		words := strings.SplitAfter(d.text, " ")
		indenting := i > 0 && row[i-1].letter == '\n'
		for j, word := range words {
			filled = append(filled, &directive{text: word})
			indenting = indenting && word == " "
			if j+1 < len(words) && words[j+1] != " " && !indenting {
				filled = append(filled, &directive{letter: '_', colon: true})
			}
		}
	}
	return filled
}

func (d *directive) brackets() (brackets printer.Brackets) {
	if d.colon {
		brackets.Prefix, brackets.Suffix = "(", ")"
	}
	textOf := func(clause []*directive) string {
		if len(clause) == 0 {
			return ""
		}
		return clause[0].text
	}
	if len(d.clauses) > 1 {
		brackets.Prefix, brackets.PerLine = textOf(d.clauses[0]), d.separators[0].at
	}
	if len(d.clauses) > 2 {
		brackets.Suffix = textOf(d.clauses[2])
	}
	return brackets
}

// logicalBlock is ~<…~:>.
func (f *Formatter) logicalBlock(d *directive, args *arguments) {
	var list Value
	if d.at {
		list = value.List(args.remaining()...)
		args.next = len(args.items)
	} else {
		list = args.take(d)
	}
	f.LogicalBlock(list, d.brackets(), func(items *printer.Items) {
		inner, out, nesting := &arguments{rest: items.Rest(), block: items}, f.Out, f.Nesting
		defer func() {
			if inner.cutShort {
				_ = recover()
				f.Out, f.Nesting = out, nesting
			}
		}()
		f.run(d.clauses[min(1, len(d.clauses)-1)], inner)
	})
}
