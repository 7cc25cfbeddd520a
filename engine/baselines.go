package engine

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// RunBaseline scores one of the baselines, which need no server and no cache.
// Only the oracle can be an agent.
func RunBaseline(_ context.Context, cfg Config, name string) (*results.Result, error) {
	began := time.Now()
	work, err := cfg.workload()
	if err != nil {
		return nil, err
	}
	pick, err := baseline.New(name, &suite.Suite{Tools: cfg.Settings.Edits.In(cfg.Suite).Tools()})
	if err != nil {
		return nil, err
	}
	if cfg.Settings.Agent != nil && name != baseline.Prefix+"oracle" {
		return nil, usage.Errorf("%s cannot fill in arguments; as an agent, use baseline:oracle or a model", name)
	}
	out, err := claimOutput(cfg.Out, cfg.OutRoot, cfg.Progress)
	if err != nil {
		return nil, err
	}
	defer out.release()
	m := describe(cfg, backends.Identity{
		Name: name, Revision: name, Backend: "baseline", Readout: strings.TrimPrefix(name, baseline.Prefix),
	})
	m.Model.Baseline, m.CacheKey = true, ""
	if err := out.start(m, cfg.Suite, false); err != nil {
		return nil, err
	}
	var found *outcome
	switch work := work.(type) {
	case labels:
		found = pickAll(work.Plan, pick, m)
	case episodes:
		found = outcomeOf(work, work.playOracle(), m)
		found.work = results.Work{Inferred: found.work.Cached}
	}
	result := found.score(cfg.Suite, began)
	if err := out.finish(result); err != nil {
		return nil, err
	}
	return result, nil
}

// pickAll goes by Item, since a baseline sees the step and can answer identical Questions differently.
func pickAll(plan *episode.Plan, pick baseline.Picker, m results.Manifest) *outcome {
	readouts, wording := make(byItem, len(plan.Items)), plan.Settings.Edits.In(plan.Suite)
	for _, e := range plan.Episodes(episode.Script{Answers: readouts.answer, WholeTasks: true}) {
		for it, ok := e.Next(); ok; it, ok = e.Next() {
			shown := wording.Task(it.Task)
			step := shown.Substeps()[slices.Index(it.Task.Substeps(), it.Step)]
			readouts[it.Index] = new(pick(shown, step, it.Question()))
		}
	}
	found := readouts.outcome(plan, m)
	found.work.Inferred = readouts.count()
	return found
}
