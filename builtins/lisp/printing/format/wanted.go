package format

import "strings"

// Wanted returns how many arguments the control string is sure to take, and whether it can take no more.
func (c *Control) Wanted() (least int, exactly bool) {
	for _, d := range c.directives {
		for _, p := range d.parameters {
			switch p.source {
			case 'V':
				least++
			case '#':
				return least, false
			}
		}
		switch {
		case d.letter == 'P' && d.colon:
		case strings.ContainsRune("ASWCPDBOXRFEG$/", d.letter):
			least++
		case d.letter == '{' && !d.at && len(d.clauses[0]) > 0:
			least++
		case strings.ContainsRune("*?^[{(<", d.letter):
			return least, false
		}
	}
	return least, true
}
