// Package baseline has the pickers that stand in for a model, to show what a
// score means. Unlike a Backend, they see the step itself.
package baseline

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/seeded"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// Prefix opens the name of every baseline.
const Prefix = "baseline:"

// A Picker answers a Question about a substep.
type Picker func(*suite.Task, *suite.Step, prompts.Question) backends.Readout

// Is reports whether a model's name is meant as a baseline's.
func Is(name string) bool { return strings.HasPrefix(name, Prefix) }

// New returns the named baseline for a suite.
func New(name string, s *suite.Suite) (Picker, error) {
	switch name {
	case Prefix + "bm25":
		library := suite.NewLibrary(s.Tools)
		return func(t *suite.Task, step *suite.Step, q prompts.Question) backends.Readout {
			return softmax(library.Scores(t, step, q.Names()))
		}, nil
	case Prefix + "random":
		return func(_ *suite.Task, _ *suite.Step, q prompts.Question) backends.Readout {
			// Nearly flat, so that its probabilities are as honest as its picks.
			scores := make([]float64, len(q.Options))
			scores[seeded.New("random", q.Digest()).Below(len(scores))] = 0.001
			return softmax(scores)
		}, nil
	case Prefix + "oracle":
		return func(_ *suite.Task, step *suite.Step, q prompts.Question) backends.Readout {
			scores := make([]float64, len(q.Options))
			if right := slices.Index(q.Names(), step.Tool); right >= 0 { // a selector asks about some options only
				scores[right] = 30
			}
			return softmax(scores)
		}, nil
	}
	return nil, usage.Errorf("there is no %s; use baseline:bm25, baseline:random or baseline:oracle", name)
}

func softmax(scores []float64) backends.Readout {
	readout, total := backends.Readout{Renormalised: true}, floats.LogSumExp(scores)
	for _, score := range scores {
		readout.Logprobs = append(readout.Logprobs, new(math.Round((score-total)*1e7)/1e7))
	}
	return readout
}
