package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/ranking/compare"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func TestAnAgentKnowsAnEditedToolOnlyByItsNewWords(t *testing.T) {
	s := testkit.Suite(20, 1, 1)
	edits := suite.Edits{"t0": {Name: "tame zebra", Description: "Calm a striped horse."}}
	for _, shortlist := range []string{results.ReferenceShortlist, results.SearchShortlist} {
		cfg := engine.Config{
			Suite:    s,
			Out:      t.TempDir(),
			Settings: results.Settings{Orders: 1, Agent: &results.AgentSettings{Shortlist: shortlist}},
		}
		plain := testkit.Must(engine.RunBaseline(t.Context(), cfg, "baseline:oracle"))(t)
		cfg.Settings.Edits, cfg.Out = edits, t.TempDir()
		testkit.Must(engine.RunBaseline(t.Context(), cfg, "baseline:oracle"))(t)
		edited := testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}))(t)
		c, e := testkit.Must(compare.Runs(plain, edited))(t), edited.Run[0].Episodes[0]
		found := slices.ContainsFunc(e.Messages, func(m prompts.ChatMessage) bool {
			return strings.Contains(m.Content, `"tame_zebra"`)
		})
		if !e.Success || len(c.Edited) != 1 || found != (shortlist == results.SearchShortlist) {
			t.Errorf("%s: %+v", shortlist, e)
		}
	}
	for name, success := range map[string]bool{"t0": false, "tame_zebra": true} {
		cfg := engine.Config{Suite: s, Settings: results.Settings{Orders: 1, Edits: edits, Agent: &results.AgentSettings{}}}
		r, _ := play(t, cfg, moves(call(name, "{}")))
		if e := r.Run[0].Episodes[0]; e.Success != success {
			t.Errorf("a call of %s gives %+v", name, e.Calls)
		}
	}
}

func TestASuccessOnlyRunTakesARenamedTool(t *testing.T) {
	cfg := config(t)
	cfg.Settings = results.Settings{SuccessOnly: true, Edits: suite.Edits{"t0": {Name: "first_tool"}}}
	if r := run(t, cfg, on("r", standin.Start(t, standin.Config{Kind: standin.VLLM}))); !r.Summary.Complete {
		t.Error("the run is incomplete")
	}
}
