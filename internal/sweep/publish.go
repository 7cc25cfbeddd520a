package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/results"
)

// rank also returns why, if some run that is complete lacks the metric.
func rank(runs []*Run, metric results.Measure) (page *report.Report, refusal error) {
	var done []report.Entry
	unranked := []leaderboard.Unranked{}
	for _, r := range runs {
		reason := cmp.Or(r.Error, r.Unfit)
		if r.entry != nil {
			err := leaderboard.Require(metric, r.summary)
			if err == nil || r.summary.Unfit != "" { // which the leaderboard lists itself
				done = append(done, *r.entry)
				continue
			}
			reason, refusal = err.Error(), cmp.Or(refusal, err)
		}
		if reason != "" {
			unranked = append(unranked, leaderboard.Unranked{Name: fmt.Sprintf("%s on %s", r.Name, r.Suite), Reason: reason})
		}
	}
	page = report.Ranked(done, metric)
	page.Leaderboard.Unranked = append(page.Leaderboard.Unranked, unranked...)
	return page, refusal
}

// publish writes the leaderboard, and leaves nothing of an earlier sweep that says otherwise.
func publish(dir string, page *report.Report, withHTML bool) error {
	in := func(name string) string { return filepath.Join(dir, name) }
	board := page.Leaderboard
	errs := []error{
		atomicfile.Fill(in("leaderboard.md"), board.WriteMarkdown),
		atomicfile.Fill(in("leaderboard.csv"), board.WriteCSV),
		atomicfile.Fill(in("leaderboard.json"), func(w io.Writer) error { return runfolder.WriteJSON(w, board) }),
		runfolder.WriteRace(dir, page.Race),
	}
	if withHTML || atomicfile.Exists(in("report.html")) {
		errs = append(errs, atomicfile.Fill(in("report.html"), page.WriteHTML))
	}
	return errors.Join(errs...)
}

// A liveBoard is the leaderboard and report of a sweep that is being watched.
type liveBoard struct {
	*plan
	mu   sync.Mutex
	runs map[string]*Run   // by folder
	told map[string]string // the revision, by folder
}

// restoreBoard starts from the sweep's run folders, since the trainer may have deleted their checkpoints.
func restoreBoard(ctx context.Context, p *plan) *liveBoard {
	b := &liveBoard{plan: p, runs: map[string]*Run{}, told: map[string]string{}}
	for _, dir := range runfolder.Find(p.Options.Out) {
		result, err := engine.Rescore(ctx, dir, engine.RescoreConfig{})
		if err != nil {
			continue
		}
		i := slices.IndexFunc(p.shared, func(cfg engine.Config) bool { return asks(cfg, result.Manifest) })
		if i < 0 {
			continue
		}
		result.Suite = p.shared[i].Suite // one copy for all of the runs
		s := result.Summary
		s.Folder = dir
		b.runs[dir] = &Run{
			Name:    s.Model.Title(),
			Step:    s.Model.Step,
			Suite:   s.Suite.Name,
			Folder:  dir,
			entry:   new(report.NewEntry(result)),
			summary: s,
		}
	}
	b.publish()
	return b
}

// asks reports whether a Config poses the questions of a run.
func asks(cfg engine.Config, m results.Manifest) bool {
	return cfg.Suite.Digest() == m.Suite.Digest && questionsOf(cfg.Settings) == questionsOf(m.Settings) &&
		cfg.Settings.Kind() == m.Settings.Kind()
}

// add publishes a run and then tells of it, unless it has told of the same weights.
func (b *liveBoard) add(r *Run, result *results.Result, tell func(Scored) error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.runs[r.Folder] = r
	b.publish()
	revision := result.Summary.Model.Revision
	if told, before := b.told[r.Folder]; before && told == revision {
		return nil
	}
	b.told[r.Folder] = revision
	scored := Scored{Name: r.Name, Summary: result.Summary}
	if r.Step > 0 {
		scored.Step = &r.Step
	}
	return tell(scored)
}

// addFailures lists as not ranked the runs that failed, in place of any score of earlier weights.
// One whose files were only changed or deleted meanwhile is not at fault.
func (b *liveBoard) addFailures(ctx context.Context, units []*unit) {
	failed := false
	for _, u := range units {
		for _, r := range u.runs {
			if r.err != nil && !errors.Is(r.err, engine.ErrWeightsChanged) && u.unchanged() == nil && ctx.Err() == nil {
				b.runs[r.Folder], failed = r, true
			}
		}
	}
	if failed {
		b.publish()
	}
}

func (b *liveBoard) publish() {
	byStep := func(x, y *Run) int { return cmp.Or(x.Step-y.Step, cmp.Compare(x.Folder, y.Folder)) }
	runs := slices.SortedFunc(maps.Values(b.runs), byStep)
	page, refusal := rank(runs, b.Metric)
	err := errors.Join(refusal, publish(b.Options.Out, page, true))
	if err != nil { // the runs are safe, and the next one tries again
		b.Progress.Notef("%v", err)
	}
}
