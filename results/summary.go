package results

import (
	"cmp"
	"fmt"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// Format is the version of the run folder's files.
const Format = 1

// A Result is a scored run.
type Result struct {
	Summary  *Summary
	Manifest Manifest
	Suite    *suite.Suite
	Run      Run
}

// Explain records why a run is incomplete: its last error, and each task's.
func (r *Result) Explain(cause string, faults map[string]string) {
	if !r.Summary.Complete {
		r.Summary.Cause = cause
	}
	for i, gap := range r.Summary.Missing {
		r.Summary.Missing[i].Error = faults[gap.Task]
	}
	for e := range r.Run.Episodes {
		if e.Ended == Unfinished {
			e.Error = faults[e.Task]
		}
	}
}

// A Summary is a run's result: its summary.json. Rates are fractions. The
// scores are nil when the run is incomplete, and all but TaskSuccess also when
// it asked only what success needs.
type Summary struct {
	Format   int    `json:"format"`
	Mode     string `json:"mode,omitempty"` // its Kind's
	Complete bool   `json:"complete"`
	// Unfit says why the scores may not be ranked, compared or pass a gate. It is "" if they may.
	Unfit     string    `json:"unfit,omitempty"`
	Tasks     int       `json:"tasks"`
	Orders    int       `json:"orders"`
	Decisions int       `json:"decisions"` // for an agent, its replies
	Model     Model     `json:"model"`
	Suite     SuiteInfo `json:"suite"`
	Settings  Settings  `json:"settings"`

	Scores[Metric]
	Errors    *Errors  `json:"errors"`
	LabelMass *float64 `json:"label_mass"`
	// LowerBound is set when steps went unanswered because the server lists too
	// few tokens, and might have been right.
	LowerBound bool `json:"lower_bound"`
	Partial    int  `json:"partial_readouts"`

	// An agent's run has this in place of Errors.
	Agent *AgentSummary `json:"agent,omitempty"`

	Categories []Category `json:"categories,omitempty"`
	Named      *Share     `json:"named_steps,omitempty"` // tool steps whose text names the tool
	Unnamed    *Share     `json:"unnamed_steps,omitempty"`

	// Policies are other ways to pick from the same readouts, when asked for.
	Policies []Policy `json:"policies,omitempty"`

	Work     Work     `json:"work"`
	Missing  []Gap    `json:"missing,omitempty"`
	Cause    string   `json:"cause,omitempty"` // the last error of an incomplete run
	Warnings []string `json:"warnings"`
	Folder   string   `json:"folder,omitempty"`
}

// Questions says in one line what the run was asked.
func (s *Summary) Questions() string {
	offer := fmt.Sprintf("up to %d options", s.Settings.Candidates)
	if s.Settings.Agent != nil {
		offer = s.Settings.Agent.describe(s.Settings.Candidates)
	}
	text := fmt.Sprintf("%s (%s): %s, %s, %s", s.Suite.Name, digest.Short(s.Suite.Digest), s.Extent(),
		human.Plural(s.Orders, "order"), offer)
	if s.Settings.Seed != 0 {
		text += fmt.Sprintf(", seed %d", s.Settings.Seed)
	}
	if s.Model.Selector != "" {
		text += ", selector " + s.Model.Selector
	}
	return text
}

// Extent says how much of its suite the run was asked.
func (s *Summary) Extent() string {
	if s.Tasks < s.Suite.Tasks {
		return fmt.Sprintf("a sample of %s of its %s", human.Number(s.Tasks), human.Plural(s.Suite.Tasks, "task"))
	}
	return human.Plural(s.Tasks, "task")
}

// A Model is what answered.
type Model struct {
	Name     string `json:"name"`
	Revision string `json:"revision"` // empty when the weights are unpinned
	Baseline bool   `json:"baseline"`
	Backend  string `json:"backend"`
	Readout  string `json:"readout"`
	Profile  string `json:"profile,omitempty"`
	Device   string `json:"device,omitempty"`
	DType    string `json:"dtype,omitempty"`
	Server   string `json:"server,omitempty"`
	Origin   string `json:"origin,omitempty"`
	// A sweep gives each model a label, and may name the label of its backbone.
	Label    string `json:"label,omitempty"`
	Backbone string `json:"backbone,omitempty"`
	Step     int    `json:"step,omitempty"` // of training, where its files or its name tell it

	Edited bool `json:"edited,omitempty"` // it read some tools in other words than the suite's
	// Selector is set where the run, or its server, asked in another way than the benchmark does.
	Selector string `json:"selector,omitempty"`
	Told     string `json:"told,omitempty"` // as an agent, if that is not the usual
}

// ProgramBackend is the Backend of an agent that is the user's own program.
const ProgramBackend = "program"

// Generated reports whether the picks were written by the model, not read from
// its probabilities. Such scores are not comparable with the others.
func (m Model) Generated() bool { return m.Readout == "generate" }

// Engine says how the model was read.
func (m Model) Engine() string {
	if m.DType != "" {
		return m.Backend + " in " + m.DType
	}
	return m.Backend + " (" + m.Readout + ")"
}

// Title is what to call the model, marked where its scores are of another kind.
func (m Model) Title() string {
	title := cmp.Or(m.Label, m.Name)
	switch {
	case m.Generated():
		title += " (generate readout)"
	case m.Baseline && title != m.Name:
		title += " (" + m.Name + ")"
	}
	if m.Edited {
		title += " (with edits)"
	}
	if m.Told != "" {
		title += " (" + m.Told + ")"
	}
	if m.Selector != "" {
		title += " (selector " + m.Selector + ")"
	}
	return title
}

// SuiteInfo names a suite.
type SuiteInfo struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Digest  string `json:"digest"`
	Tasks   int    `json:"tasks"` // of which a run may take a sample
}

