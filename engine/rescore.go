package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A RescoreConfig changes how a run is scored again. All of it is optional.
type RescoreConfig struct {
	Suite    *suite.Suite   // in place of the run's own
	CacheDir string         // opened only for readouts that the run folder lacks
	Out      string         // where to write the result as a run folder
	Price    *results.Price // in place of that of an agent's run
	// ToolsOnly grades an agent with no check of values.
	ToolsOnly bool
	Progress  func(Progress)
}

// Rescore is Run with no model: it finds each readout or reply by its digest,
// in the run folder and then in the cache.
func Rescore(ctx context.Context, dir string, cfg RescoreConfig) (*results.Result, error) {
	began := time.Now()
	out, err := claimOutput(cfg.Out, "", cfg.Progress)
	if err != nil {
		return nil, err
	}
	defer out.release()
	folder, err := runfolder.Open(dir)
	if err != nil {
		return nil, err
	}
	if folder.Manifest.Model.Revision == "" {
		cfg.CacheDir = filepath.Join(folder.Dir, unfinishedDir)
	}
	found, s, err := kindOf(folder.Manifest.Settings).judgeAgain(folder, cfg)
	if err != nil {
		return nil, err
	}
	result := found.score(s, began)
	if !result.Summary.Complete {
		result.Explain(folder.Faults())
	}
	if out.dir != "" {
		result.Summary.Folder = out.dir
		aside, err := runfolder.Write(out.dir, result)
		out.noteAside(aside)
		if err != nil {
			return nil, err
		}
	}
	verb := folder.Manifest.Settings.Kind().Verb
	cause := fmt.Errorf("they were never answered, or never confirmed; repeat the `slate-infer %s` command to finish it", verb)
	if result.Manifest.Fingerprint() != folder.Manifest.Fingerprint() {
		cause = fmt.Errorf("this suite or grading poses questions that the model has not answered; "+
			"`slate-infer %s` on it asks only those", verb)
	}
	if result.Manifest.Fingerprint() != folder.Manifest.Fingerprint() && result.Manifest.Model.Backend == results.ProgramBackend {
		cause = errors.New("under this suite or grading the program would have been told other things; have it play again")
	}
	return result, shortfall(ctx, result, cause)
}

// configAgain returns the Config of a run on its own suite or the edited one, and the manifest that goes with it.
func configAgain(folder *runfolder.Folder, edited *suite.Suite) (cfg Config, m results.Manifest, err error) {
	m = folder.Manifest
	cfg = Config{Suite: edited, Settings: m.Settings}
	if edited != nil {
		if err = cfg.validate(); err == nil {
			m.Suite = suiteInfo(edited)
		}
	} else if cfg.Suite, err = folder.Suite(); err == nil {
		err = cfg.Check()
	}
	return cfg, m, err
}

func judgeDecisions(folder *runfolder.Folder, change RescoreConfig) (*outcome, *suite.Suite, error) {
	if change.Price != nil || change.ToolsOnly {
		return nil, nil, usage.Errorf("--price and --tools-only are for an agent's run, and %s is a run of labels; "+
			"drop them", folder.Dir)
	}
	var recorded []results.Decision
	var unreadable error
	var reading conc.WaitGroup
	reading.Go(func() { recorded, unreadable = folder.Decisions() })
	var plan *episode.Plan
	cfg, m, err := configAgain(folder, change.Suite)
	if err == nil {
		plan, err = episode.NewPlan(cfg.Suite, cfg.Settings)
	}
	reading.Wait()
	if err := errors.Join(err, unreadable); err != nil {
		return nil, nil, err
	}
	readouts, err := adopt(folder, plan, recorded, m.Suite.Digest == folder.Manifest.Suite.Digest)
	if err != nil {
		return nil, nil, err
	}
	if len(plan.Pending(readouts.answer)) > 0 {
		held, err := cached(labels{plan}, m, change.CacheDir)
		if err != nil {
			return nil, nil, err
		}
		plan.Parts(func(part *episode.Part) (backends.Readout, bool) {
			_, adopted := readouts[part]
			if answer, ok := held.Known(part.Digest); ok && !adopted {
				readouts[part] = answer.Readout
			}
			return readouts.answer(part)
		})
	}
	found := labels{plan}.outcome(readouts.answer, m, results.Work{Cached: len(readouts)})
	// Decisions hold no counts of tokens. Those in the summary stand if they are of the same questions.
	if now, was := found.work.PerStep, folder.Cost(); now != nil && was != nil && now.Bytes == was.Bytes {
		found.work.PerStep = was
	}
	return found, cfg.Suite, nil
}

