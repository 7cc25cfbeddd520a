package bench

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// A search counts the steps at which each setting keeps the right option.
type search struct {
	*testing.B
	picker *engine.Picker
	counts map[string]int
}

// BenchmarkSelectorSearch tries settings on tasks that --sample 10 leaves out. To try many for little, it asks only
// the group that holds the right option, and a final of that option and its look-alikes.
func BenchmarkSelectorSearch(b *testing.B) {
	model := testkit.Must(source.New(source.Spec{
		Model: "hf:HuggingFaceTB/SmolLM3-3B", Backend: "transformers", ServerBin: os.Getenv("SLATE_TEST_TORCH"),
	}, testkit.Cache(b)))(b)
	defer model.Close()
	s := search{b, testkit.Must(engine.OpenPicker(b.Context(), engine.Config{}, model, 4096))(b), map[string]int{}}
	defer s.picker.Close()
	library := testkit.Must(shop.Load())(b)
	all, lookAlikes := prompts.NewBuilder(library, suite.DefaultOptions, 0), prompts.NewBuilder(library, 8, 0)
	for _, task := range suite.Draw(testkit.Must(results.Settings{}.Choose(library))(b), 0)[10:13] {
		wide, few := all.Questions(task, 1), lookAlikes.Questions(task, 1)
		for i, step := range task.Substeps() {
			s.counts["steps"]++
			for _, size := range []int{5, 8, 13} {
				s.group(wide[i][0], step, size)
			}
			s.final(few[i][0], step)
		}
	}
	for _, what := range slices.Sorted(maps.Keys(s.counts)) {
		row(what, float64(s.counts[what]), "")
	}
}

func (s search) count(yes bool, format string, args ...any) {
	if what := fmt.Sprintf(format, args...); yes {
		s.counts[what]++
	}
}

// ask returns the probabilities of a Question's options, and logs them.
func (s search) ask(q prompts.Question, step *suite.Step) []float64 {
	shares := selector.Shares(testkit.Must(s.picker.Pick(s.Context(), q))(s))
	fmt.Printf("   step %s, right %d: %.4f\n", step.ID, slices.Index(q.Names(), step.Tool), shares)
	return shares
}

func (s search) group(q prompts.Question, step *suite.Step, size int) {
	groups, _ := selector.Heats{Size: size, Keep: 1}.Next(len(q.Options), nil)
	right := slices.Index(q.Names(), step.Tool)
	places := groups[slices.IndexFunc(groups, func(g selector.Question) bool { return slices.Contains(g, right) })]
	shares := s.ask(q.With(places), step)
	own := shares[slices.Index(places, right)]
	ahead := floats.Count(func(p float64) bool { return p > own }, shares)
	for keep := 1; keep <= min(3, size/2); keep++ {
		s.count(ahead < keep, "size %2d, keep %d: goes on", size, keep)
	}
	for _, sure := range []float64{0.5, 0.9} {
		s.count(ahead == 0 || ahead == 1 && floats.Max(shares) < sure, "size %2d, keep 2, sure %g: goes on", size, sure)
	}
}

func (s search) final(q prompts.Question, step *suite.Step) {
	places := selector.All(len(q.Options))
	slices.Reverse(places)
	forward, backward := s.ask(q, step), s.ask(q.With(places), step)
	slices.Reverse(backward)
	right := func(scores []float64) bool { return step.Accepts(q.Options[floats.MaxIdx(scores)].Name) }
	mean := right(floats.AddTo(slices.Clone(forward), forward, backward))
	s.count(right(forward), "final, first order alone: right")
	s.count(right(backward), "final, second order alone: right")
	s.count(mean, "final, mean of the probabilities: right")
	s.count(right(floats.MulTo(slices.Clone(forward), forward, backward)), "final, their product: right")
}
