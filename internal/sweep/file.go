// Package sweep runs many models on the same suites, over GPUs or a cluster,
// and ranks them. docs/sweeps.md describes its file.
package sweep

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite/shop"
)

const format = 1

// A Sweep is a sweep file, with its globs expanded and its paths absolute.
type Sweep struct {
	file file
	// expand lists the models as the globs match now.
	expand func() ([]model, error)
}

// A file encodes as a sweep file that means the same from anywhere.
type file struct {
	Format   int      `json:"format"`
	Name     string   `json:"name"`
	Out      string   `json:"out,omitempty"`
	Suites   []string `json:"suites"`
	Profiles []string `json:"profiles"`

	Orders      int      `json:"orders,omitempty"`
	Candidates  int      `json:"candidates,omitempty"`
	Seed        int      `json:"seed,omitempty"`
	Limit       int      `json:"limit,omitempty"`
	Sample      int      `json:"sample,omitempty"`
	Tasks       []string `json:"tasks,omitempty"`
	SuccessOnly bool     `json:"success_only,omitempty"`
	Concurrency int      `json:"concurrency,omitempty"`
	Rate        float64  `json:"rate,omitempty"`
	Timeout     string   `json:"timeout,omitempty"`

	Mode      string `json:"mode,omitempty"`
	Shortlist string `json:"shortlist,omitempty"`
	MaxCalls  int    `json:"max_calls,omitempty"`
	ToolsOnly bool   `json:"tools_only,omitempty"`
	NoPlan    bool   `json:"no_plan,omitempty"`

	Models []model `json:"models"`
	slurm  slurm
}

type model struct {
	Name       string   `json:"name"`
	Model      string   `json:"model"`
	Backbone   string   `json:"backbone,omitempty"`
	Profile    string   `json:"profile,omitempty"`
	Edits      string   `json:"edits,omitempty"`
	Selector   string   `json:"selector,omitempty"`
	Backend    string   `json:"backend,omitempty"`
	URLs       []string `json:"url,omitempty"`
	URLEnv     string   `json:"url_env,omitempty"` // only in a frozen sweep; reading puts its value in URLs
	Revision   string   `json:"revision,omitempty"`
	Readout    string   `json:"readout,omitempty"`
	Base       string   `json:"base,omitempty"`
	LoRA       []string `json:"lora,omitempty"`
	Head       string   `json:"head,omitempty"`
	ServerBin  string   `json:"server_bin,omitempty"`
	Converter  string   `json:"converter,omitempty"`
	ServerArgs []string `json:"server_args,omitempty"`
	Command    []string `json:"command,omitempty"`

	// These are an agent's.
	Thinking  bool   `json:"thinking,omitempty"`
	MaxTokens int    `json:"max_tokens,omitempty"`
	Price     string `json:"price,omitempty"`
	System    string `json:"system,omitempty"`

	at doc.Place
}

var (
	// replyKeys are an agent's settings that may differ between the models of a sweep.
	replyKeys  = []string{"thinking", "max_tokens", "price", "system"}
	agentKeys  = append([]string{"shortlist", "max_calls", "tools_only", "no_plan"}, replyKeys...)
	sharedKeys = append(strings.Fields(`backbone profile edits selector backend url url_env readout base head converter server_bin
		server_args command`), replyKeys...)
	topKeys = append(strings.Fields(`format name out suites profiles orders candidates seed limit sample tasks
		success_only concurrency rate timeout defaults models slurm edits selector mode`), agentKeys...)
)

// A reader reads one sweep file, whose paths are relative to its folder.
type reader struct {
	doc.Reader
	dir      string
	watching bool // so more models may come
	// patterns has the names that each glob would give, as a pattern.
	patterns map[string]bool
}

// Load reads a sweep file. The error lists every problem, each with its line.
func Load(path string) (*Sweep, error) { return load(path, false) }

// LoadToWatch is Load for Watch, where a glob need match nothing yet.
func LoadToWatch(path string) (*Sweep, error) { return load(path, true) }

