package engine_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// A simulated model knows the answers, and gets a chosen set of Questions wrong.
type simulated struct {
	revision string
	answers  map[string]int
	wrong    map[string]bool
}

func answerKey(s *suite.Suite) (digests []string, answers map[string]int) {
	answers = map[string]int{}
	builder := prompts.NewBuilder(s, suite.DefaultOptions, 0)
	for i := range s.Tasks {
		steps := s.Tasks[i].Substeps()
		for j, orders := range builder.Questions(&s.Tasks[i], engine.DefaultOrders) {
			for _, q := range orders {
				digests = append(digests, q.Digest())
				answers[digests[len(digests)-1]] = slices.Index(q.Names(), steps[j].Tool)
			}
		}
	}
	return digests, answers
}

func (m simulated) Identify(context.Context) (backends.Identity, error) {
	return backends.Identity{Name: m.revision, Revision: m.revision, Lanes: 8}, nil
}

func (m simulated) Read(_ context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	digest := q.Digest()
	pick := m.answers[digest]
	if m.wrong[digest] {
		pick = (pick + 1) % len(q.Options)
	}
	readout := backends.Readout{Logprobs: make([]*float64, len(q.Options))}
	readout.Logprobs[pick] = new(-0.1)
	return readout, nil
}

// revisions returns two models that are right 75% of the time, and share 90% of their mistakes.
func revisions(rng *rand.Rand, digests []string, answers map[string]int) (earlier, later simulated) {
	earlier, later = simulated{"earlier", answers, map[string]bool{}}, simulated{"later", answers, map[string]bool{}}
	for _, digest := range digests {
		later.wrong[digest] = rng.Float64() < 0.25
		if later.wrong[digest] {
			earlier.wrong[digest] = rng.Float64() < 0.9
		} else {
			earlier.wrong[digest] = rng.Float64() < 0.1/3
		}
	}
	return earlier, later
}

func TestSuccessOnlyEqualsTheFullRun(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 25 {
		s := testkit.Suite(6, 6, 1+rng.IntN(6))
		for _, task := range s.Tasks {
			for j := 1; j < len(task.Plan); j++ {
				task.Plan[j].Needs = []string{fmt.Sprint(1 + rng.IntN(j))}[:rng.IntN(2)]
				if rng.IntN(4) == 0 {
					task.Plan[j].Tool = suite.NoTool
				}
			}
		}
		s.Tasks[0].Outcomes = []string{"1"}
		digests, answers := answerKey(s)
		_, model := revisions(rng, digests, answers)
		cfg := engine.Config{Suite: s, Cache: testkit.Cache(t), Out: t.TempDir()}
		cfg.Settings.SuccessOnly = true
		quick := testkit.Must(engine.Run(t.Context(), cfg, backends.Replicas{model}))(t)
		again := testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}))(t)
		cfg.Settings.SuccessOnly = false
		full := testkit.Must(engine.Run(t.Context(), cfg, backends.Replicas{model}))(t)
		want := full.Summary.TaskSuccess
		diff := cmp.Diff(want, quick.Summary.TaskSuccess) + cmp.Diff(want, again.Summary.TaskSuccess)
		if diff != "" || quick.Summary.StepAccuracy != nil {
			t.Fatal(diff, quick.Summary.StepAccuracy)
		}
		wantWork(t, full, quick.Summary.Work.Skipped, quick.Summary.Work.Inferred)
	}
}

// askedShares returns the mean share of shop's Questions that --success-only
// asks, with an empty cache and with an earlier revision in it.
func askedShares(tb testing.TB, seeds int) (cold, advised float64) {
	s := testkit.Must(loadShop())(tb)
	digests, answers := answerKey(s)
	for seed := range seeds {
		earlier, later := revisions(rand.New(rand.NewPCG(uint64(seed), 5)), digests, answers)
		share := func(cfg engine.Config) float64 {
			cfg.Settings.SuccessOnly = true
			work := testkit.Must(engine.Run(tb.Context(), cfg, backends.Replicas{later}))(tb).Summary.Work
			return float64(work.Requests) / float64(len(digests)*seeds)
		}
		cfg := engine.Config{Suite: s}
		cold += share(cfg)
		cfg.Cache = testkit.Cache(tb)
		testkit.Must(engine.Run(tb.Context(), cfg, backends.Replicas{earlier}))(tb)
		advised += share(cfg)
	}
	if cold > 0.4 || advised > 0.2 {
		tb.Errorf("it asks %.3f of the questions with an empty cache, and %.3f with an earlier revision", cold, advised)
	}
	return cold, advised
}

func TestSuccessOnlyAsksFewQuestions(t *testing.T) {
	t.Parallel()
	askedShares(t, 1)
}

func BenchmarkSuccessOnlyShares(b *testing.B) {
	cold, advised := askedShares(b, 20)
	b.ReportMetric(cold, "asked-cold")
	b.ReportMetric(advised, "asked-advised")
}
