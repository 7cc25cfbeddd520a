package prompts

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var alphabets = map[string]func() []string{
	"letters": func() []string { return strings.Split(capitals+strings.ToLower(capitals), "") },
	"capitals": func() []string {
		labels := strings.Split(capitals, "")
		for _, first := range capitals[:8] {
			for _, second := range capitals {
				labels = append(labels, string(first)+string(second))
			}
		}
		return labels
	},
	"numbers": func() []string {
		labels := make([]string, 255)
		for i := range labels {
			labels[i] = strconv.Itoa(i + 1)
		}
		return labels
	},
}

// LoadProfile reads a profile file. What it leaves out is as in Default, which
// is also what "" and "default" give.
func LoadProfile(path string) (Profile, error) {
	p := Default()
	if path == "" || path == p.Name {
		return p, nil
	}
	root, err := doc.Load(path)
	if err != nil {
		return p, err
	}
	r := doc.Reader{File: path, Problems: new(doc.Problems)}
	if format := r.Int(root, "format", 1); format != 1 {
		return p, usage.NewerFormat(path, format, 1)
	}
	if !r.Map(root, "a profile", "format", "name", "chat_template", "system", "user", "option", "labels",
		"label_prefix", "prefill") {
		return p, r.Problems.Err()
	}
	// A YAML block ends in a line feed unless the file does not, so it must not count.
	block := func(key string) string { return strings.TrimSuffix(r.Exact(root, key), "\n") }
	p.Name = cmp.Or(r.Text(root, "name"), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	p.ChatTemplate = r.Bool(root, "chat_template", true)
	p.System, p.User, p.Option = block("system"), cmp.Or(block("user"), p.User), cmp.Or(block("option"), p.Option)
	p.LabelPrefix, p.Prefill = r.Exact(root, "label_prefix"), r.Exact(root, "prefill")
	if labels := r.Texts(root, "labels"); len(labels) == 1 && alphabets[labels[0]] != nil {
		p.Labels, p.SkipSplitLabels = alphabets[labels[0]](), labels[0] == "capitals"
	} else if labels != nil {
		p.Labels = labels
	}
	p.check(r, root)
	return p, r.Problems.Err()
}

func (p Profile) check(r doc.Reader, root *doc.Node) {
	layout := func(key, text string, required, optional []string) {
		at, parts, known := r.At(root.Get(key)), pieces(text), slices.Concat(required, optional)
		for i := 1; i < len(parts); i += 2 {
			if name := parts[i]; literal(name) == name && !slices.Contains(known, name) {
				r.Problems.Add(at, "unknown placeholder %s in %s; %s", name, key,
					usage.Suggest(name, known, "use "+strings.Join(known, ", ")+", or double the braces"))
			}
		}
		for _, name := range required {
			if !slices.Contains(parts, name) {
				r.Problems.Add(at, "%s lacks %s; add it", key, name)
			}
		}
	}
	layout("user", p.User, []string{"{state}", "{options}"}, []string{"{question}", "{labels}", "{split}"})
	layout("option", p.Option, []string{"{label}", "{name}"}, []string{"{description}"})
	distinct := slices.Compact(slices.Sorted(slices.Values(p.Labels)))
	if len(distinct) < max(2, len(p.Labels)) || distinct[0] == "" {
		r.Problems.Add(r.At(root.Get("labels")), "labels must be one of %s, or a list of at least two different labels",
			strings.Join(slices.Sorted(maps.Keys(alphabets)), ", "))
	}
	if p.System != "" && !p.ChatTemplate {
		r.Problems.Add(r.At(root.Get("system")), "there is no system turn without a chat template; move the text into user")
	}
}
