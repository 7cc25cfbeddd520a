package sweep

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/digest"
)

// How long a checkpoint's files must stay as they are before it counts as saved.
const (
	quietAsUsual = 2 * time.Second
	// quietIfUnsure is for one that shows a sign of being unfinished, which may also be how it is meant.
	quietIfUnsure = 2 * time.Minute
)

// Trainer writes this file last.
const trainerState = "trainer_state.json"

// localPaths returns the files and folders that a trainer may write for the model.
func (m model) localPaths() (paths []string) {
	for _, path := range append([]string{m.Model}, m.LoRA...) {
		if at := strings.LastIndexByte(path, ':'); at > 0 && path != m.Model {
			if _, err := strconv.ParseFloat(path[at+1:], 64); err == nil { // an adapter's scale
				path = path[:at]
			}
		}
		if filepath.IsAbs(path) && m.URLs == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// saving follows some paths, to tell when they are fully written.
type saving struct {
	paths []string
	state string // changes with any file in them
	since time.Time
}

type listing map[string]fs.FileInfo // by path

// list returns a file, or the files in a folder.
func list(path string) listing {
	paths, files := []string{path}, listing{}
	if entries, err := os.ReadDir(path); err == nil {
		paths = nil
		for _, entry := range entries {
			paths = append(paths, filepath.Join(path, entry.Name()))
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			files[path] = info
		}
	}
	return files
}

func stateOf(paths []string) string {
	stamps := map[string]string{}
	for _, path := range paths {
		for name, info := range list(path) {
			stamps[name] = fmt.Sprint(info.Size(), info.ModTime().UnixNano(), changeTime(info))
		}
	}
	return digest.Of(digest.OfMap(stamps))
}

func (s *saving) look(paths []string, now time.Time) {
	if state := stateOf(paths); state != s.state {
		*s = saving{paths, state, now}
	}
}

// unchanged fails if the files are not as they were last seen.
func (s *saving) unchanged() error {
	if stateOf(s.paths) != s.state {
		return fmt.Errorf("%w: it was saved again or deleted before its turn", engine.ErrWeightsChanged)
	}
	return nil
}

func (s *saving) settled(now time.Time) bool {
	quiet := now.Sub(s.since)
	return !slices.ContainsFunc(s.paths, func(path string) bool {
		files := list(path)
		return quiet < quietAsUsual || files.unfinished() || quiet < quietIfUnsure && files.doubtful(path)
	})
}

var shardName = regexp.MustCompile(`^(.*)-\d{5}-of-(\d{5})\.safetensors$`)

func holdsWeights(path string) bool {
	return slices.Contains([]string{".safetensors", ".gguf"}, filepath.Ext(path)) || strings.HasSuffix(path, "_model.bin")
}

// unfinished reports whether the weights are missing, in part or in all, or a program is writing a file.
func (files listing) unfinished() bool {
	shards, weights := map[[2]string]int{}, 0
	for path := range files {
		if m := shardName.FindStringSubmatch(path); m != nil {
			shards[[2]string{m[1], m[2]}]++
		}
		if holdsWeights(path) {
			weights++
			if openForWriting(path) {
				return true
			}
		}
	}
	for set, found := range shards {
		if all, _ := strconv.Atoi(set[1]); found < all {
			return true
		}
	}
	return weights == 0
}

// doubtful reports whether a trainer has yet to write its last files, or weights look as if room had only been made for some.
func (files listing) doubtful(dir string) bool {
	state := files[filepath.Join(dir, trainerState)]
	if state == nil && isTrainers(dir) || staged.MatchString(filepath.Base(dir)) {
		return true
	}
	index := files[filepath.Join(dir, "model.safetensors.index.json")]
	for path, info := range files {
		// Both are written after the weights. A copy may go in any order, but they are then not far apart.
		after := func(last fs.FileInfo) bool { return last != nil && info.ModTime().Sub(last.ModTime()) > quietAsUsual }
		if holdsWeights(path) && (after(state) || after(index) || hasGaps(path, info.Size())) {
			return true
		}
	}
	return false
}

var (
	trainersName = regexp.MustCompile(`^checkpoint-\d+$`)
	// Some trainers save under such a name, and then rename the folder.
	staged = regexp.MustCompile(`^tmp[-_.]|[-_.]tmp$`)
)

// isTrainers reports whether a folder is a checkpoint of transformers' Trainer, by its files or its neighbours'.
func isTrainers(dir string) bool {
	if !trainersName.MatchString(filepath.Base(dir)) {
		return false
	}
	signs := []string{filepath.Join(dir, "training_args.bin")}
	neighbours, _ := os.ReadDir(filepath.Dir(dir))
	for _, other := range neighbours {
		signs = append(signs, filepath.Join(filepath.Dir(dir), other.Name(), trainerState))
	}
	return slices.ContainsFunc(signs, atomicfile.Exists)
}

// hasGaps looks for zeros at a file's end and at even places in it, since a copy may write several parts at once.
func hasGaps(path string, size int64) bool {
	const places, shortestGap = 64, 32 << 10
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	endsInZeros := func(end, length int64) bool {
		sample := make([]byte, min(end, length))
		_, err := f.ReadAt(sample, end-int64(len(sample)))
		return err == nil && bytes.Count(sample, []byte{0}) == len(sample)
	}
	for place := range int64(places) {
		// A bias or an unused token's row may truly be zero, but it is short.
		if end := size * place / places; end >= shortestGap && endsInZeros(end, shortestGap) {
			return true
		}
	}
	return endsInZeros(size, 256)
}
