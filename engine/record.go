package engine

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/version"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/runfolder"
	"github.com/slate-infer/slate-infer/suite"
)

// describe fills in the manifest for a model.
func (j *job) describe(id backends.Identity) {
	j.manifest = results.Manifest{
		Format: results.Format, Program: "slate-infer " + version.String(), Created: time.Now().UTC().Format(time.RFC3339), Command: j.Command,
		Model: results.Model{
			Name: id.Name, Revision: id.Revision, Backend: id.Backend, Readout: id.Readout, Device: id.Device, Server: id.Server, Origin: id.Origin,
			Label: j.Label, Backbone: j.Backbone,
		},
		Suite: suiteInfo(j.Suite), Settings: j.Settings,
		CacheKey: id.Key(), Profile: id.Profile, ServerSettings: id.Settings, ServerArgs: id.ServerArgs,
	}
	if id.Profile != nil {
		j.manifest.Model.Profile = id.Profile.Name
	}
	if id.Revision == "" {
		j.manifest.CacheKey, j.address = digest.Of(id.Key(), id.Name), id.Address
	}
	j.warnings = slices.Clone(id.Warnings)
}

func suiteInfo(s *suite.Suite) results.SuiteInfo {
	return results.SuiteInfo{Name: s.Name, Version: s.Version, Digest: s.Digest(), Tasks: len(s.Tasks)}
}

// placeOut names the run folder after the run, so the same command finds it again.
func (j *job) placeOut() {
	if j.Out != "" || j.OutRoot == "" {
		return
	}
	m, mark := j.manifest, j.manifest.Fingerprint()
	if j.address != "" { // all that tells apart two unpinned models of one name
		mark = digest.Of(mark, j.address)
	}
	j.Out = filepath.Join(j.OutRoot, fmt.Sprintf("%s-%s-%.8s", runfolder.Slug(filepath.Base(m.Model.Name)), runfolder.Slug(m.Suite.Name), mark))
}

// start writes what is needed to rescore the run even if it is killed.
func (j *job) start(ctx context.Context) error {
	if j.placeOut(); j.Out == "" {
		return nil
	}
	aside, err := runfolder.Start(j.Out, j.manifest, j.Suite, !j.manifest.Model.Baseline && len(j.pending()) > 0)
	if aside != "" {
		progress.Notef(ctx, "%s held another run, which is now in %s", j.Out, aside)
	}
	return err
}

// finish scores what there is, and writes it. cause says why work stopped early.
func (j *job) finish(ctx context.Context, cause error) (*results.Result, error) {
	run := results.Run(iter.Map(j.tasks, func(t **task) results.TaskRun { return j.judge(*t) }))
	summary := results.Score(j.manifest, run)
	missing := len(j.pending())
	summary.Work, summary.Folder = j.work, j.Out
	summary.Work.Skipped = len(j.items) - j.work.Inferred - j.work.Cached - missing
	summary.Work.Requests, summary.Work.Probes = int(j.meter.Requests.Load()), int(j.meter.Probes.Load())
	summary.Work.ComputedTokens, summary.Work.ReusedTokens = int(j.meter.Computed.Load()), int(j.meter.Reused.Load())
	summary.Work.Seconds = time.Since(j.began).Round(time.Millisecond).Seconds()
	summary.Warnings = append(append(summary.Warnings, j.warnings...), j.caveats()...)
	if j.Out != "" {
		if err := runfolder.Finish(j.Out, run, summary); err != nil {
			return nil, errors.Join(cause, err)
		}
	}
	result := &results.Result{Summary: summary, Manifest: j.manifest, Suite: j.Suite, Run: run}
	switch {
	case missing == 0:
		return result, nil
	case ctx.Err() != nil:
		return result, context.Cause(ctx)
	}
	return result, &IncompleteError{missing, cause}
}

func (j *job) caveats() []string {
	var caveats []string
	if j.manifest.Model.Revision == "" {
		caveats = append(caveats, "The server cannot prove which weights it holds, so this run shares nothing with the cache. Pin it with --revision, such as the checkpoint's SHA-256 or commit.")
	}
	if j.Settings.Candidates < suite.DefaultOptions && slices.ContainsFunc(j.items, func(it *item) bool { // that many always fit
		offered := it.question.Names()
		return slices.ContainsFunc(it.step.Candidates, func(name string) bool { return !slices.Contains(offered, name) })
	}) {
		caveats = append(caveats, fmt.Sprintf("Some steps list more candidates than fit among %d options, so only their first ones are offered.", j.Settings.Candidates))
	}
	return caveats
}

func (j *job) judge(t *task) results.TaskRun {
	r := results.TaskRun{Task: t.Task}
	for step := range slices.Chunk(t.items, j.Settings.Orders) {
		decisions := make([]results.Decision, len(step))
		for k, it := range step {
			decisions[k] = it.decision()
			decisions[k].Missing = j.wanted(it)
		}
		r.Decisions = append(r.Decisions, decisions)
	}
	r.Judge()
	return r
}

func (it *item) decision() results.Decision {
	d := results.Decision{Task: it.task.ID, Step: it.step.ID, Order: it.order, Status: results.Skipped, Question: it.digest}
	d.Options = make([]results.Name, len(it.question.Options))
	for i, option := range it.question.Options {
		d.Options[i] = results.Name(option.Name)
	}
	r := it.readout
	if r == nil {
		d.Logprobs = make([]*float64, len(d.Options))
		return d
	}
	d.Logprobs, d.Renormalised, d.Rounded, d.Choice = r.Logprobs, r.Renormalised, r.Rounded, r.Choice
	if mass, known := r.LabelMass(); known {
		d.Mass = &mass
	}
	if d.Status, d.Picked = results.Answered, results.Name(it.pick(*r)); d.Picked == "" {
		d.Status = results.Unanswered
	}
	return d
}

// readoutOf is the inverse of decision.
func readoutOf(d results.Decision) backends.Readout {
	return backends.Readout{
		Logprobs: d.Logprobs, Renormalised: d.Renormalised, Rounded: d.Rounded, Choice: d.Choice, Mass: d.Mass,
		Unanswered: d.Status == results.Unanswered,
	}
}
