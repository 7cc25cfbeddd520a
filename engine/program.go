package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/program"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// RunProgram scores an agent that is a program which speaks MCP, under the name in Label. Its episodes are kept only
// in the run folder, and those that are there are not played again. Timeout is that of an episode. It returns as Run does.
func RunProgram(ctx context.Context, cfg Config, command []string) (*results.Result, error) {
	began := time.Now()
	if cfg.Label == "" || len(command) == 0 || cmp.Or(cfg.Out, cfg.OutRoot) == "" {
		return nil, usage.Errorf("a program needs a name and a run folder; write agent --name NAME -- PROGRAM ARG...")
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, usage.Errorf(
			"%w; after --, name the program and then each argument, with no quotes round them all",
			err,
		)
	}
	cfg.Settings.Agent = new(*cmp.Or(cfg.Settings.Agent, new(results.AgentSettings)))
	cfg.Settings.Agent.Program = program.Shown(command)
	posed, err := cfg.workload()
	if err != nil {
		return nil, err
	}
	work, terms := posed.(episodes), cfg.terms(nil)
	m := describe(cfg, backends.Identity{Name: cfg.Label, Backend: results.ProgramBackend, Settings: map[string]string{
		backends.SampledSetting: "true", "command": digest.Of(command...),
	}})
	m.Files = program.Files(command)
	out, err := claimOutput(cfg.Out, cfg.OutRoot, terms.Tell)
	if err == nil {
		err = out.place(m, "")
	}
	if err != nil {
		return nil, err
	}
	defer out.release()
	played, err := playedBefore(out.dir, work, &m)
	if err != nil {
		return nil, err
	}
	p := &player{work: work, command: command, terms: terms, played: played, faults: map[string]error{}}
	if work.left(store.Answers{Readouts: p.played}.Known) > 0 {
		err = p.playInto(ctx, out, cfg, &m)
	} else if len(played) > 0 {
		m.Caveats = append(m.Caveats, "Every episode was in the run folder already. If the program has changed, pass another --out.")
	} else {
		err = out.start(m, cfg.Suite, false)
	}
	if err != nil {
		return nil, err
	}
	found := work.judge(answerer.NewBook(p.played), m)
	found.work.Inferred, found.work.Cached = p.turns, found.work.Cached-p.turns
	found.cause, found.faults = cmp.Or(p.lastFault, context.Cause(ctx)), p.faults
	result := found.score(cfg.Suite, began)
	if err := out.finish(result); err != nil {
		return nil, err
	}
	if err := shortfall(ctx, result, found.cause); err != nil {
		return result, err
	}
	return result, os.RemoveAll(filepath.Join(out.dir, unfinishedDir))
}

// playedBefore returns the replies that the folder has of this run. A finished one does not stand for a program whose files
// have changed since. An unfinished one does, with a caveat, as that is how a crash gets mended.
func playedBefore(dir string, work episodes, m *results.Manifest) (map[string]exchange.Answer, error) {
	played := map[string]exchange.Answer{}
	folder, err := runfolder.Open(dir)
	if err != nil || folder.Manifest.Fingerprint() != m.Fingerprint() {
		return played, nil //nolint:nilerr // what is there is no run of this program, and will be set aside
	}
	changed := slices.DeleteFunc(slices.Sorted(maps.Keys(folder.Manifest.Files)), func(path string) bool {
		return m.Files[path] == "" || m.Files[path] == folder.Manifest.Files[path]
	})
	if len(changed) > 0 && folder.Finished() {
		return played, nil
	}
	// One that was not there at the first start is the program's own output.
	maps.DeleteFunc(m.Files, func(path, _ string) bool { return folder.Manifest.Files[path] == "" })
	turns, err := folder.Turns()
	held, unreadable := cached(work, *m, filepath.Join(dir, unfinishedDir))
	played, m.Caveats = held.Readouts, folder.Manifest.Caveats
	for _, turn := range turns {
		played[turn.Conversation] = exchange.Answer{Reply: &turn.Reply}
	}
	if len(changed) > 0 && len(played) > 0 {
		m.Caveats = append(m.Caveats, fmt.Sprintf("Some episodes were played before %s changed. "+
			"To play all of them with one version, pass another --out.", changed[0]))
	}
	return played, errors.Join(err, unreadable)
}

// playInto keeps each episode in the folder as it ends, so that a kill loses none.
func (p *player) playInto(ctx context.Context, out *output, cfg Config, m *results.Manifest) error {
	if len(p.played) == 0 { // an earlier run's, under the same name
		if err := os.RemoveAll(filepath.Join(out.dir, unfinishedDir)); err != nil {
			return err
		}
	}
	if err := out.start(*m, cfg.Suite, true); err != nil {
		return err
	}
	kept, err := cache.Open(filepath.Join(out.dir, unfinishedDir))
	if err != nil {
		return err
	}
	if err := errors.Join(p.playAll(ctx, storeIn(kept, *m)), kept.Close()); err != nil {
		return err
	}
	for path, sum := range program.Files(p.command) {
		if m.Files[path] != "" { // as it is now, since the program may have written to it
			m.Files[path] = sum
		}
	}
	if p.harmful > 0 {
		m.Caveats = append(m.Caveats, fmt.Sprintf("In %s the program did harm and then crashed or timed out. "+
			"That harm is in no score, since such episodes are played again.", human.Plural(p.harmful, "episode")))
	}
	return out.start(*m, cfg.Suite, true)
}
