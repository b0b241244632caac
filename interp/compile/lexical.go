package compile

// IsLexical reports whether a name is a local variable or symbol macro in the environment that a macro was given.
func (in *Frontend) IsLexical(name, environment Value) bool {
	local := in.compilerIn(environment).scope.find(variables, name)
	return local != nil && (local.variable != nil || !local.expansion.IsMissing())
}
