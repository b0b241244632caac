package editor

import (
	"slices"
	"strings"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/reader"
)

// A Call is a list that starts with a word, as far as the cursor.
type Call struct {
	Operator string
	At       Range        // of the operator
	done     *reader.Node // the list, with the items that end before the cursor
}

// CallsAround returns the calls that the cursor is in, from the innermost.
func (d Document) CallsAround(cursor int) (calls []Call) {
	tree, from := d.treeAt(cursor)
	for _, list := range tree.ListsAround(cursor - from) {
		if session.IsData(list) {
			break
		}
		if operator := item(list, 0); wordOf(operator) != "" {
			list.Items = slices.DeleteFunc(slices.Clone(list.Items), func(n *reader.Node) bool { return n.End() >= cursor-from })
			calls = append(calls, Call{wordOf(operator), d.rangeOf(from+operator.Start(), from+operator.End()), list})
		}
	}
	slices.Reverse(calls)
	return calls
}

// Parameters returns the places of those in the operator's signature, such as "(sort list test &key key)",
// and the index of the one that the cursor is at, or -1.
func (c Call) Parameters(signature string) (parameters []Range, active int) {
	d, section, active := NewDocument(signature), "", -1
	argument, previous := len(c.done.Items)-1, wordOf(item(c.done, len(c.done.Items)-1))
	for _, n := range reader.Parse(signature).Nodes[0].Items[1:] {
		if strings.HasPrefix(wordOf(n), "&") || wordOf(n) == "." {
			section = wordOf(n)
			continue
		}
		isActive := argument == len(parameters)
		switch section {
		case "&rest", "&body", ".":
			isActive = argument >= len(parameters)
		case "&key":
			isActive = previous == ":"+wordOf(n)+wordOf(item(n, 0))
		}
		if isActive {
			active = len(parameters)
		}
		parameters = append(parameters, d.rangeOf(n.Start(), min(n.End(), len(signature))))
	}
	return parameters, active
}
