package engine

import (
	"context"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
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
	if kindOf(cfg.Settings).oracleOnly && name != baseline.Prefix+"oracle" {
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
	result := work.play(pick, m).score(cfg.Suite, began)
	if err := out.finish(result); err != nil {
		return nil, err
	}
	return result, nil
}
