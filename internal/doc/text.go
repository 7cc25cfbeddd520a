// Package doc reads the YAML and JSON files that people write. It keeps line
// numbers, keeps scalars as typed, and gathers all of a file's problems.
package doc

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// Limits, set far above real use.
const (
	maxBytes      = 256 << 20
	maxDepth      = 200
	maxAliasBytes = 64 << 20
)

// ReadFile returns a file's text as decode gives it.
func ReadFile(path string) ([]byte, error) {
	return ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path), path)
}

// ReadFS is ReadFile for a file of fsys. The name is for messages.
func ReadFS(fsys fs.FS, file, name string) ([]byte, error) {
	f, err := fsys.Open(file)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer f.Close()
	return Read(f, name)
}

// Read is ReadFile for what is open.
func Read(r io.Reader, name string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(data) > maxBytes {
		return nil, usage.Errorf("%s is over the limit of %d MiB; split it into several files", name, maxBytes>>20)
	}
	return decode(name, data)
}

func unreadable(path string, err error) error {
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return usage.Errorf("cannot read %s: %w; check the path", path, err)
}

// decode turns UTF-8, UTF-16 or Windows-1252, with any line ending, into UTF-8
// with line feeds and no byte order mark.
func decode(name string, data []byte) ([]byte, error) {
	if enc := detect(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return nil, usage.Errorf("%s: %w; save it as UTF-8", name, err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, usage.Errorf("%s is not a text file; save it as UTF-8", name)
	}
	if !utf8.Valid(data) {
		return nil, usage.Errorf("%s:%d: the file mixes UTF-8 with another encoding; save it as UTF-8", name,
			firstInvalidLine(data))
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data, nil
}

// detect returns nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	}
	// Reading damaged UTF-8 as Windows-1252 would garble its sound characters. But
	// a few of its byte pairs are UTF-8 by chance, for characters of other scripts.
	var sound, broken int
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			broken++
		case r >= 0x80 && r <= 0xff, r >= 0x2000 && r <= 0x20ff:
			return nil
		case r > 0xff:
			sound++
		}
	}
	if sound > broken {
		return nil
	}
	return charmap.Windows1252
}

func firstInvalidLine(data []byte) int {
	number := 1
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			break
		}
		number++
	}
	return number
}
