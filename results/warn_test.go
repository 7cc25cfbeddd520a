package results_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func TestPositionIsJudgedByWhereTheAnswersLie(t *testing.T) {
	for _, c := range []struct {
		steps, rightFirst, pickedFirst int
		warned                         bool
	}{{7, 5, 6, false}, {7, 1, 4, false}, {7, 1, 7, true}, {200, 30, 110, true}, {200, 150, 160, false}} {
		s, n := testkit.Suite(5, c.steps, 1), 0
		run := testkit.Run(s, 1, func(step *suite.Step, d *results.Decision) {
			right, place := slices.Index(d.Options, results.Name(step.Tool)), 1+n%5
			if n < c.rightFirst {
				place = 0
			}
			d.Options[right], d.Options[place] = d.Options[place], d.Options[right]
			d.Picked = d.Options[place]
			if n < c.pickedFirst {
				d.Picked = d.Options[0]
			}
			n++
		})
		warnings := testkit.Result("m", s, run).Summary.Warnings
		if strings.Contains(fmt.Sprint(warnings), "position") != c.warned {
			t.Errorf("%+v: the warnings are %q", c, warnings)
		}
	}
}

func TestAModelThatWritesNoLabelIsMarkedLikeOneWithNoLabelMass(t *testing.T) {
	for status, marked := range map[results.Status]bool{results.Unanswered: true, results.Answered: false} {
		run := testkit.Run(testkit.Suite(4, 2, 2), 1, func(_ *suite.Step, d *results.Decision) { d.Status = status })
		s := results.Score(results.Manifest{Model: results.Model{Readout: "generate"}}, run)
		if s.LowLabelMass() != marked || strings.Contains(strings.Join(s.Warnings, " "), "wrote no label") != marked {
			t.Errorf("%s: %v", status, s.Warnings)
		}
	}
}
