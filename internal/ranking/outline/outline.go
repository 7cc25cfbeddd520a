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

	settings results.Settings
	suite    results.SuiteInfo
	facts    map[string]facts // by task id
}

type sum = [sha256.Size]byte

type facts struct {
	succeeded, stepsRight stats.Cluster // for an agent, the steps that it reached
	outcomes, clean, loss stats.Cluster
	questions             []sum // by order
	key                   sum   // of what scores the picks
	readouts              sum
}

// Of outlines a run. The Outline shares only the Summary with it.
func Of(r *results.Result) *Outline {
	o := &Outline{Summary: r.Summary, settings: r.Manifest.Settings, suite: r.Manifest.Suite,
		facts: make(map[string]facts, len(r.Run))}
	var tools library
	if agent := o.settings.Agent; agent != nil {
		tools = libraryOf(r.Suite, agent.Shortlist == results.SearchShortlist)
	}
	for _, t := range r.Run {
		o.Tasks = append(o.Tasks, results.TaskRun{Task: &suite.Task{ID: t.Task.ID, Group: t.Task.Group}})
		if t.Episodes != nil {
			o.facts[t.Task.ID] = agentFacts(t, tools)
			continue
		}
		f := facts{
			succeeded: results.Succeeded(t), stepsRight: results.StepsRight(t),
			questions: questionsOf(t), key: keyOf(t.Task), readouts: readoutsOf(t),
		}
		if r.Summary.LogLoss != nil {
			f.loss = results.Loss(t)
		}
		o.facts[t.Task.ID] = f
	}
	return o
}

func questionsOf(t results.TaskRun) []sum {
	sums := make([]sum, len(t.Success))
	for k := range sums {
		var questions []string
		for _, step := range t.Decisions {
			questions = append(questions, cmp.Or(step[k].Unedited, step[k].Question))
		}
		sums[k] = digest.Sum(questions...)
	}
	return sums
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

const logLoss = "log_loss"

// A Measure scores one of an Outline's Tasks.
type Measure func(*Outline, results.TaskRun) stats.Cluster

// MeasureOf returns the Measure of a metric, by its name in JSON.
func MeasureOf(metric string) Measure {
	switch metric {
	case "task_success":
		return (*Outline).succeeded
	case logLoss:
		return (*Outline).loss
	case "outcomes_reached":
		return func(o *Outline, t results.TaskRun) stats.Cluster { return o.facts[t.Task.ID].outcomes }
	case "clean_success":
		return (*Outline).clean
	}
	return (*Outline).stepsRight
}

func (o *Outline) succeeded(t results.TaskRun) stats.Cluster  { return o.facts[t.Task.ID].succeeded }
func (o *Outline) loss(t results.TaskRun) stats.Cluster       { return o.facts[t.Task.ID].loss }
func (o *Outline) clean(t results.TaskRun) stats.Cluster      { return o.facts[t.Task.ID].clean }
func (o *Outline) stepsRight(t results.TaskRun) stats.Cluster { return o.facts[t.Task.ID].stepsRight }

// Difference pairs two runs that have no Mismatches, as changed less base.
func Difference(base, changed *Outline, metric string) stats.Difference {
	measure := MeasureOf(metric)
	differences := base.Tasks.Clusters(func(t results.TaskRun) stats.Cluster {
		c := measure(base, t)
		c.Sum = measure(changed, t).Sum - c.Sum
		return c
	})
	if metric == logLoss {
		d := stats.PairedLoss(differences)
		return d.Tested(d.P)
	}
	d := stats.Paired(differences, base.Tasks.Clusters(base.succeeded), base.Summary.Orders)
	if same := base.Sameness(); d.Value == 0 && same != "" && same == changed.Sameness() {
		d.Interval = stats.Interval{}
	}
	return d.Tested(d.P)
}

// Sameness is equal for runs with equal values throughout, which show one and the same model and not a
// lucky sample. That cannot be said of picks alone, nor of calls unless the weights are the same too: then it is "".
func (o *Outline) Sameness() string {
	m, parts := o.Summary.Model, []string{""}
	if m.Generated() || o.Summary.Agent != nil && m.Revision == "" {
		return ""
	}
	if o.Summary.Agent != nil {
		parts[0] = m.Revision
	}
	for _, id := range slices.Sorted(maps.Keys(o.facts)) {
		readouts := o.facts[id].readouts
		parts = append(parts, string(readouts[:]))
	}
	return digest.Of(parts...)
}
