// Package runfolder writes and reads the folder that a run leaves behind.
package runfolder

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json" // several times faster on lists of numbers

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
)

const (
	manifestFile  = "manifest.json"
	suiteFile     = "suite.json"
	decisionsFile = "decisions.jsonl"
	repliesFile   = "replies.jsonl"
	episodesFile  = "episodes.jsonl"
	summaryFile   = "summary.json"
)

var files = []string{summaryFile, decisionsFile, repliesFile, episodesFile, suiteFile, manifestFile}

// WriteJSON writes a value as the folder's files hold it.
func WriteJSON(w io.Writer, value any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(value)
}

var unsafeInName = regexp.MustCompile(`[^\w.]+`)

// Slug turns a name into one for a folder.
func Slug(name string) string {
	name = unsafeInName.ReplaceAllString(strings.TrimSuffix(name, ".gguf"), "-")
	return cmp.Or(strings.Trim(name[:min(len(name), 80)], "-."), "unnamed")
}

// Owns reports whether path is one of a run folder's own files.
func Owns(path string) bool {
	_, err := readManifest(filepath.Dir(path))
	return err == nil && slices.Contains(files, filepath.Base(path))
}

// raceFile lies in a sweep's folder, above its run folders.
const raceFile = "race.json"

// WriteRace records how a sweep's runs were chosen. For nil it removes that record.
func WriteRace(dir string, race *leaderboard.RaceOutcome) error {
	path := filepath.Join(dir, raceFile)
	if race == nil {
		return os.RemoveAll(path)
	}
	return atomicfile.Fill(path, func(w io.Writer) error { return WriteJSON(w, race) })
}

// ReadRace returns nil if the folder is not that of a race.
func ReadRace(dir string) (race *leaderboard.RaceOutcome, err error) {
	if holdsFile(dir, raceFile) {
		err = readJSON(filepath.Join(dir, raceFile), &race)
	}
	return race, err
}
