package cache

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
)

// A workshop is the temporary folder in which a database is rebuilt. Its maker
// holds the lock in it.
const (
	workshopPrefix = "slate-infer-rebuild-"
	workshopLock   = "lock"
)

// Leftovers lists the files and folders that repairs and merges of the cache in
// dir have left: those of killed ones, and the damaged files that Repair set
// aside. The cache needs none of them.
func Leftovers(dir string) (unfinished, damaged []string) {
	if _, err := os.Stat(filepath.Join(dir, mergingDir)); err != nil {
		unfinished = unfinishedCopies(dir)
	}
	damaged = slices.DeleteFunc(glob(dir, damagedPrefix+"*"), holdsNoOldFile)
	return append(unfinished, deadWorkshops()...), damaged
}

// unfinishedCopies lists what is only a part of a new database.
func unfinishedCopies(dir string) []string {
	empty := slices.DeleteFunc(glob(dir, damagedPrefix+"*"), func(folder string) bool { return !holdsNoOldFile(folder) })
	return append(empty, atomicfile.Leftovers(filepath.Join(dir, databaseFile))...)
}

func holdsNoOldFile(folder string) bool { return len(glob(folder, "[0-9]*-*")) == 0 }

func deadWorkshops() []string {
	var dead []string
	for _, path := range glob(os.TempDir(), workshopPrefix+"*/"+workshopLock) {
		if !filelock.Held(path) {
			dead = append(dead, filepath.Dir(path))
		}
	}
	return dead
}

// glob takes dir as it is, whatever characters it holds.
func glob(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well-formed
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}

func removeAll(paths []string) error {
	var errs []error
	for _, path := range paths {
		errs = append(errs, os.RemoveAll(path))
	}
	return errors.Join(errs...)
}
