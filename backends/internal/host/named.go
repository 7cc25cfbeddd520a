package host

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	// All of a folder that such a flag or JSON key names is read, unless it is a place to write to.
	inputName   = regexp.MustCompile(`(?i)tokeni[sz]er|vocab|template|model|lora|adapter|weight|config|plugin|processor`)
	scratchName = regexp.MustCompile(`(?i)cache|download|log|output|save|state|tmp`)
	logFlag     = regexp.MustCompile(`-log(-?(file|path))?$`)
	scratchFile = regexp.MustCompile(`^\.|^__pycache__$|\.(log|out|err|lock|pid|pyc)$`)
	jsonString  = regexp.MustCompile(`"([^"]+)"`)
)

// namedPaths returns what may be a path in an argument: the items of a list,
// all of it, the end of NAME=PATH, and the strings of JSON.
func namedPaths(flag, arg string) []string {
	paths := append(strings.FieldsFunc(arg, func(r rune) bool { return r == ',' || r == ':' }), arg)
	if _, value, named := strings.Cut(arg, "="); named && flag != "" {
		paths = append(paths, value)
	}
	for _, m := range jsonString.FindAllStringSubmatch(arg, -1) {
		paths = append(paths, m[1])
	}
	return paths
}

// namesInput reports whether the words before a path say that all of it is read.
func namesInput(flag, arg, path string) bool {
	before, _, _ := strings.Cut(arg, path)
	return inputName.MatchString(flag+before) && !scratchName.MatchString(flag+before)
}

// hashNamed returns the hash of a file, the names and hashes of a folder's
// files, or nothing for any other text.
func hashNamed(
	ctx context.Context, hasher checkpoint.Hasher, path string, input bool,
) (parts []string, snapshot checkpoint.Snapshot, err error) {
	info, absent := os.Stat(path)
	if absent != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return nil, nil, nil //nolint:nilerr // most arguments are no path
	}
	list := func() ([]string, error) { return []string{path}, nil }
	if info.IsDir() {
		list = func() ([]string, error) { return filesIn(path, input) }
	}
	files, snapshot, err := checkpoint.StatAll(path, list)
	if err != nil {
		return nil, nil, usage.Errorf("a server argument names %s, whose content goes into the cache key: %w", path, err)
	}
	for _, file := range files {
		sum, err := hasher.Sum(ctx, file)
		if err != nil {
			return nil, nil, err
		}
		if info.IsDir() {
			name, _ := filepath.Rel(path, file.Path) // it was joined to path
			parts = append(parts, name)
		}
		parts = append(parts, sum)
	}
	return parts, snapshot, nil
}

// filesIn lists the files of a folder that a server may read. Unless it is an
// input, and no checkpoint, those are only the ones that define a model.
func filesIn(dir string, input bool) ([]string, error) {
	model, err := weights.InFolder(dir)
	if err != nil || len(model) > 0 {
		return model, err
	}
	if !input || holdsWorkingDir(dir) {
		return weights.DefinitionIn(dir)
	}
	const most = 2000
	var paths []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		path, scratch := filepath.Join(dir, name), scratchFile.MatchString(entry.Name())
		if scratch && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !scratch {
			paths = append(paths, path)
		}
		if len(paths) > most {
			return usage.Errorf("it holds over %d files; name a folder with only what the server reads", most)
		}
		return nil
	})
	return slices.Clip(paths), err
}

func holdsWorkingDir(dir string) bool {
	dir, err := filepath.Abs(dir)
	working, unknown := os.Getwd()
	if err != nil || unknown != nil {
		return false
	}
	below, err := filepath.Rel(dir, working)
	return err == nil && filepath.IsLocal(below)
}
