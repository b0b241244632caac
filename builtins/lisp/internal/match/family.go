package match

import (
	"strings"

	"gridlisp/interp/value"
)

// DefineFamily defines a function that looks for an item, with its -IF and
// -IF-NOT forms. The signature has a parameter called item and ends with the
// keyword key; :test and :test-not are added to it. The body gets the
// signature's arguments. The example, if not empty, is for the -IF form.
func (o *Options) DefineFamily(signature, doc, example string, body func(m Matcher, args []Value) Value) {
	name, parameters, _ := strings.Cut(signature[1:], " ")
	before, after, _ := strings.Cut(parameters, "item")
	item := strings.Count(before, " ")
	key := strings.Count(parameters, " ") - strings.Count(parameters, "&")

	o.in.Define(signature[:len(signature)-1]+" test test-not)", doc, func(args []Value) Value {
		return body(Item(args[item], o.Key(args[key]), o.Test(args[key+1], args[key+2])), args)
	})
	defineWithPredicate := func(suffix, which string, negated bool) {
		doc := "Like " + strings.ToUpper(name) + ", but looks for the elements that " + which
		o.in.Define("("+name+suffix+" "+before+"predicate"+after, doc, func(args []Value) Value {
			test := Test{in: o.in, function: o.Function(args[item]), negated: negated}
			return body(Matcher{key: o.Key(args[key]), test: test, item: value.Missing}, args)
		})
	}
	defineWithPredicate("-if", strings.TrimSpace("satisfy PREDICATE.\n  "+example), false)
	defineWithPredicate("-if-not", "do not satisfy PREDICATE.", true)
}
