package syntax

import (
	"os"
	"path/filepath"
	"slices"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/value"
)

const sharedLibraries = "/usr/share/common-lisp/source"

// LibraryFolders returns the folders below which systems are looked for: those
// where people keep their own, and then those where libraries are installed.
func LibraryFolders() (own, installed []string) {
	if home, err := os.UserHomeDir(); err == nil {
		own = append(own, filepath.Join(home, "common-lisp"))
		for _, quicklisp := range []string{"quicklisp", ".quicklisp"} {
			own = append(own, filepath.Join(home, quicklisp, "local-projects"))
			installed = append(installed, filepath.Join(home, quicklisp, "dists"))
		}
	}
	return own, append(installed, sharedLibraries)
}

func (h *host) installLibraries() {
	h.asCompiled = h.DefineVariable("%*as-compiled*", "True while a file loads that expects to have been compiled first.", value.Nil)
	h.inInstalledSystem = h.DefineVariable("%*in-installed-system*", "True while a library loads that is not the user's own.", value.Nil)
	h.Define("(%library-folders &optional installed-only)", "", func(installedOnly Value) Value {
		own, folders := LibraryFolders()
		if !installedOnly.IsTrue() {
			folders = append(own, folders...)
		}
		// Restricted code may not learn the name of the user's folder.
		folders = slices.DeleteFunc(folders, func(folder string) bool {
			return h.Config.Restricted && folder != sharedLibraries && !slices.Contains(h.Config.AllowRead, folder)
		})
		return value.ListOf(folders, func(folder string) Value { return value.String(filepath.ToSlash(folder)) })
	})
	h.Define("(%restricted-p)", "", func() Value { return value.Bool(h.Config.Restricted) })
	h.Define("(%current-folder)", "", func() Value {
		return h.CallLibrary("pathname-directory-pathname", streams.FullPathname("file"))
	})
}

// suggestFeature warns, once, of the user's code that is meant only for other Lisps.
func (h *host) suggestFeature(at value.Position) {
	if !h.hasSuggestedFeature && h.inInstalledSystem.Binding.IsNil() {
		h.hasSuggestedFeature = true
		h.CallLibrary("format", h.Variable("*error-output*").Binding,
			value.String("~&~a: warning: these #+ forms are all for other Lisps, so none is read; --feature sbcl reads SBCL's~%"),
			value.String(h.Sources.PlaceOf(at).String()))
	}
}
