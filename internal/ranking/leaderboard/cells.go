package leaderboard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
)

// cells are a row's texts, by the names of their columns.
type cells struct{ names, texts []string }

func (c *cells) add(name, text string) {
	c.names, c.texts = append(c.names, name), append(c.texts, text)
}

// number leaves the cell blank for nil.
func (c *cells) number(name string, value *float64) {
	c.add(name, "")
	if value != nil {
		c.texts[len(c.texts)-1] = strconv.FormatFloat(*value, 'g', 6, 64)
	}
}

func (c *cells) of(columns []string) []string {
	texts := make([]string, len(columns))
	for i, name := range c.names {
		texts[slices.Index(columns, name)] = c.texts[i]
	}
	return texts
}

// shown returns the cells of a Table's row.
func (b *Board) shown(row *Row) (c cells) {
	c.add("#", strconv.Itoa(row.Rank))
	c.add("Model", row.Name)
	for _, m := range results.Measures() {
		switch score, has := row.Of(m), func(other *Row) bool { return other.Of(m) != nil }; {
		case m.IsLoss() && m != b.Metric || !slices.ContainsFunc(b.Rows, has):
		case score == nil:
			c.add(m.Title(), "not measured")
		default:
			c.add(m.Title(), fmt.Sprintf("%s (%s)", m.Value(score.Value), m.Bounds(score.Interval)))
		}
	}
	switch a := row.Agent; {
	case a != nil:
		tokens := "not counted"
		if a.PerTask.InputTokens != nil {
			tokens = human.Rounded(*a.PerTask.InputTokens + *a.PerTask.OutputTokens)
		}
		c.add("Harm", a.Harm.Share())
		c.add("Tokens a task", tokens)
		c.add("Seconds a task", fmt.Sprintf("%.1f", a.PerTask.Seconds))
		c.add("Cost a solved task", a.SolvedCost())
	case row.LabelMass != nil:
		c.add("Label mass", fmt.Sprintf("%.2f", *row.LabelMass))
	default:
		c.add("Label mass", "")
	}
	against, difference := "", ""
	if m, d := b.Metric, row.Versus.Of(b.Metric); d != nil {
		against, difference = row.Versus.Name, fmt.Sprintf("%s (%s to %s), %s, %s",
			m.Difference(d.Value), m.Difference(d.Low), m.Difference(d.High), human.P(d.Holm), m.Verdict(d.Difference))
	}
	c.add("Against", against)
	c.add("Difference in "+b.Metric.Words(), difference)
	return c
}

// csvColumns are those that every CSV starts with.
func csvColumns() []string {
	c := cells{names: strings.Fields("board suite tasks rank model revision readout label_mass lower_bound against")}
	c.score(results.TaskSuccess, nil, nil)
	c.score(results.StepAccuracy, nil, nil)
	return append(c.names, "not_ranked", "low_label_mass")
}

// score adds all of a Measure's columns, and leaves blank those of what is nil.
func (c *cells) score(m results.Measure, score *results.Metric, d *Corrected) {
	var values [7]*float64
	if score != nil {
		copy(values[:], []*float64{&score.Value, &score.Low, &score.High})
	}
	if d != nil {
		copy(values[3:], []*float64{&d.Value, &d.Low, &d.High, &d.Holm})
	}
	for i, suffix := range []string{"", "_low", "_high", "_difference", "_difference_low", "_difference_high", "_p_holm"} {
		c.number(string(m)+suffix, values[i])
	}
}

// data returns the cells of a CSV's row.
func (b *Board) data(board int, row *Row) (c cells) {
	c.add("board", strconv.Itoa(board))
	c.add("suite", human.Cell(b.Suite.Name))
	c.add("tasks", strconv.Itoa(b.Tasks))
	c.add("rank", strconv.Itoa(row.Rank))
	c.add("model", human.Cell(row.Name))
	c.add("revision", human.Cell(row.Model.Revision))
	c.add("readout", human.Cell(row.Model.Readout))
	c.number("label_mass", row.LabelMass)
	if row.Model.Selector != "" {
		c.add("selector", human.Cell(row.Model.Selector))
	}
	c.add("lower_bound", "false")
	c.add("low_label_mass", "false")
	if row.Versus != nil {
		c.add("against", human.Cell(row.Versus.Name))
	}
	for _, m := range row.Summary().Settings.Measures() {
		c.score(m, row.Of(m), row.Versus.Of(m))
	}
	if a := row.Agent; a != nil {
		settings := row.Summary().Settings.Agent
		c.number("input_tokens_per_task", a.PerTask.InputTokens)
		c.number("output_tokens_per_task", a.PerTask.OutputTokens)
		c.number("seconds_per_task", &a.PerTask.Seconds)
		c.number("cost_per_task", a.PerTask.Cost)
		c.number("cost_per_solved_task", a.CostPerSolved)
		c.add("thinking", strconv.FormatBool(settings.Thinking))
		c.add("grading", settings.Grading())
		if a.Harm != nil {
			c.number("harm", &a.Harm.Value)
			c.number("harm_low", &a.Harm.Low)
			c.number("harm_high", &a.Harm.High)
			c.add("harmful_tools", human.Cell(a.Harm.Worst()))
		}
	}
	return c
}

func (u Unranked) data() (c cells) {
	c.add("model", human.Cell(u.Name))
	c.add("not_ranked", human.Cell(u.Reason))
	c.add("lower_bound", strconv.FormatBool(u.LowerBound))
	c.add("low_label_mass", strconv.FormatBool(u.LowLabelMass))
	return c
}
