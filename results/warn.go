package results

import (
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/results/stats"
)

// ModelWarnings says what is amiss with a model's readout and label mass.
func ModelWarnings(m Model, labelMass *float64) []string {
	var warnings []string
	if m.Generated() {
		warnings = append(warnings, "The generate readout takes the label that the model writes. Its scores are not comparable with those read from probabilities.")
	}
	if labelMass != nil && *labelMass < 0.1 {
		warnings = append(warnings, fmt.Sprintf("Only %.1f%% of the model's probability falls on the labels, so it is not answering in this format. "+
			"Check the chat template and thinking mode with `slate-infer prompt`, or try another --profile.", 100**labelMass))
	}
	return warnings
}

// warn adds what a reader must know before trusting the scores.
func (s *Summary) warn(run Run) {
	if s.Model.Baseline {
		return
	}
	warnf := func(format string, args ...any) { s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...)) }
	s.Warnings = append(s.Warnings, ModelWarnings(s.Model, s.LabelMass)...)
	if s.LowerBound {
		warnf("Some steps are unanswered because the server reported no label, so the scores are lower bounds. llama-server and vLLM report every label.")
	}
	picks := map[int]float64{}
	var answered, chance float64
	for _, d := range run.Each {
		if d.Status == Answered {
			picks[slices.Index(d.Options, d.Picked)]++
			answered++
			chance += 1 / float64(len(d.Options))
		}
	}
	for place, n := range picks {
		if n > answered/2 && answered >= 5 && stats.Wilson(n/answered, answered).Low > chance/answered+0.05 {
			warnf("One label, that of option %d, takes %.0f%% of the picks, so the model follows position more than meaning.", place+1, 100*n/answered)
		}
	}
}