// A Metric is a mean over orders.
type Metric struct {
	stats.Interval
	ByOrder []float64 `json:"by_order"` // the Python package knows a Metric by this key
	SD      float64   `json:"sd"`       // across orders
}

// Errors are shares of all decisions. With step accuracy they sum to 1.
type Errors struct {
	WrongTool  float64 `json:"wrong_tool"`
	Missed     float64 `json:"missed"`
	Spurious   float64 `json:"spurious"`
	Unanswered float64 `json:"unanswered"`
}

// A Category is the scores of some of the tasks.
type Category struct {
	Name  string `json:"name"`
	Tasks int    `json:"tasks"`
	Scores[Metric]
}

// A Share is the accuracy on some of the steps.
type Share struct {
	Steps int `json:"steps"`
	stats.Interval
}

// A Policy is the scores of another way to pick. They are never the official ones.
type Policy struct {
	Name        string `json:"name"`
	Unavailable string `json:"unavailable,omitempty"` // why there are no scores
	Scores[Metric]
}

// Work is what a run cost.
type Work struct {
	Inferred int     `json:"inferred"`
	Cached   int     `json:"cached"`
	Skipped  int     `json:"skipped"`  // not needed for task success
	Requests int     `json:"requests"` // for decisions, retries included
	Probes   int     `json:"probes"`   // other requests that ran the model
	Seconds  float64 `json:"seconds"`
	// Provisional counts the inferred readouts that no check followed. They are
	// not scored, and the same command confirms them.
	Provisional int `json:"provisional,omitempty"`
	// Prompt tokens, by the server's count, where it gives one.
	ComputedTokens int `json:"computed_tokens"`
	ReusedTokens   int `json:"reused_tokens"`
	// PerStep is what a decision took when it was inferred, in this run or an earlier one. An agent has none.
	PerStep *Cost `json:"per_step,omitempty"`
}

// A Gap is a step that lacks a readout in some orders. With no Step, it is a task whose episodes are unfinished.
type Gap struct {
	Task   string `json:"task"`
	Step   string `json:"step"`
	Orders []int  `json:"orders"`
	Error  string `json:"error,omitempty"` // of the task's last request, if that failed
}

// A Manifest is all that is needed to repeat or rescore a run, but the suite.
type Manifest struct {
	Format   int       `json:"format"`
	Program  string    `json:"program"`
	Created  string    `json:"created"`
	Command  []string  `json:"command,omitempty"`
	Model    Model     `json:"model"`
	Suite    SuiteInfo `json:"suite"`
	Settings Settings  `json:"settings"`

	CacheKey       string            `json:"cache_key,omitempty"` // the scope of its readouts
	Profile        *prompts.Profile  `json:"profile,omitempty"`
	ServerSettings map[string]string `json:"server_settings,omitempty"`
	ServerArgs     []string          `json:"server_args,omitempty"`
	Swapped        bool              `json:"swapped,omitempty"` // into a server whose arguments name other weights
	// Canaries names the record that recognised the weights, where the server could not prove them.
	Canaries string `json:"canaries,omitempty"`
	// Caveats are the warnings about the model and its server, which a rescore repeats.
	Caveats []string `json:"caveats,omitempty"`
	// Files are digests of those that a program's command names.
	Files map[string]string `json:"files,omitempty"`
	// Sealed is set in a run folder whose decisions each carry a checksum.
	Sealed bool `json:"sealed,omitempty"`
}

// Fingerprint is equal for runs of one model on the same questions.
func (m Manifest) Fingerprint() string {
	s := m.Settings
	settings := fmt.Sprint(s.Orders, s.Candidates, s.Seed, s.Limit, s.SuccessOnly) + s.Agent.Identity() + s.Edits.Digest() + s.Selector
	if s.Sample > 0 {
		settings += fmt.Sprint(" sample ", s.Sample)
	}
	return digest.Of(append([]string{m.CacheKey, m.Model.Revision, m.Suite.Digest, settings}, s.Tasks...)...)
}
