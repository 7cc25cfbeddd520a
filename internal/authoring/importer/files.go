package importer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func absolute(path string) string {
	abs, _ := filepath.Abs(path) // it fails only with no working folder, and then no input opens
	return abs
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

var documents = []string{".json", ".jsonl", ".yaml", ".yml"}

// A file is an input, and whether the user named it or only its folder.
type file struct {
	path  string
	named bool
}

// expand lists the named files, and those with one of the extensions in the
// named folders.
func (j *job) expand(paths []string, extensions []string) ([]file, error) {
	var files []file
	out, _ := os.Stat(j.out)
	for _, root := range paths {
		if root == "-" {
			root = "/dev/stdin"
		}
		info, err := os.Stat(root)
		switch {
		case err != nil:
			return nil, usage.Errorf("cannot read %s: %w; check the path", root, errors.Unwrap(err))
		case os.SameFile(info, out):
			return nil, usage.Errorf("%s is both an input and --out; pass another --out", root)
		case !info.IsDir():
			files = append(files, file{root, true})
			continue
		}
		names, err := doc.Files(os.DirFS(root), ".", "~$") // Excel keeps a lock file beside an open workbook
		if err != nil {
			return nil, usage.Errorf("cannot read %s: %w", root, err)
		}
		before := len(files)
		for _, name := range names {
			path := filepath.Join(root, name)
			switch info, _ := os.Lstat(path); {
			case strings.HasSuffix(name, choicesEnding) || os.SameFile(info, out):
			case slices.Contains(extensions, extension(name)):
				files = append(files, file{path, false})
			default:
				j.notes.count("Left out links and files in folders that are not "+strings.Join(extensions, ", ")+
					" (name one to have it read)", path)
			}
		}
		if len(files) == before {
			return nil, usage.Errorf("%s holds no %s file; check the path", root, strings.Join(extensions, ", "))
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(f file) bool {
		abs := absolute(f.path)
		repeated := seen[abs]
		seen[abs] = true
		return repeated
	}), nil
}

// decode takes the user's word for the encoding of a file that is not Unicode. Nothing in a file tells it.
func (j *job) decode(path string, data []byte) ([]byte, error) {
	text, err := doc.Decode(path, data)
	if err == nil {
		return text, nil
	}
	if j.encoding == nil {
		return nil, fmt.Errorf("%w, or name its encoding, as in --encoding windows-1252 (Western) or windows-1251 (Cyrillic)", err)
	}
	text, err = j.encoding.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) {
		return nil, usage.Errorf("%s is not in %s; pass another --encoding, or save it as UTF-8", path, j.Encoding)
	}
	return doc.Decode(path, text)
}

// A document is a parsed file. JSON Lines parse as a list.
type document struct {
	file
	root *doc.Node
}

func (j *job) load(paths []string) ([]document, error) {
	files, err := j.expand(paths, documents)
	if err != nil {
		return nil, err
	}
	var docs []document
	for _, f := range files {
		root, err := j.parse(os.DirFS(filepath.Dir(f.path)), filepath.Base(f.path), f.path)
		if err != nil {
			return nil, err
		}
		docs = append(docs, document{f, root})
	}
	return docs, nil
}

// These are the parts of a file that make no tool and no task what it is.
var unread = regexp.MustCompile(
	`^(responses?|examples?|x-.*|info|tags|servers|security.*|components|definitions|callbacks|externalDocs|` +
		`schema|event|header|auth|config|code|output_info|annotations|outputSchema)$`,
)

var (
	inSchema = regexp.MustCompile(`^(components|definitions|schema)$`)
	inAnswer = regexp.MustCompile(`^(responses|examples?|x-.*|securitySchemes)$`)
)

// parse reads the file of fsys that messages call path. It refuses a repeated key
// only where the choice between its values could change a tool's name or text.
func (j *job) parse(fsys fs.FS, file, path string) (*doc.Node, error) {
	text, err := doc.ReadBytesFS(fsys, file, path)
	if err == nil {
		text, err = j.decode(path, text)
	}
	if err != nil {
		return nil, err
	}
	root, err := doc.ParseLoosely(path, text)
	for _, r := range root.Repeats() {
		pathTwice := len(r.Path) == 2 && r.Path[0] == "paths" // both are read
		if !r.Same && !pathTwice && !slices.ContainsFunc(r.Path, unread.MatchString) {
			return nil, r.Err(path)
		}
		remark := "Passed over repeated keys"
		if !r.Same && slices.ContainsFunc(r.Path, inSchema.MatchString) && !slices.ContainsFunc(r.Path, inAnswer.MatchString) {
			remark = Warning + "these repeated keys are in schemas that a tool may take, and only the first of each counts"
		}
		j.notes.count(remark, fmt.Sprintf("%s:%d", path, r.Line))
	}
	return root, err
}

// rows returns the records of a list, or the one record that is the document.
func (d document) rows() []*doc.Node {
	if d.root.Empty() {
		return nil
	}
	if d.root.Kind == doc.List {
		return d.root.Items
	}
	return []*doc.Node{d.root}
}

// has reports whether some record has all the keys.
func (d document) has(keys ...string) bool {
	return slices.ContainsFunc(d.rows(), func(row *doc.Node) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return row.Get(key) == nil })
	})
}

func (j *job) reader(d document) doc.Reader { return doc.Reader{File: d.path, Problems: &j.problems} }

// skip passes over a file in a folder, but refuses one that the user named.
func (j *job) skip(d document, expected string) {
	if d.named {
		j.problems.Add(doc.Place{File: d.path, Line: 1}, "this is not %s; check the file and --format", expected)
	} else {
		j.notes.count("Left out files that are not "+expected, d.path)
	}
}

// beside returns the first path called name in a file's folder or those above it.
func beside(path, name string, levels int) []string {
	dir := absolute(path)
	for range levels {
		dir = filepath.Dir(dir)
		if atomicfile.Exists(filepath.Join(dir, name)) {
			return []string{filepath.Join(dir, name)}
		}
	}
	return nil
}

// text returns a scalar's text, and "" for anything else.
func text(n *doc.Node) string {
	if n.Empty() {
		return ""
	}
	return strings.TrimSpace(n.Text)
}
