package engine_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// config is a run of 36 decisions.
func config(t *testing.T) engine.Config {
	return engine.Config{Suite: testkit.Suite(30, 4, 3), Cache: testkit.Cache(t), Out: filepath.Join(t.TempDir(), "run")}
}

func runIn(ctx context.Context, cfg engine.Config, spec source.Spec) (*results.Result, error) {
	model, err := source.New(spec, cfg.Cache)
	if err != nil {
		return nil, err
	}
	defer model.Close()
	return engine.Run(ctx, cfg, model)
}

func run(t *testing.T, cfg engine.Config, spec source.Spec) *results.Result {
	t.Helper()
	return testkit.Must(runIn(t.Context(), cfg, spec))(t)
}

func on(revision string, servers ...*standin.Server) source.Spec {
	spec := source.Spec{Model: standin.Model, Revision: revision, Backend: "openai"}
	for _, server := range servers {
		spec.URLs = append(spec.URLs, server.URL)
	}
	switch servers[0].Kind {
	case standin.LlamaCpp:
		spec.Backend = "llamacpp"
	case standin.Ollama, standin.SystemOne:
		spec.Backend = string(servers[0].Kind)
	}
	return spec
}

// decisions leaves out the label mass, which llama.cpp measures on a sample.
func decisions(r *results.Result) []results.Decision {
	var all []results.Decision
	for _, d := range r.Run.Each {
		all = append(all, *d)
		all[len(all)-1].Mass = nil
	}
	return all
}

func wantWork(t *testing.T, r *results.Result, inferred, cached int) {
	t.Helper()
	if work := r.Summary.Work; work.Inferred != inferred || work.Cached != cached {
		t.Errorf("the work is %+v, want %d inferred and %d cached", work, inferred, cached)
	}
}

func wantRefusal(t *testing.T, err error, text string) {
	t.Helper()
	if !usage.Is(err) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want a refusal with %q", err, text)
	}
}

func TestEachQuestionIsAskedOnce(t *testing.T) {
	server, cfg := standin.Start(t, standin.Config{Kind: standin.LlamaCpp}), config(t)
	cfg.Settings.Limit = 2
	first := run(t, cfg, on("r1", server))
	wantWork(t, first, 18, 0)
	if work := first.Summary.Work; work.Requests != 18 || work.Requests+work.Probes != len(server.Prompts()) || work.Probes > 14 {
		t.Errorf("the server ran %d prompts for %+v", len(server.Prompts()), work)
	}
	cfg.Settings.Limit, cfg.Concurrency, cfg.Suite.Name = 0, 1, "renamed"
	wantWork(t, run(t, cfg, on("r1", standin.Start(t, server.Config))), 18, 18)
	wantWork(t, run(t, cfg, on("r2", server)), 36, 0)
	if aside, _ := filepath.Glob(filepath.Join(cfg.Out, "replaced-*", "decisions.jsonl")); len(aside) != 2 {
		t.Errorf("the earlier runs in the folder are now %v", aside)
	}
}

func TestRescoreNeedsOnlyTheFolder(t *testing.T) {
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.Hosted, standin.SystemOne} {
		cfg := config(t)
		ran := run(t, cfg, on("", standin.Start(t, standin.Config{Kind: kind})))
		copied := filepath.Join(t.TempDir(), "copy")
		testkit.Check(t, os.CopyFS(copied, os.DirFS(cfg.Out)))
		again := testkit.Must(engine.Rescore(t.Context(), copied, engine.RescoreConfig{}))(t)
		again.Summary.Work, again.Summary.Folder = ran.Summary.Work, ran.Summary.Folder
		if diff := cmp.Diff(ran.Summary, again.Summary) + cmp.Diff(decisions(ran), decisions(again)); diff != "" {
			t.Errorf("%s: %s", kind, diff)
		}
	}
}

func TestRescoreOnAnEditedSuite(t *testing.T) {
	server, cfg := standin.Start(t, standin.Config{Kind: standin.VLLM}), config(t)
	run(t, cfg, on("r1", server))
	edited := testkit.Suite(30, 4, 3)
	for _, step := range edited.Tasks[0].Substeps() {
		for _, tool := range edited.Tools {
			step.Also = append(step.Also, tool.Name)
		}
	}
	lenient := testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{Suite: edited}))(t)
	if lenient.Summary.StepAccuracy.Value < 0.2 {
		t.Errorf("accepting every tool in a task gave %+v", lenient.Summary.StepAccuracy)
	}

	edited.Tasks[2].Plan[1].Output = []byte(`"new"`)
	partial, err := engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{Suite: edited, CacheDir: cfg.Cache.Dir()})
	want := []results.Gap{{Task: "task2", Step: "3", Orders: []int{0, 1, 2}}}
	if !errors.As(err, new(*engine.IncompleteError)) || !cmp.Equal(partial.Summary.Missing, want) {
		t.Fatalf("got %v and %+v", err, partial.Summary.Missing)
	}
	wantWork(t, run(t, engine.Config{Suite: edited, Cache: cfg.Cache}, on("r1", server)), 3, 33)
	wantWork(t, testkit.Must(engine.Rescore(t.Context(), cfg.Out,
		engine.RescoreConfig{Suite: edited, CacheDir: cfg.Cache.Dir()}))(t), 0, 36)
}

// interrupt runs until the server has read so many prompts.
func interrupt(t *testing.T, cfg engine.Config, revision string, after int,
	then func(*standin.Server, context.CancelFunc)) (*standin.Server, *results.Result, error) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var server *standin.Server
	ready := make(chan struct{})
	server = standin.Start(t, standin.Config{Kind: standin.LlamaCpp, Slots: 1, Adjust: func(string, []float64) {
		<-ready
		if len(server.Prompts()) == after {
			then(server, cancel)
		}
	}})
	close(ready)
	result, err := runIn(ctx, cfg, on(revision, server))
	return server, result, err
}

