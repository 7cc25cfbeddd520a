// Package version says which build of slate-infer this is.
package version

import "runtime/debug"

// String is the module's version as the Go tool stamped it, from a tag or commit.
func String() string {
	const module = "github.com/slate-infer/slate-infer"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == module && m.Version != "" {
				return m.Version
			}
		}
	}
	return "(devel)"
}
