package results

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// AgentReadout is the Readout of an agent's Model.
const AgentReadout = "tool-calls"

// Rules is the version of today's rules of grading. It must rise with any change to a verdict.
const Rules = 2

// The kinds of shortlist.
const (
	ReferenceShortlist = "reference"
	SearchShortlist    = "search"
	FileShortlist      = "file"
)

// AgentSettings make a run one of an agent. Zero values are defaults.
type AgentSettings struct {
	Shortlist string `json:"shortlist"`
	// Lists are a FileShortlist's tools, by task. A Summary has only their digest.
	Lists     map[string][]string `json:"lists,omitempty"`
	MaxCalls  int                 `json:"max_calls"` // 0 is twice each task's tool steps
	MaxTokens int                 `json:"max_tokens"`
	Thinking  bool                `json:"thinking"`
	Price     *Price              `json:"price,omitempty"`
	ToolsOnly bool                `json:"tools_only,omitempty"` // no values are checked
	System    string              `json:"system,omitempty"`     // the user's own system text
	NoPlan    bool                `json:"no_plan,omitempty"`

	// The engine sets the rest.

	// Elastic is set where MaxTokens is not the user's, and is raised for a reply that needs more.
	Elastic     bool   `json:"elastic,omitempty"`
	ListsDigest string `json:"lists_digest,omitempty"`
	Protocol    int    `json:"protocol"`
	// Program is the command of an agent that is the user's own program, with only those arguments that name files.
	Program []string `json:"program,omitempty"`
	// Rules is the version of the rules that graded the run. It is absent for the first.
	Rules int `json:"rules,omitempty"`
}

// Identity is equal for settings under which one model has the same episodes. It is "" for nil.
func (a *AgentSettings) Identity() string {
	if a == nil {
		return ""
	}
	text := fmt.Sprintf("agent %d %s %s %d %d %t", a.Protocol, a.Shortlist, a.ListsDigest, a.MaxCalls, a.MaxTokens, a.Thinking)
	if a.Rules != 0 { // checksums of stored runs cover this text
		text += fmt.Sprintf(" %d %t %t", a.Rules, a.ToolsOnly, a.Elastic)
	}
	if a.System != "" || a.NoPlan {
		text += fmt.Sprintf(" %s %t", digest.Of(a.System), a.NoPlan)
	}
	return text
}

// Told says how the agent's opening messages differ from the usual ones, or is "".
func (a *AgentSettings) Told() string {
	var parts []string
	if a.NoPlan {
		parts = append(parts, "no plan")
	}
	if a.System != "" {
		parts = append(parts, fmt.Sprintf("system text %.8s", digest.Of(a.System)))
	}
	return strings.Join(parts, ", ")
}

// Grading says how the run was graded. Runs that differ in it are never ranked together.
func (a *AgentSettings) Grading() string {
	text := fmt.Sprintf("rules %d", cmp.Or(a.Rules, 1))
	if a.ToolsOnly {
		text += ", tools only"
	}
	return text
}

// GradingCaveats says what the run's grading let pass.
func (settings Settings) GradingCaveats() []string {
	switch a := settings.Agent; {
	case a == nil:
	case a.Rules == 0:
		return []string{"This was graded by rules 1, under which harm passed and many values went unchecked. " +
			"Grade it again with `slate-infer rescore RUN --suite SUITE`."}
	case a.ToolsOnly:
		return []string{"With --tools-only no argument's value is checked, so a wrong amount or id passes."}
	}
	return []string{}
}

func (a *AgentSettings) describe(candidates int) string {
	text := fmt.Sprintf("as an agent with up to %d tools", candidates)
	switch a.Shortlist {
	case SearchShortlist:
		text = "as an agent that searches for its tools"
	case FileShortlist:
		text = fmt.Sprintf("as an agent with the tools of a file (%.8s)", a.ListsDigest)
	}
	if a.NoPlan {
		text += ", no plan"
	}
	if a.MaxCalls > 0 {
		text += fmt.Sprintf(", at most %d calls", a.MaxCalls)
	}
	if a.Rules != Rules || a.ToolsOnly {
		text += ", graded by " + a.Grading()
	}
	return text
}

