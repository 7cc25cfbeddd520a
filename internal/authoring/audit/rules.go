package audit

import (
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/suite"
)

// A Rule picks among a step's tools without understanding the step. A fair
// suite keeps every one near chance.
type Rule struct {
	Name     string  `json:"name"`
	Accuracy float64 `json:"accuracy"` // over tool steps; a tie shares the credit
}

// A view is what the rules see of one step.
type view struct {
	*auditor
	task    *suite.Task
	earlier []*suite.Step
	step    *suite.Step
	tools   []string // sorted by name
}

// Each feature gives two rules: take its highest tool, and take its lowest. An
// empty name leaves that rule out.
var features = []struct {
	highest, lowest string
	measure         func(view) []float64
}{
	{"last position", "first position", func(v view) []float64 {
		order := suite.Order(append(slices.Clone(v.tools), suite.NoTool), 0, v.task.ID, v.step.ID, 0)
		return v.each(func(name string) int { return slices.Index(order, name) })
	}},
	{"last by name", "first by name", func(v view) []float64 {
		return v.each(func(name string) int { return slices.Index(v.tools, name) })
	}},
	{"longest description", "shortest description", func(v view) []float64 {
		return v.each(func(name string) int { return len(v.library.Description(name)) })
	}},
	{"longest name", "shortest name", func(v view) []float64 {
		return v.each(func(name string) int { return len(name) })
	}},
	{"most words in the name", "fewest words in the name", func(v view) []float64 {
		return v.each(func(name string) int { return len(v.words[name].name) })
	}},
	{"commonest first word", "rarest first word", func(v view) []float64 {
		counts := map[string]int{}
		for _, name := range v.tools {
			counts[firstWord(name)]++
		}
		return v.each(func(name string) int { return counts[firstWord(name)] })
	}},
	{"most like the others", "least like the others", func(v view) []float64 {
		return v.likeness(func(x, y *toolWords) float64 { return x.all.Jaccard(y.all) })
	}},
	{"most like the others in rare words", "least like the others in rare words", func(v view) []float64 {
		return v.likeness(func(x, y *toolWords) float64 { return v.rarity.dot(x, y) / (x.norm * y.norm) })
	}},
	{"name most like the others", "name least like the others", func(v view) []float64 {
		return v.likeness(func(x, y *toolWords) float64 { return x.name.Jaccard(y.name) })
	}},
	{"", "lowest BM25 score", func(v view) []float64 { return v.library.Scores(v.task, v.step, v.tools) }},
	{"used in an earlier step", "", func(v view) []float64 {
		return v.each(func(name string) int {
			return min(0, slices.IndexFunc(v.earlier, func(s *suite.Step) bool { return s.Tool == name }))
		})
	}},
}

func (v view) each(measure func(name string) int) []float64 {
	values := make([]float64, len(v.tools))
	for i, name := range v.tools {
		values[i] = float64(measure(name))
	}
	return values
}

func (v view) likeness(between func(x, y *toolWords) float64) []float64 {
	sums := make([]float64, len(v.tools))
	words := make([]*toolWords, len(v.tools))
	for i, name := range v.tools {
		words[i] = v.words[name]
		for j, y := range words[:i] {
			overlap := between(words[i], y)
			sums[i] += overlap
			sums[j] += overlap
		}
	}
	return sums
}

func firstWord(name string) string {
	if words := bm25.Words(name); len(words) > 0 {
		return words[0]
	}
	return name
}

// credit is the chance of a right pick among the tools whose value is target.
func (v view) credit(values []float64, target float64) float64 {
	var tied, right float64
	for i, value := range values {
		if math.Abs(value-target) < 1e-9 {
			tied++
			if v.step.Accepts(v.tools[i]) {
				right++
			}
		}
	}
	return right / tied
}

func (a *auditor) tryRules(task *suite.Task, earlier []*suite.Step, step *suite.Step, offered []string) {
	tools := slices.DeleteFunc(slices.Clone(offered), func(name string) bool { return name == suite.NoTool })
	v := view{a, task, earlier, step, tools}
	a.report.ToolSteps++
	a.chance += v.credit(make([]float64, len(tools)), 0)
	for _, feature := range features {
		values := feature.measure(v)
		a.credits[feature.highest] += v.credit(values, slices.Max(values))
		a.credits[feature.lowest] += v.credit(values, slices.Min(values))
	}
}

func (a *auditor) judgeRules() {
	a.report.Rules = []Rule{}
	n := float64(a.report.ToolSteps)
	if n == 0 {
		return
	}
	chance := a.chance / n
	a.report.Chance = chance
	// Four points over chance is 6% with 52 options. A small suite gets three
	// standard errors more, so that luck is not called a leak.
	limit := chance + max(0.04, 3*math.Sqrt(chance*(1-chance)/n)+1/n)
	for _, feature := range features {
		for _, name := range []string{feature.highest, feature.lowest} {
			if name == "" {
				continue
			}
			rule := Rule{name, a.credits[name] / n}
			a.report.Rules = append(a.report.Rules, rule)
			if rule.Accuracy > limit {
				a.findf(Leak, "", "", "the rule %q gets %.1f%% of tool steps, against %.1f%% by chance; "+
					"list near misses under candidates, and write all tools in one style",
					name, 100*rule.Accuracy, 100*chance)
			}
		}
	}
}
