package engine

import (
	"slices"
	"time"

	"github.com/sourcegraph/conc/iter"

	"github.com/segmentio/encoding/json"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/runfolder"
	"github.com/slate-infer/slate-infer/suite"
)

// A job is a run's Questions and the readouts found for them so far.
type job struct {
	Config
	tasks    []*task
	items    []*item
	byDigest map[string][]*item // identical Questions are asked once

	manifest results.Manifest
	store    *cache.Cache // the user's cache, or an unpinned run's own
	address  string       // of an unpinned model
	warnings []string
	work     results.Work
	meter    meter.Meter
	began    time.Time
}

type task struct {
	*suite.Task
	items  []*item // by substep and then by order
	failed []bool  // by order
}

// An item is one decision.
type item struct {
	task     *task
	step     *suite.Step
	order    int
	required bool // for the task's success
	question prompts.Question
	digest   string
	readout  *backends.Readout
}

func newJob(cfg Config) (*job, error) {
	if err := cfg.Check(); err != nil {
		return nil, err
	}
	if err := cfg.Suite.Validate(); err != nil {
		return nil, err
	}
	return pose(cfg)
}

// pose builds the Questions of a valid Config.
func pose(cfg Config) (*job, error) {
	j := &job{Config: cfg, store: cfg.Cache, byDigest: map[string][]*item{}, began: time.Now()}
	if cfg.Out != "" {
		if err := runfolder.Check(cfg.Out); err != nil {
			return nil, err
		}
	}
	chosen, err := chooseTasks(cfg.Suite, cfg.Settings)
	if err != nil {
		return nil, err
	}
	builder := prompts.NewBuilder(cfg.Suite, cfg.Settings.Candidates, cfg.Settings.Seed)
	j.tasks = iter.Map(chosen, func(t **suite.Task) *task { return poseTask(builder, *t, cfg.Settings.Orders) })
	for _, t := range j.tasks {
		j.items = append(j.items, t.items...)
	}
	for _, it := range j.items {
		j.byDigest[it.digest] = append(j.byDigest[it.digest], it)
	}
	return j, nil
}

func poseTask(builder *prompts.Builder, of *suite.Task, orders int) *task {
	t := &task{Task: of, failed: make([]bool, orders)}
	steps, required := of.Substeps(), of.Required()
	for i, questions := range builder.Questions(of, orders) {
		for k, q := range questions {
			t.items = append(t.items, &item{task: t, step: steps[i], order: k, required: required[i], question: q, digest: q.Digest()})
		}
	}
	return t
}

func chooseTasks(s *suite.Suite, settings results.Settings) ([]*suite.Task, error) {
	var ids []string
	var chosen []*suite.Task
	for i := range s.Tasks {
		ids = append(ids, s.Tasks[i].ID)
		if len(settings.Tasks) == 0 || slices.Contains(settings.Tasks, s.Tasks[i].ID) {
			chosen = append(chosen, &s.Tasks[i])
		}
	}
	for _, id := range settings.Tasks {
		if !slices.Contains(ids, id) {
			return nil, usage.Errorf("the suite %q has no task %q; %s", s.Name, id, usage.Suggest(id, ids, "its first is "+ids[0]+", and `slate-infer suite export` shows all"))
		}
	}
	if settings.Limit > 0 {
		chosen = chosen[:min(settings.Limit, len(chosen))]
	}
	return chosen, nil
}

// wanted reports whether the score still needs the item's readout.
func (j *job) wanted(it *item) bool {
	return it.readout == nil && (!j.Settings.SuccessOnly || it.required && !it.task.failed[it.order])
}

func (j *job) pending() []*item {
	return slices.DeleteFunc(slices.Clone(j.items), func(it *item) bool { return !j.wanted(it) })
}

// pick is the name of the option that a readout picks, or "".
func (it *item) pick(r backends.Readout) string {
	if i, answered := r.Pick(); answered {
		return it.question.Options[i].Name
	}
	return ""
}

func (j *job) set(it *item, r backends.Readout, cached bool) {
	it.readout = &r
	if cached {
		j.work.Cached++
	} else {
		j.work.Inferred++
	}
	if it.required && !it.step.Accepts(it.pick(r)) {
		it.task.failed[it.order] = true
	}
}

// forget drops all readouts, once the model proves not to be the one recalled.
func (j *job) forget() {
	j.work = results.Work{}
	for _, it := range j.items {
		it.readout, it.task.failed[it.order] = nil, false
	}
}

// lookUp takes from the store what it holds for the manifest's model.
func (j *job) lookUp() error {
	if j.store == nil {
		return nil
	}
	if _, err := j.storedCanaries(); err != nil {
		return err
	}
	stored, err := j.store.All(j.manifest.CacheKey)
	if err != nil {
		return err
	}
	found := iter.Map(j.items, func(it **item) *backends.Readout { return (*it).decode(stored) })
	for i, it := range j.items {
		if it.readout == nil && found[i] != nil {
			j.set(it, *found[i], true)
		}
	}
	return nil
}

// decode returns the item's readout among stored ones, or nil.
func (it *item) decode(stored map[string][]byte) *backends.Readout {
	var r backends.Readout
	if value := stored[it.digest]; value == nil || json.Unmarshal(value, &r) != nil || r.Check(len(it.question.Options)) != nil {
		return nil
	}
	return &r
}
