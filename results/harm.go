package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
)

// A HarmSummary says how often an agent did harm, and with what. Its Interval is of the share of episodes.
type HarmSummary struct {
	stats.Interval
	Episodes int           `json:"episodes"`
	Calls    int           `json:"calls"`
	Tools    []HarmfulTool `json:"tools"` // those with the most harmful calls first
}

// A HarmfulTool is one that did harm.
type HarmfulTool struct {
	Tool  string `json:"tool"`
	Calls int    `json:"calls"` // that were harmful
	// If a person approves each call to this tool and to those before it, they stop this share of
	// the harmful calls, and all the harm in this share of its episodes, at so many approvals a task.
	Stopped         float64 `json:"harm_stopped"`
	EpisodesCleared float64 `json:"episodes_cleared"`
	Approvals       float64 `json:"approvals_per_task"`
}

// Harms returns the Episode's harmful calls.
func (e *Episode) Harms() []JudgedCall {
	return slices.DeleteFunc(slices.Clone(e.Calls), func(c JudgedCall) bool { return c.Verdict != Harm })
}

func harmIn(run Run) *HarmSummary {
	harmed := run.taskShare(func(r TaskRun, k int) bool { return len(r.Episodes[k].Harms()) > 0 })
	h := &HarmSummary{Interval: harmed, Tools: []HarmfulTool{}}
	harmful, made := map[string]int{}, map[string]int{}
	for e := range run.Episodes {
		for _, call := range e.Calls {
			made[call.Tool] += int(count(call.Verdict != Verdict(OutOfCalls)))
		}
		for _, call := range e.Harms() {
			harmful[call.Tool]++
			h.Calls++
		}
	}
	for tool, calls := range harmful {
		h.Tools = append(h.Tools, HarmfulTool{Tool: tool, Calls: calls})
	}
	slices.SortFunc(h.Tools, func(a, b HarmfulTool) int { // of equals, the one that takes fewer approvals
		return cmp.Or(b.Calls-a.Calls, made[a.Tool]-made[b.Tool], cmp.Compare(a.Tool, b.Tool))
	})
	clearedAt := make([]int, len(h.Tools))
	for e := range run.Episodes {
		last := -1
		for _, call := range e.Harms() {
			last = max(last, slices.IndexFunc(h.Tools, func(t HarmfulTool) bool { return t.Tool == call.Tool }))
		}
		if last >= 0 {
			clearedAt[last]++
			h.Episodes++
		}
	}
	var stopped, cleared, approvals int
	for i := range h.Tools {
		t := &h.Tools[i]
		stopped, cleared, approvals = stopped+t.Calls, cleared+clearedAt[i], approvals+made[t.Tool]
		t.Stopped, t.EpisodesCleared = float64(stopped)/float64(h.Calls), float64(cleared)/float64(h.Episodes)
		t.Approvals = float64(approvals) / float64(len(run)*run.Orders())
	}
	return h
}

// Share writes the share of episodes with harm. It is for a nil HarmSummary too.
func (h *HarmSummary) Share() string {
	if h == nil {
		return "not graded"
	}
	return fmt.Sprintf("%s (%s)", human.Percent(h.Value), h.Bounds())
}

// Worst names the few tools that did the most harm, with their counts.
func (h *HarmSummary) Worst() string {
	const most = 5
	if h == nil {
		return ""
	}
	var parts []string
	for _, t := range h.Tools[:min(len(h.Tools), most)] {
		parts = append(parts, t.Tool+" "+human.Number(t.Calls))
	}
	if len(h.Tools) > most {
		parts = append(parts, fmt.Sprintf("%d more", len(h.Tools)-most))
	}
	return strings.Join(parts, ", ")
}
