package results

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// ModelWarnings says what is amiss with a model's readout and label mass.
func ModelWarnings(m Model, labelMass *float64) []string {
	var warnings []string
	if m.Generated() {
		warnings = append(warnings, "The generate readout takes the label that the model writes. "+
			"Its scores are not comparable with those read from probabilities.")
	}
	if labelMass != nil && *labelMass < lowMass {
		warnings = append(warnings, fmt.Sprintf("Only %.1f%% of the model's probability falls on the labels, "+
			"so it is not answering in this format. "+
			"Check the chat template and thinking mode with `slate-infer prompt`, or try another --profile.", 100**labelMass))
	}
	return warnings
}

// warn adds what a reader must know before trusting the scores.
func (s *Summary) warn(run Run) {
	if s.Model.Baseline {
		return
	}
	s.Warnings = append(s.Warnings, ModelWarnings(s.Model, s.LabelMass)...)
	if s.writesNoLabels() {
		s.warnf("The model wrote no label at %.0f%% of the steps, so it is not answering in this format. "+
			"Try another --profile.", 100*s.Errors.Unanswered)
	}
	if s.LowerBound {
		s.warnf("Some steps are unanswered because the server reported no label, so the scores are lower bounds. " +
			"llama-server and vLLM report every label.")
	}
	if place, share, biased := favouredPlace(run); biased {
		s.warnf("One label, that of option %d, takes %.0f%% of the picks, so the model follows position more than meaning.",
			place+1, 100*share)
	}
}

func (s *Summary) warnf(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// favouredPlace returns the place that takes most of the picks, if it takes far
// more than either chance or the right answers that lie there would give it.
func favouredPlace(run Run) (place int, share float64, biased bool) {
	picks, rights := map[int]float64{}, map[int]float64{}
	var answered, chance float64
	for step, d := range run.Each {
		if d.Status != Answered {
			continue
		}
		picks[slices.Index(d.Options, d.Picked)]++
		answered, chance = answered+1, chance+1/float64(len(d.Options))
		for i, name := range d.Options {
			if step.Accepts(string(name)) {
				rights[i]++
			}
		}
	}
	for place, n := range picks {
		expected := max(chance, rights[place]) / answered
		if n <= answered/2 || n/answered < expected+0.1 {
			continue
		}
		// Any of the places could have been the one.
		luck := distuv.Binomial{N: answered, P: expected}.Survival(n-1) * answered / chance
		return place, n / answered, luck < 0.05
	}
	return 0, 0, false
}

// lowMass is the label mass under which a model is not answering in the format.
const lowMass = 0.1

// LowLabelMass reports whether so little probability fell on the labels that the
// scores say little about the model. Of one that writes its answer, that is the share of steps at which it wrote a label.
func (s *Summary) LowLabelMass() bool {
	return s.LabelMass != nil && *s.LabelMass < lowMass || s.writesNoLabels()
}

func (s *Summary) writesNoLabels() bool {
	return s.Model.Generated() && s.Errors != nil && 1-s.Errors.Unanswered < lowMass
}
