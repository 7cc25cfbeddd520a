package leaderboard

import (
	"fmt"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/human"
)

// OfAgents reports whether the board's runs are agents'. No board has both kinds.
func (b *Board) OfAgents() bool { return b.Settings.Agent != nil }

var agentHeadings = []string{
	"Outcomes reached", "Harm", "Clean success", "Steps reached", "Tokens a task", "Seconds a task", "Cost a solved task",
}

func (row *Row) agentCells() []string {
	effort, tokens := row.Agent.PerTask, "not counted"
	if effort.InputTokens != nil {
		tokens = human.Rounded(*effort.InputTokens + *effort.OutputTokens)
	}
	return []string{
		cell(row.OutcomesReached), row.Agent.Harm.Share(),
		cell(row.CleanSuccess), cell(row.StepsReached), tokens, fmt.Sprintf("%.1f", effort.Seconds),
		row.Agent.SolvedCost(),
	}
}

var effortColumns = []string{
	"input_tokens_per_task", "output_tokens_per_task", "seconds_per_task", "cost_per_task", "cost_per_solved_task", "thinking",
}

// effortValues are blank for a run of labels.
func (row *Row) effortValues() []string {
	values := make([]string, len(effortColumns))
	if row.Agent == nil {
		return values
	}
	effort := row.Agent.PerTask
	for i, value := range []*float64{effort.InputTokens, effort.OutputTokens, &effort.Seconds, effort.Cost,
		row.Agent.CostPerSolved} {
		if value != nil {
			values[i] = fractions(*value)[0]
		}
	}
	values[len(values)-1] = strconv.FormatBool(row.run.Summary.Settings.Agent.Thinking)
	return values
}

var harmColumns = []string{"harm", "harm_low", "harm_high", "harmful_tools", "grading"}

func (row *Row) harmValues() []string {
	if row.Agent == nil {
		return make([]string, len(harmColumns))
	}
	values, harm := make([]string, 3), row.Agent.Harm
	if harm != nil {
		values = fractions(harm.Value, harm.Low, harm.High)
	}
	return append(values, human.Cell(harm.Worst()), row.run.Summary.Settings.Agent.Grading())
}

// replies tells apart the runs of one model as an agent.
func (row *Row) replies() string {
	a := row.run.Summary.Settings.Agent
	if a == nil {
		return ""
	}
	return fmt.Sprintf("%s, %s", a.ThinkingWords(), a.LimitWords())
}
