// Package episode says what to ask next, given the answers so far, and turns
// answers into judged decisions. It knows no server and no cache.
package episode

import (
	"slices"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A Plan is the decisions of a run. It does not change once it is made.
type Plan struct {
	Suite    *suite.Suite
	Settings results.Settings
	Items    []*Item // by task, substep and order

	tasks [][]*Item
}

// An Item is one decision. It holds what its Question, of all its options, is built from.
type Item struct {
	Task   *suite.Task
	Step   *suite.Step
	Order  int
	Digest string // of its Question
	Size   int    // of its Question
	State  string

	required bool   // for the task's success
	unedited string // the Digest that it would have without edits, if there are any
	text     string
	options  []results.Name
	builder  *prompts.Builder
	selector selector.Named

	mu    sync.Mutex
	parts []*Part // those that it has come to, so that each is hashed once
}

// NewPlan poses a valid suite under settings whose defaults are filled in.
func NewPlan(s *suite.Suite, settings results.Settings) (*Plan, error) {
	chosen, err := settings.Choose(s)
	if err != nil {
		return nil, err
	}
	way, err := selector.Parse(settings.Selector)
	if err != nil {
		return nil, err
	}
	builder := prompts.NewBuilder(s, settings.Candidates, settings.Seed)
	p := &Plan{Suite: s, Settings: settings}
	p.tasks = iter.Map(chosen, func(t **suite.Task) []*Item { return pose(builder, *t, settings.Orders) })
	if settings.Edits != nil {
		edited := prompts.NewEditedBuilder(s, settings.Edits, settings.Candidates, settings.Seed)
		iter.ForEach(p.tasks, func(items *[]*Item) { reword(*items, edited, settings.Orders) })
	}
	p.Items = slices.Concat(p.tasks...)
	for _, it := range p.Items {
		it.selector = way
	}
	return p, nil
}

func pose(builder *prompts.Builder, t *suite.Task, orders int) []*Item {
	var items []*Item
	steps, required := t.Substeps(), t.Required()
	for i, questions := range builder.Questions(t, orders) {
		for k, q := range questions {
			names := make([]results.Name, len(q.Options))
			for place, option := range q.Options {
				names[place] = results.Name(option.Name)
			}
			items = append(items, &Item{
				Task: t, Step: steps[i], Order: k, Digest: q.Digest(), Size: q.Size(), State: q.State,
				required: required[i], text: q.Text, options: names, builder: builder,
			})
		}
	}
	return items
}

// reword gives a task's Items the Questions of another Builder. Their options keep the suite's names.
func reword(items []*Item, builder *prompts.Builder, orders int) {
	for i, q := range slices.Concat(builder.Questions(items[0].Task, orders)...) {
		it := items[i]
		it.unedited, it.Digest, it.Size, it.State, it.builder = it.Digest, q.Digest(), q.Size(), q.State, builder
	}
}

// Question builds the Item's Question.
func (it *Item) Question() prompts.Question {
	q := prompts.Question{State: it.State, Text: it.text, Options: make([]prompts.Option, len(it.options))}
	for i, name := range it.options {
		q.Options[i] = it.builder.Option(string(name))
	}
	return q
}

// Right is the place of the step's own tool among the Item's options.
func (it *Item) Right() int { return slices.Index(it.options, results.Name(it.Step.Tool)) }

// Options is the number of the Item's options.
func (it *Item) Options() int { return len(it.options) }

// right reports whether a readout of all the Item's options picks one that counts.
func (it *Item) right(r backends.Readout) bool {
	place, answered := r.Pick()
	return answered && it.Step.Accepts(string(it.options[place]))
}

// CutsCandidates reports whether some step lists more candidates than are offered.
func (p *Plan) CutsCandidates() bool {
	if p.Settings.Candidates >= suite.DefaultOptions { // that many always fit
		return false
	}
	return slices.ContainsFunc(p.Items, func(it *Item) bool {
		return slices.ContainsFunc(it.Step.Candidates, func(name string) bool {
			return !slices.Contains(it.options, results.Name(name))
		})
	})
}