func load(path string, watching bool) (*Sweep, error) {
	root, err := doc.Load(path)
	if err != nil {
		return nil, err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	r := reader{doc.Reader{File: path, Problems: new(doc.Problems)}, dir, watching, map[string]bool{}}
	if version := r.Int(root, "format", format); version != format {
		return nil, usage.NewerFormat(path, version, format)
	}
	if !r.Map(root, "a sweep", topKeys...) {
		return nil, r.Problems.Err()
	}
	f := r.settings(root)
	f.Models, f.slurm = r.models(root), r.slurm(root.Get("slurm"))
	if err := r.Problems.Err(); err != nil {
		return nil, err
	}
	expand := func() ([]model, error) {
		r.Problems, r.patterns = new(doc.Problems), map[string]bool{}
		models := r.models(root)
		return models, r.Problems.Err()
	}
	return &Sweep{f, expand}, nil
}

func (r reader) settings(root *doc.Node) file {
	f := file{
		Format: format, Name: cmp.Or(r.Text(root, "name"), strings.TrimSuffix(filepath.Base(r.File), filepath.Ext(r.File))),
		Out: r.path(r.Text(root, "out")), Suites: r.paths(root, "suites", shop.Names()...),
		Profiles: r.paths(root, "profiles", "default"),
		Orders:   r.atLeast(root, "orders", 1), Candidates: r.atLeast(root, "candidates", 2), Seed: r.Int(root, "seed", 0),
		Limit: r.atLeast(root, "limit", 0), Tasks: r.Texts(root, "tasks"), SuccessOnly: r.Bool(root, "success_only", false),
		Sample: r.atLeast(root, "sample", 0), Concurrency: r.atLeast(root, "concurrency", 0), Timeout: r.Text(root, "timeout"),
		Mode: r.mode(root), Shortlist: r.path(r.Text(root, "shortlist"), results.ReferenceShortlist, results.SearchShortlist),
		MaxCalls: r.atLeast(root, "max_calls", 1), ToolsOnly: r.Bool(root, "tools_only", false),
		NoPlan: r.Bool(root, "no_plan", false),
	}
	var err error
	if f.Rate, err = strconv.ParseFloat(cmp.Or(r.Text(root, "rate"), "0"), 64); err != nil || !(f.Rate >= 0 && f.Rate < 1e9) {
		r.Problems.Add(r.At(root.Get("rate")), "rate must be a number of requests a second")
	}
	if timeout, err := time.ParseDuration(cmp.Or(f.Timeout, "0")); err != nil || timeout < 0 {
		r.Problems.Add(r.At(root.Get("timeout")), "timeout must be a duration, such as 90s or 5m")
	}
	return f
}

// atLeast returns 0 for a number that is absent.
func (r reader) atLeast(n *doc.Node, key string, least int) int {
	if r.Int(n, key, least) < least {
		r.Problems.Add(r.At(n.Get(key)), "%s must be at least %d", key, least)
	}
	value, _ := strconv.Atoi(r.Text(n, key))
	return value
}

// paths returns the files under key. The builtIn names are no files, and the first is the default.
func (r reader) paths(n *doc.Node, key string, builtIn ...string) []string {
	names := r.Texts(n, key)
	for i, name := range names {
		names[i] = r.path(name, builtIn...)
	}
	if len(names) == 0 {
		return builtIn[:1]
	}
	return names
}

func (r reader) models(root *doc.Node) []model {
	defaults := root.Get("defaults")
	if !defaults.Empty() {
		r.Map(defaults, "defaults", sharedKeys...)
	}
	var models []model
	for _, n := range r.List(root, "models") {
		if n.Kind < doc.List {
			n = &doc.Node{Kind: doc.Map, Line: n.Line, Keys: []*doc.Node{{Text: "model"}}, Items: []*doc.Node{n}}
		}
		if r.Map(n, "a model", append([]string{"model", "name", "revision", "revisions", "lora"}, sharedKeys...)...) {
			n = inherit(inherit(n, defaults, sharedKeys), root, append([]string{"edits", "selector"}, replyKeys...))
			models = append(models, r.expand(r.model(n), r.Texts(n, "revisions"))...)
		}
	}
	if (len(models) == 0 && !r.watching || len(r.List(root, "models")) == 0) && r.Problems.Len() == 0 {
		r.Problems.Add(r.At(root), "the sweep has no models; list them under models")
	}
	r.checkNames(models)
	return models
}

func (r reader) model(n *doc.Node) model {
	m := model{
		Name: r.Text(n, "name"), Model: r.Text(n, "model"), Backbone: r.Text(n, "backbone"),
		Backend: r.Text(n, "backend"), URLs: r.Texts(n, "url"), Revision: r.Text(n, "revision"), Readout: r.Text(n, "readout"),
		Base: r.path(r.Text(n, "base")), LoRA: r.Texts(n, "lora"), Head: r.path(r.Text(n, "head")),
		Converter: r.program(r.Text(n, "converter")), Edits: r.path(r.Text(n, "edits")),
		ServerBin: r.program(r.Text(n, "server_bin")), ServerArgs: r.arguments(n, "server_args"),
		Command: r.arguments(n, "command"), Profile: r.path(r.Text(n, "profile"), "default"), at: r.At(n),
	}
	m.Thinking, m.MaxTokens, m.Price = r.Bool(n, "thinking", false), r.atLeast(n, "max_tokens", 1), r.price(n)
	m.System = r.path(r.Text(n, "system"))
	way, err := selector.Parse(r.Text(n, "selector"))
	if m.Selector = way.Name; err != nil {
		r.Problems.Add(r.At(n.Get("selector")), "%v", err)
	}
	if name := r.Text(n, "url_env"); name != "" && m.URLs == nil {
		m.URLs = strings.Fields(os.Getenv(name))
		if len(m.URLs) == 0 {
			r.Problems.Add(r.At(n.Get("url_env")),
				"the variable %s is not set; set it to the model's URLs, with spaces between", name)
		}
	}
	if m.Command != nil {
		m.Command[0] = r.program(m.Command[0])
	}
	return m
}

func (r reader) arguments(n *doc.Node, key string) []string {
	if value := n.Get(key); !value.Empty() && value.Kind < doc.List && strings.Contains(value.Text, " ") {
		r.Problems.Add(r.At(value), "%s is a list of arguments, which no shell reads; write it as [one, two, \"{port}\"]", key)
	}
	return r.Texts(n, key)
}

func (r reader) checkNames(models []model) {
	var names []string
	for _, m := range models {
		if i := slices.Index(names, m.Name); i >= 0 {
			r.Problems.Add(m.at, "the model on line %d is also called %q; give one another name", models[i].at.Line, m.Name)
		}
		names = append(names, m.Name)
	}
	for i, m := range models {
		if m.Backbone == m.Name { // as defaults give it to the backbone itself
			models[i].Backbone = ""
		} else if m.Backbone != "" && !r.watching && !slices.Contains(names, m.Backbone) && (i == 0 || models[i-1].at != m.at) {
			r.Problems.Add(m.at, "the backbone %q is not a model of this sweep; %s", m.Backbone,
				usage.Suggest(m.Backbone, names, "list it, with that name"))
		}
	}
}
