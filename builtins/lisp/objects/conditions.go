package objects

import "gridlisp/interp/value"

func (w *objectSystem) installConditions() {
	in := w.in
	in.Define("(%make-condition type initargs)", "", func(name, initargs Value) Value {
		class := w.conditionClass(name)
		condition := w.allocate(class)
		w.fill(condition, value.T, w.withDefaults(class, initargs))
		return value.Of(condition)
	})
	in.Define("(%class-report class)", "", func(class Value) Value { return definitionOf(mustClass(class)).report })
	in.Define("(%fail condition message hint)", "", func(condition, message, hint Value) Value {
		advice, _ := hint.AsString()
		in.Fail(condition, value.MustString(message), advice)
		return value.Nil
	})
}

func (w *objectSystem) conditionClass(designator Value) *value.Class {
	class, _ := value.As[*value.Class](designator)
	if designator.IsSymbol() {
		class = w.findClass(designator, false)
	}
	if class == nil || class.Kind != value.ConditionClass {
		panic(value.Errorf("type-error", "%v is not the name of a condition type", designator).
			With("datum", designator).With("expected-type", w.in.Name("condition")).
			Hinting("to give a message, put it in double quotes; to make a type, use DEFINE-CONDITION"))
	}
	return class
}
