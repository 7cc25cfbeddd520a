package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// With 31 options, this asks 4 groups and then a final in two orders.
const groups = "groups:size=8,keep=2"

// selecting is a run of 12 decisions.
func selecting(t *testing.T, selector string) engine.Config {
	cfg := config(t)
	cfg.Settings.Selector, cfg.Settings.Orders = selector, 1
	return cfg
}

func TestNarrowAfterPlainPaysOnlyForItsSecondRoundAndASecondRunForNothing(t *testing.T) {
	kinds := []standin.Kind{
		standin.LlamaCpp,
		standin.VLLM,
		standin.SGLang,
		standin.Hosted,
		standin.Ollama,
		standin.SystemOne,
	}
	for _, kind := range kinds {
		cfg, model := selecting(t, "plain"), on("r1", sound(t, kind, 0))
		if kind == standin.Ollama { // which names its own
			model.Revision = ""
		}
		plain := run(t, cfg, model)
		cfg.Settings.Selector = "narrow"
		narrow := run(t, cfg, model)
		wantWork(t, narrow, 24, 12)
		for i, d := range decisions(narrow) {
			if diff := cmp.Diff(decisions(plain)[i].Logprobs, d.Rounds[0][0].Readout.Logprobs); diff != "" ||
				len(d.Rounds) != 2 {
				t.Fatalf("%s: %d rounds, of which the first is not plain's: %s", kind, len(d.Rounds), diff)
			}
		}
		again := run(t, cfg, model)
		wantWork(t, again, 0, 36)
		if diff := cmp.Diff(decisions(narrow), decisions(again)) + cmp.Diff(narrow.Summary.Work.PerStep, again.Summary.Work.PerStep); diff != "" {
			t.Errorf("%s: %s", kind, diff)
		}
		if s := narrow.Summary; s.Model.Selector != "narrow" || s.LogLoss != nil || s.Unfit != "" ||
			s.Work.PerStep.Questions != 3 {
			t.Errorf("%s: %+v", kind, s)
		}
	}
}

func TestARunThatIsStoppedAtAnyQuestionResumesToTheSamePicks(t *testing.T) {
	small := func() engine.Config {
		cfg := selecting(t, groups)
		cfg.Settings.Limit = 1
		return cfg
	}
	server := sound(t, standin.LlamaCpp, 0)
	whole := run(t, small(), on("r1", server))
	wantWork(t, whole, 18, 0)
	betweenRounds := 0
	for after := len(server.Prompts()) / 3; after < len(server.Prompts())-6; after += 2 {
		cfg := small()
		server, stopped, err := interrupt(
			t,
			cfg,
			"r1",
			after,
			func(_ *standin.Server, cancel context.CancelFunc) { cancel() },
		)
		if stopped == nil || err == nil {
			continue
		}
		if slices.ContainsFunc(decisions(stopped), func(d results.Decision) bool { return d.Missing && d.Rounds != nil }) {
			betweenRounds++
			if _, err := engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}); !isIncomplete(err) {
				t.Errorf("after %d prompts, its rescore gives %v", after, err)
			}
		}
		finished := run(t, cfg, on("r1", server))
		wantWork(t, finished, 18-stopped.Summary.Work.Inferred, stopped.Summary.Work.Inferred)
		if diff := cmp.Diff(picks(whole), picks(finished)); diff != "" {
			t.Errorf("after %d prompts: %s", after, diff)
		}
	}
	if betweenRounds < 2 {
		t.Errorf("only %d runs stopped inside a decision", betweenRounds)
	}
}

// picks has each decision's questions and pick.
func picks(r *results.Result) (all []string) {
	for _, d := range r.Run.Each {
		text := string(d.Picked)
		for _, a := range d.Asked() {
			text += " " + a.Question
		}
		all = append(all, text)
	}
	return all
}

// All tools are offered at a task's only step, so suites that differ in the right one have the same first question.
func TestNoQuestionOrPickDependsOnWhichOptionIsRight(t *testing.T) {
	rng, server := rand.New(rand.NewPCG(7, 7)), sound(t, standin.SystemOne, 0)
	for round := range 12 {
		cfg := engine.Config{Cache: testkit.Cache(t), Settings: results.Settings{Orders: 2, Seed: int64(round)}}
		cfg.Settings.Selector = []string{"plain", "narrow", "groups", "narrow:keep=3,sure=0.1", "groups:size=4,keep=1"}[round%5]
		tools := 5 + rng.IntN(40)
		var want []string
		for try := range 4 {
			cfg.Suite = testkit.Suite(tools, 3, 1)
			for i := range cfg.Suite.Tasks {
				cfg.Suite.Tasks[i].Plan[0].Tool = fmt.Sprint("t", rng.IntN(tools))
			}
			result := run(t, cfg, on("r1", server))
			if try == 0 {
				want = picks(result)
			} else if diff := cmp.Diff(want, picks(result)); diff != "" || result.Summary.Work.Inferred > 0 {
				t.Fatalf("%s inferred %d more with other references: %s", cfg.Settings.Selector, result.Summary.Work.Inferred, diff)
			}
		}
	}
}