// FirstLimit is the most tokens that a reply is given at first, if the user sets no limit.
func (a *AgentSettings) FirstLimit() int {
	if a.Thinking {
		return 8192
	}
	return 1024
}

// Replies says how long a reply could be, and whether the model was asked to think.
func (a *AgentSettings) Replies() string {
	length, thinking := "any length", "thinking off"
	if a.Program != nil {
		return "the program's own"
	}
	if !a.Elastic {
		length = "at most " + human.Plural(a.MaxTokens, "token")
	}
	if a.Thinking {
		thinking = "thinking on"
	}
	return length + ", " + thinking
}

// A Price is that of a million tokens, in any currency.
type Price struct {
	Input  float64 `json:"input"`
	Output float64 `json:"output"`
}

// ParsePrice reads "IN,OUT".
func ParsePrice(text string) (*Price, error) {
	input, output, _ := strings.Cut(text, ",")
	var prices []float64
	for _, part := range []string{input, output} {
		price, err := strconv.ParseFloat(strings.Trim(part, " $"), 64)
		if err != nil || !(price >= 0) || math.IsInf(price, 0) {
			return nil, usage.Errorf("%q is not a price; write those of a million input and output tokens, such as 0.15,0.60",
				text)
		}
		prices = append(prices, price)
	}
	return &Price{prices[0], prices[1]}, nil
}

// Of returns what a Usage costs, with no discount for cached input.
func (p Price) Of(u Usage) float64 {
	return (p.Input*float64(u.InputTokens) + p.Output*float64(u.OutputTokens)) / 1e6
}

// An AgentSummary explains an agent's scores. Its counts are over all orders.
type AgentSummary struct {
	Episodes   int            `json:"episodes"`
	EveryOrder stats.Interval `json:"success_in_every_order"`
	// Recall is the share of tool steps whose tool was offered.
	Recall float64 `json:"recall"`
	// Harm is nil under the first rules, which knew of none.
	Harm *HarmSummary `json:"harm"`

	Failures       map[Failure]int  `json:"failures"` // a cause to each failed episode
	Endings        map[Ending]int   `json:"endings"`
	Misses         map[Failure]int  `json:"misses"` // of calls
	WrongArguments []MissedArgument `json:"wrong_arguments"`

	// Recovery is the share of the MissedSteps that executed later, or nil if there are none.
	Recovery    *float64 `json:"recovery"`
	MissedSteps int      `json:"missed_steps"`

	PerTask Effort `json:"per_task"`
	// CostPerSolved is the cost of all episodes over the number that succeeded.
	CostPerSolved *float64 `json:"cost_per_solved_task"`
}

// SolvedCost writes CostPerSolved, or why there is none.
func (a *AgentSummary) SolvedCost() string {
	switch {
	case a.CostPerSolved != nil:
		return human.Money(*a.CostPerSolved)
	case a.PerTask.Cost != nil:
		return "none solved"
	}
	return "not priced"
}

// A MissedArgument is one that calls to the right tool got wrong.
type MissedArgument struct {
	Tool     string `json:"tool"`
	Name     string `json:"name"`
	Misses   int    `json:"misses"`
	Failures int    `json:"failures"` // episodes that are put down to it
}

func costliestFirst(a, b MissedArgument) int {
	return cmp.Or(b.Failures-a.Failures, b.Misses-a.Misses, cmp.Compare(a.Tool, b.Tool), cmp.Compare(a.Name, b.Name))
}

// An Effort is a mean over episodes. Tokens are nil if the server did not count them, and Cost also with no Price.
type Effort struct {
	Calls        float64  `json:"calls"`
	Searches     float64  `json:"searches"`
	InputTokens  *float64 `json:"input_tokens"`
	OutputTokens *float64 `json:"output_tokens"`
	Seconds      float64  `json:"seconds"`
	Cost         *float64 `json:"cost"`
}
