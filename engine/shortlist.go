package engine

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/lines"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// LoadShortlist returns the Shortlist and Lists of an agent's settings for
// "reference", "search", or the path of a file with a line to each task.
func LoadShortlist(name string) (shortlist string, lists map[string][]string, err error) {
	if name == "" || name == results.ReferenceShortlist || name == results.SearchShortlist {
		return name, nil, nil
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return "", nil, usage.Errorf("the shortlist %q is neither reference, search nor a file; %s", name,
			usage.Suggest(name, []string{results.ReferenceShortlist, results.SearchShortlist}, "check the path"))
	}
	text, err := doc.ReadFile(name)
	if err != nil {
		return "", nil, err
	}
	root, err := doc.ParseRecords(name, text)
	if err != nil {
		return "", nil, err
	}
	records := []*doc.Node{root} // a file of one line
	if root != nil && root.Kind == doc.List {
		records = root.Items
	}
	r, lists := doc.Reader{File: name, Problems: new(doc.Problems)}, map[string][]string{}
	for _, n := range records {
		task := r.Text(n, "task")
		_, repeated := lists[task]
		switch {
		case task == "" || n.Get("tools").Empty(): // other keys, such as a retriever's scores, do no harm
			r.Problems.Add(r.At(n),
				`each line needs a task and its tools, as in {"task": "damaged-kettle", "tools": ["get_order"]}`)
		case repeated:
			r.Problems.Add(r.At(n), "the task %q has a line already; keep one", task)
		default:
			lists[task] = append([]string{}, r.Texts(n, "tools")...)
		}
	}
	return results.FileShortlist, lists, r.Problems.Err()
}

// LoadSystem reads a file of system text. For no path it returns "".
func LoadSystem(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	data, err := doc.ReadFile(path)
	text := strings.TrimSpace(lines.Plain(string(data)))
	if err == nil && text == "" {
		err = usage.Errorf("%s is empty; write the system text there, or drop --system", path)
	}
	return text, err
}