func TestTheRunFolderAloneRescoresASelectorAndShowsAnAlteredRound(t *testing.T) {
	cfg := selecting(t, groups)
	made := run(t, cfg, on("r1", sound(t, standin.VLLM, 0)))
	copied := filepath.Join(t.TempDir(), "copy")
	again := testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{Out: copied}))(t)
	wantWork(t, again, 0, 72)
	if cost := again.Summary.Work.PerStep; cost.Computed == nil || !cmp.Equal(cost, made.Summary.Work.PerStep) {
		t.Errorf("a step cost %s, and now %s", made.Summary.Work.PerStep, cost)
	}
	if testkit.ReadFile(t, cfg.Out+"/decisions.jsonl") != testkit.ReadFile(t, copied+"/decisions.jsonl") {
		t.Error("its decisions changed")
	}
	testkit.Edit(t, copied+"/decisions.jsonl", `"readout":{"logprobs":[-`, `"readout":{"logprobs":[-1`)
	_, err := engine.Rescore(t.Context(), copied, engine.RescoreConfig{})
	wantRefusal(t, err, "checksum")
	testkit.Check(t, os.Remove(cfg.Out+"/decisions.jsonl"))
	fromCache := testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{CacheDir: cfg.Cache.Dir()}))(t)
	if diff := cmp.Diff(decisions(made), decisions(fromCache)); diff != "" {
		t.Error(diff)
	}
}

func TestSuccessOnlyStopsATaskAtASelectorsFirstWrongPick(t *testing.T) {
	cfg, model := selecting(t, groups), on("r1", sound(t, standin.VLLM, 0))
	cfg.Settings.SuccessOnly = true
	short := run(t, cfg, model)
	cfg.Settings.SuccessOnly = false
	full := run(t, cfg, model)
	asked := short.Summary.Work.Inferred
	if wantWork(t, full, 72-asked, asked); asked%6 != 0 || asked > 36 ||
		short.Summary.TaskSuccess.Value != full.Summary.TaskSuccess.Value {
		t.Errorf("it asked %d questions, and has %+v", asked, short.Summary.TaskSuccess)
	}
}

func TestGroupsNeedOnlyRoomForAGroup(t *testing.T) {
	cfg := selecting(t, "narrow")
	model := on("r1", standin.Start(t, standin.Config{Kind: standin.LlamaCpp, Context: 560}))
	_, err := runIn(t.Context(), cfg, model)
	wantRefusal(t, err, "larger context")
	cfg.Settings.Selector = groups
	wantWork(t, run(t, cfg, model), 72, 0)
}

func TestASelectorIsRefusedWhereItHasNothingToGoBy(t *testing.T) {
	model := on("r1", sound(t, standin.NoLogprobs, 0))
	model.Readout = "generate"
	_, err := runIn(t.Context(), selecting(t, "narrow"), model)
	wantRefusal(t, err, "needs probabilities")
	cfg := agentConfig(t, 1, 1, results.AgentSettings{})
	cfg.Settings.Selector = "narrow"
	wantRefusal(t, cfg.Check(), "an agent picks its tools by itself")
}

func TestAPickerEndsOnceItsServerHasOtherWeights(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		model := new(reloaded)
		picker := testkit.Must(engine.OpenPicker(t.Context(), engine.Config{}, backends.Replicas{model}, 0))(t)
		defer picker.Close()
		q := testkit.Must(engine.Question(engine.Config{Suite: testkit.Suite(30, 1, 1)}, "task0", "1", 0))(t)
		for range 50 {
			testkit.Must(picker.Pick(t.Context(), q))(t)
		}
		if err := picker.Watch(t.Context()); !errors.Is(err, engine.ErrWeightsChanged) {
			t.Errorf("got %v", err)
		}
		if _, err := picker.Pick(t.Context(), q); err == nil || picker.Down() == nil {
			t.Error("it still answers")
		}
	})
}
