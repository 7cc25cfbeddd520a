// Package doc reads the YAML and JSON files that people write. It keeps line
// numbers, keeps scalars as typed, and gathers all of a file's problems.
package doc

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// Limits, set far above real use.
const (
	MaxBytes      = 256 << 20
	maxDepth      = 200
	maxAliasBytes = 64 << 20
)

// ReadFile returns a file's text as Decode gives it.
func ReadFile(path string) ([]byte, error) {
	return ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path), path)
}

// ReadFS is ReadFile for a file of fsys. The name is for messages.
func ReadFS(fsys fs.FS, file, name string) ([]byte, error) {
	data, err := ReadBytesFS(fsys, file, name)
	if err != nil {
		return nil, err
	}
	return Decode(name, data)
}

// ReadBytes returns a file as it is, if it is within the limit.
func ReadBytes(path string) ([]byte, error) {
	return ReadBytesFS(os.DirFS(filepath.Dir(path)), filepath.Base(path), path)
}

// ReadBytesFS is ReadBytes for a file of fsys.
func ReadBytesFS(fsys fs.FS, file, name string) ([]byte, error) {
	f, err := fsys.Open(file)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer f.Close()
	tooLarge := usage.Errorf("%s is over the limit of %d MiB; split it into several files", name, MaxBytes>>20)
	if info, err := f.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1)) // a pipe has no size
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(data) > MaxBytes {
		return nil, tooLarge
	}
	return data, nil
}

// Files lists those at any depth of fsys, in order. It passes over each file or folder whose name has a hidden prefix.
func Files(fsys fs.FS, hidden ...string) (files []string, err error) {
	err = fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		isHidden := slices.ContainsFunc(hidden, func(prefix string) bool { return strings.HasPrefix(entry.Name(), prefix) })
		if isHidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !isHidden && !entry.IsDir() {
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return usage.Errorf("cannot read %s: %w; check the path", path, err)
}

// Decode turns UTF-8, or UTF-16 with its mark, into UTF-8 with line feeds and no mark.
func Decode(name string, data []byte) ([]byte, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, usage.Errorf("%s:%d: this is not UTF-8 text; save the file as UTF-8", name, firstInvalidLine(data))
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data, nil
}

func firstInvalidLine(data []byte) int {
	number := 1
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			break
		}
		number++
	}
	return number
}

// EachBlock reads a text file of any size as ReadFile would, and passes it to
// use in blocks of whole lines.
func EachBlock(path string, use func(lines [][]byte) error) error {
	f, err := os.Open(path)
	if err != nil {
		return unreadable(path, err)
	}
	defer f.Close()
	const blockSize = 1 << 20
	blocks := bufio.NewScanner(transform.NewReader(f, unicode.BOMOverride(transform.Nop)))
	blocks.Buffer(make([]byte, blockSize), MaxBytes)
	blocks.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		end := len(data)
		if !atEnd { // a last \r may be half of a line end
			end = bytes.LastIndexAny(bytes.TrimSuffix(data, []byte("\r")), "\r\n") + 1
		}
		if end == 0 || !atEnd && len(data) < blockSize/2 {
			return 0, nil, nil
		}
		return end, data[:end], nil
	})
	for blocks.Scan() {
		block, err := Decode(path, blocks.Bytes())
		if err == nil {
			err = use(bytes.Split(bytes.TrimSuffix(block, []byte("\n")), []byte("\n")))
		}
		if err != nil {
			return err
		}
	}
	if err := blocks.Err(); err != nil {
		return usage.Errorf("cannot read %s: %w; copy it again", path, err)
	}
	return nil
}