func judgeReplies(folder *runfolder.Folder, change RescoreConfig) (*outcome, *suite.Suite, error) {
	cfg, m, err := configAgain(folder, change.Suite)
	if err != nil {
		return nil, nil, err
	}
	m.Settings.Agent = cfg.Settings.Agent // a copy
	m.Settings.Agent.Price = cmp.Or(change.Price, m.Settings.Agent.Price)
	m.Settings.Agent.ToolsOnly = m.Settings.Agent.ToolsOnly || change.ToolsOnly
	plan, err := episode.NewAgentPlan(cfg.Suite, cfg.Settings)
	if err != nil && change.Suite == nil {
		err = fmt.Errorf("pass a mended copy of the run's suite as --suite, since %w", err)
	}
	turns, unreadable := folder.Turns()
	if err := errors.Join(err, unreadable); err != nil {
		return nil, nil, err
	}
	work, answers := episodes{plan}, map[string]exchange.Answer{}
	for _, turn := range turns {
		answers[turn.Conversation] = exchange.Answer{Reply: &turn.Reply}
	}
	found := work.judge(answerer.NewBook(answers), m)
	for e := range found.run.Episodes {
		if e.Ended == results.Unfinished {
			held, err := cached(work, m, change.CacheDir)
			maps.Copy(held.Readouts, answers)
			return work.judge(answerer.NewBook(held.Readouts), m), cfg.Suite, err
		}
	}
	return found, cfg.Suite, nil
}

// adopt takes the readouts of recorded decisions. On the run's own suite each
// has its place, whatever the wording of its Question is today.
func adopt(folder *runfolder.Folder, plan *episode.Plan, recorded []results.Decision, ownSuite bool) (byPart, error) {
	type place struct {
		task, step string
		order      int
	}
	byPlace, byDigest := make(map[place]*results.Decision, len(recorded)), make(map[string]*results.Decision, len(recorded))
	for i := range recorded {
		if d := &recorded[i]; d.Status != results.Skipped || d.Rounds != nil {
			byPlace[place{d.Task, d.Step, d.Order}], byDigest[d.Question] = d, d
		}
	}
	readouts := make(byPart, len(plan.Items))
	for _, it := range plan.Items {
		// A baseline can answer identical Questions differently, so its own comes first.
		d := byPlace[place{it.Task.ID, it.Step.ID, it.Order}]
		if d == nil || d.Question != it.Digest && !ownSuite {
			d = byDigest[it.Digest]
		}
		if d == nil {
			continue
		}
		sound := true
		replayed := it.Decision(func(part *episode.Part) (backends.Readout, bool) {
			for _, a := range d.Asked() {
				if d.Rounds == nil || a.Question == part.Digest || ownSuite && slices.Equal(a.Options, part.Names()) {
					r := a.Readout
					readouts[part], sound = r, sound && (r.Check(part.Options()) == nil ||
						folder.Manifest.Model.Baseline && len(r.Logprobs) == part.Options() && r.Choice == nil)
					return r, sound
				}
			}
			return backends.Readout{}, false
		})
		if !sound || replayed.Picked != d.Picked {
			return nil, usage.Errorf("the decisions in %s were altered: the values of task %q, step %q, "+
				"order %d do not give its pick; "+
				"copy the folder again, or repeat the run", folder.Dir, d.Task, d.Step, d.Order)
		}
	}
	return readouts, nil
}

// cached returns what a cache holds of the run's own weights.
func cached(work workload, m results.Manifest, dir string) (store.Answers, error) {
	none := store.Answers{Readouts: map[string]exchange.Answer{}}
	if m.CacheKey == "" || dir == "" || !cache.Exists(dir) {
		return none, nil
	}
	c, err := cache.Open(dir)
	if err != nil {
		return none, err
	}
	stored := storeIn(c, m)
	held, err := stored.Load(work.wanted(backends.Identity{}))
	err = errors.Join(err, c.Close())
	// After a prune, the run's revision may have been given to other weights.
	if err != nil || stored.Guarded && !held.Under(m.Canaries) {
		return none, err
	}
	return held, nil
}