func TestAnUnpinnedRunResumesOnlyItself(t *testing.T) {
	for swapped := range uint64(2) {
		cfg := config(t)
		server, stopped, err := interrupt(t, cfg, "", 20, func(_ *standin.Server, cancel context.CancelFunc) { cancel() })
		if !errors.Is(err, context.Canceled) || stopped.Summary.Complete || stopped.Summary.Work.Inferred < 10 {
			t.Fatalf("got %v and %+v", err, stopped)
		}
		server.Weights.Store(swapped)
		kept := stopped.Summary.Work.Inferred * int(1-swapped)
		finished := run(t, cfg, on("", server))
		wantWork(t, finished, 36-kept, kept)
		wantWork(t, run(t, cfg, on("", server)), 36, 0)
		models := testkit.Must(engine.CachedModels(cfg.Cache))(t)
		if len(models) > 0 || !strings.Contains(fmt.Sprint(finished.Summary.Warnings), "--revision") {
			t.Errorf("the cache holds %v, and the warnings are %q", models, finished.Summary.Warnings)
		}
	}
}

func TestCanariesCatchSwappedWeights(t *testing.T) {
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM, standin.Hosted, standin.SystemOne} {
		server, cfg := standin.Start(t, standin.Config{Kind: kind}), config(t)
		run(t, cfg, on("r1", server))
		server.Weights.Store(1)
		_, err := runIn(t.Context(), cfg, on("r1", server))
		wantRefusal(t, err, `stored as revision "r1"`)
		_, err = runIn(t.Context(), cfg, on("r2", server, standin.Start(t, server.Config)))
		wantRefusal(t, err, "server 2 does not hold")
	}
}

func TestWeightsSwappedInMidRunLeaveNothing(t *testing.T) {
	cfg := config(t)
	server, _, err := interrupt(t, cfg, "r1", 20, func(s *standin.Server, _ context.CancelFunc) { s.Weights.Store(1) })
	if !strings.Contains(fmt.Sprint(err), "changed during the run") {
		t.Fatalf("got %v", err)
	}
	server.Weights.Store(0)
	wantWork(t, run(t, cfg, on("r1", server)), 36, 0)
}

func TestALongPromptIsRefusedBeforeAnyDecision(t *testing.T) {
	for kind, probes := range map[standin.Kind]bool{standin.LlamaCpp: false, standin.VLLM: true, standin.Hosted: true,
		standin.Ollama: true} {
		server, cfg := standin.Start(t, standin.Config{Kind: kind, Context: 1000}), config(t)
		cfg.Suite.Tasks[3].Query = strings.Repeat("long ", 150)
		_, err := runIn(t.Context(), cfg, on("", server))
		wantRefusal(t, err, `task "task3"`)
		if prompts := server.Prompts(); strings.Contains(fmt.Sprint(prompts), "Case") || !probes && len(prompts) > 0 {
			t.Errorf("%s ran %d prompts", kind, len(prompts))
		}
	}
}

func TestPartialReadouts(t *testing.T) {
	// In the first task no label is in the top 20, and in the second the model stops at once.
	adjust := func(prompt string, logits []float64) {
		if strings.Contains(prompt, "Case 0") {
			for id := 100; id < 130; id++ {
				logits[id] += 20
			}
		} else if strings.Contains(prompt, "Case 1") {
			logits[standin.EndOfTurn] = 20
		}
	}
	for kind, unanswered := range map[standin.Kind]float64{standin.Ollama: 0.5, standin.Hosted: 0, standin.OldVLLM: 0} {
		server, cfg := standin.Start(t, standin.Config{Kind: kind, Adjust: adjust}), config(t)
		spec := on("", server)
		if kind != standin.Ollama {
			spec.Revision = "r1"
		}
		s := run(t, cfg, spec).Summary
		if s.Errors.Unanswered != unanswered || s.LowerBound != (unanswered > 0) || s.Partial != 36 {
			t.Errorf("%s gives %+v in %+v", kind, s.Errors, s)
		}
		wantWork(t, run(t, cfg, spec), 0, 36)
	}
}

func TestGenerateIsAskedForAndMarked(t *testing.T) {
	server, cfg := standin.Start(t, standin.Config{Kind: standin.NoLogprobs}), config(t)
	spec := on("r1", server)
	_, err := runIn(t.Context(), cfg, spec)
	wantRefusal(t, err, "--readout generate")
	spec.Readout = "generate"
	s := run(t, cfg, spec).Summary
	if !s.Model.Generated() || s.LabelMass != nil || s.Errors.Unanswered > 0.9 ||
		!strings.Contains(fmt.Sprint(s.Warnings), "not comparable") {
		t.Errorf("got %+v", s)
	}
}

func TestBaselines(t *testing.T) {
	cfg := engine.Config{Suite: testkit.Suite(3, 100, 5)}
	cfg.Suite.Tasks[0].Plan[1].Tool = suite.NoTool
	for name, want := range map[string][2]float64{"baseline:oracle": {1, 1}, "baseline:random": {0.22, 0.28}} {
		s := testkit.Must(engine.RunBaseline(t.Context(), cfg, name))(t).Summary
		if s.StepAccuracy.Value < want[0] || s.StepAccuracy.Value > want[1] || !s.Model.Baseline {
			t.Errorf("%s scores %+v", name, s.StepAccuracy)
		}
	}
	_, err := engine.RunBaseline(t.Context(), cfg, "baseline:best")
	wantRefusal(t, err, "baseline:bm25")
}
