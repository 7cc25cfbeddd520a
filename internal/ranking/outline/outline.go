// Package outline is what pairing and ranking need of a run: a few figures and
// digests for each task, and none of its decisions.
package outline

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An Outline is a run in some 300 bytes a task.
type Outline struct {
	Summary *results.Summary
	// Tasks has no decisions, and of each task only its id and group.
	Tasks results.Run

	settings  results.Settings
	suite     results.SuiteInfo
	facts     map[string]facts // by task id
	callsOnly bool             // it has no probabilities, so other weights may well have answered alike
}

type sum = [sha256.Size]byte

type facts struct {
	scores    results.Scores[stats.Cluster]
	questions []sum // by order
	key       sum   // of what scores the picks
	readouts  sum
}

// Of outlines a run. The Outline shares only the Summary with it.
func Of(r *results.Result) *Outline {
	o := &Outline{Summary: r.Summary, settings: r.Manifest.Settings, suite: r.Manifest.Suite,
		facts: make(map[string]facts, len(r.Run))}
	factsOf, measures := labelFacts, slices.DeleteFunc(results.Measures(), func(m results.Measure) bool { return r.Summary.Of(m) == nil })
	if agent := o.settings.Agent; agent != nil {
		factsOf, o.callsOnly = libraryOf(r.Suite, agent.Shortlist == results.SearchShortlist).facts, true
	}
	for _, t := range r.Run {
		f := factsOf(t)
		f.scores = results.Collect(measures, func(m results.Measure) *stats.Cluster { return new(m.OfTask(t)) })
		o.facts[t.Task.ID] = f
		o.Tasks = append(o.Tasks, results.TaskRun{Task: &suite.Task{ID: t.Task.ID, Group: t.Task.Group}})
	}
	return o
}

func labelFacts(t results.TaskRun) facts {
	f := facts{key: keyOf(t.Task), readouts: readoutsOf(t)}
	for k := range t.Success {
		var questions []string
		for _, step := range t.Decisions {
			questions = append(questions, cmp.Or(step[k].Unedited, step[k].Question))
		}
		f.questions = append(f.questions, digest.Sum(questions...))
	}
	return f
}

func keyOf(t *suite.Task) sum {
	parts := []string{t.Group, fmt.Sprint(t.Required())}
	for _, step := range t.Substeps() {
		parts = append(parts, step.Tool, digest.Of(step.Also...))
	}
	return digest.Sum(parts...)
}

func readoutsOf(t results.TaskRun) sum {
	var parts []string
	for _, d := range (results.Run{t}).Each {
		values := make([]byte, 0, 8*len(d.Logprobs))
		for _, value := range d.Logprobs {
			bits := uint64(math.MaxUint64)
			if value != nil {
				bits = math.Float64bits(*value)
			}
			values = binary.BigEndian.AppendUint64(values, bits)
		}
		parts = append(parts, string(d.Picked), string(values))
	}
	return digest.Sum(parts...)
}

// Scorer returns what scores one of the Tasks, by a Measure that the run has.
func (o *Outline) Scorer(m results.Measure) func(results.TaskRun) stats.Cluster {
	return func(t results.TaskRun) stats.Cluster { return *o.facts[t.Task.ID].scores.Of(m) }
}

// Difference pairs two runs that have no Mismatches, as changed less base.
func Difference(base, changed *Outline, m results.Measure) stats.Difference {
	before, after := base.Scorer(m), changed.Scorer(m)
	differences := base.Tasks.Clusters(func(t results.TaskRun) stats.Cluster {
		c := before(t)
		c.Sum = after(t).Sum - c.Sum
		return c
	})
	if m.IsLoss() {
		d := stats.PairedLoss(differences)
		return d.Tested(d.P)
	}
	d := stats.Paired(differences, base.Tasks.Clusters(base.Scorer(results.TaskSuccess)), base.Summary.Orders)
	if same := base.Sameness(); d.Value == 0 && same != "" && same == changed.Sameness() {
		d.Interval = stats.Interval{}
	}
	return d.Tested(d.P)
}

// Sameness is equal for runs with equal values throughout, which show one and the same model and not a
// lucky sample. That cannot be said of picks alone, nor of calls unless the weights are the same too: then it is "".
func (o *Outline) Sameness() string {
	m, parts := o.Summary.Model, []string{""}
	if m.Generated() || o.callsOnly && m.Revision == "" {
		return ""
	}
	if o.callsOnly {
		parts[0] = m.Revision
	}
	for _, id := range slices.Sorted(maps.Keys(o.facts)) {
		readouts := o.facts[id].readouts
		parts = append(parts, string(readouts[:]))
	}
	return digest.Of(parts...)
}
