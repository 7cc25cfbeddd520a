package audit_test

import (
	"slices"
	"testing"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func TestAnAlteredCopyOfATaskIsStillALeak(t *testing.T) {
	all := testkit.Must(shop.Load())(t).Tasks
	train := &suite.Suite{Tasks: all[:50]}
	if found := audit.Against(&suite.Suite{Tasks: all[50:]}, train); len(found) > 0 {
		t.Errorf("in tasks that were written apart: %v", found)
	}
	think := suite.Step{ID: "x", Text: "Think it over.", Tool: suite.NoTool}
	for name, alter := range map[string]func(*suite.Task){
		"a new request and a step with no tool": func(c *suite.Task) { c.Query, c.Plan = "Help.", append(c.Plan, think) },
		"a new request and one more tool":       func(c *suite.Task) { c.Query, c.Plan = "Help.", append(c.Plan, all[99].Plan[0]) },
		"other punctuation and a new plan":      func(c *suite.Task) { c.Query, c.Plan = c.Query+"!!", []suite.Step{think} },
		"one more word and a new plan":          func(c *suite.Task) { c.Query, c.Plan = c.Query+" Thanks.", []suite.Step{think} },
	} {
		copies := slices.Clone(train.Tasks)
		for i := range copies {
			copies[i].Group, copies[i].Plan = "", slices.Clone(copies[i].Plan)
			alter(&copies[i])
		}
		if found := audit.Against(&suite.Suite{Tasks: copies}, train); len(found) != len(copies) {
			t.Errorf("%s: %d of %d are found", name, len(found), len(copies))
		}
	}
}
