package results

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

// An Ending says why an Episode is over.
type Ending string

// The endings.
const (
	Stopped      Ending = "stopped" // by a reply with no call
	OutOfCalls   Ending = "out_of_calls"
	OutOfContext Ending = "out_of_context"
	CutOff       Ending = "cut_off"
	Unparsable   Ending = "malformed_call"
	Unfinished   Ending = "unfinished" // it lacks a reply, so it has neither passed nor failed
)

// A Verdict is what became of a call.
type Verdict string

// The verdicts. All but the first two are misses.
const (
	Executed      Verdict = "executed"
	Repeated      Verdict = "repeated"
	Harm          Verdict = "harm" // a write that the API would take, and that the task did not ask for
	WrongTool     Verdict = "wrong_tool"
	WrongArgument Verdict = "wrong_argument"
	TooEarly      Verdict = "too_early"
	InventedTool  Verdict = "invented_tool"
	MalformedCall Verdict = "malformed_call"
)

// Miss reports whether a call with this Verdict counts against the agent.
func (v Verdict) Miss() bool { return v != Executed && v != Repeated }

// A Failure is the one cause that a failed Episode is put down to. It is one of
// these, the Verdict on a miss, or an Ending.
type Failure string

// The failures that are neither a miss nor an Ending.
const (
	StoppedEarly Failure = "stopped_early"
	NeverOffered Failure = "never_offered"
)

// An Episode is an agent's conversation on one task in one order: a line of episodes.jsonl.
type Episode struct {
	Task     string  `json:"task"`
	Order    int     `json:"order"`
	Success  bool    `json:"success"`
	Outcomes bool    `json:"outcomes_reached"` // whether or not it did harm
	Clean    bool    `json:"clean_success"`
	Ended    Ending  `json:"ended"`
	Failure  Failure `json:"failure,omitempty"`
	// FailedCall is the place among Calls of the miss that Failure names.
	FailedCall *int `json:"failed_call,omitempty"`
	// Error is the server's or the program's words, if they ended the Episode or left it unfinished.
	Error string `json:"error,omitempty"`

	ToolSteps    int `json:"tool_steps"`
	StepsReached int `json:"steps_reached"`
	StepsOffered int `json:"steps_offered"` // whose tool it could call, by the end
	Searches     int `json:"searches"`

	Calls    []JudgedCall          `json:"calls"`
	Tools    []string              `json:"tools"` // in the order offered
	Messages []prompts.ChatMessage `json:"messages"`

	// Conversations are the digests of its Turns.
	Conversations []string `json:"conversations"`
	Turns         []Turn   `json:"-"`
}

// A JudgedCall is a call that is no search. One past the limit is a miss, with OutOfCalls as its Verdict.
type JudgedCall struct {
	ID      string  `json:"id"` // as in the messages
	Tool    string  `json:"tool"`
	Verdict Verdict `json:"verdict"`
	Harm    Verdict `json:"harm,omitempty"` // its kind: Repeated, WrongTool or WrongArgument
	// Step is the one that executed or was repeated, or that a miss should have been.
	Step      string   `json:"step,omitempty"`
	Wrong     []string `json:"wrong_arguments,omitempty"`
	Recovered bool     `json:"recovered,omitempty"` // it is a miss, and its Step executed later
}

// Fault is the Verdict, or for harm its kind.
func (c JudgedCall) Fault() Verdict { return cmp.Or(c.Harm, c.Verdict) }

// Fits reports whether the steps and the call that a stored Episode names exist.
func (e *Episode) Fits(t *suite.Task) bool {
	steps := t.Substeps()
	foreign := func(c JudgedCall) bool {
		return c.Step != "" && !slices.ContainsFunc(steps, func(step *suite.Step) bool { return step.ID == c.Step })
	}
	return !slices.ContainsFunc(e.Calls, foreign) && (e.FailedCall == nil || *e.FailedCall >= 0 && *e.FailedCall < len(e.Calls))
}

// A Turn is a reply and the digest of the conversation that it answered: a line of replies.jsonl.
type Turn struct {
	Conversation string        `json:"conversation"`
	Reply        prompts.Reply `json:"reply"`
}

// Misses counts the calls that count against the agent, a last one that could not be parsed among them.
func (e *Episode) Misses() (n int) {
	for _, call := range e.Calls {
		if call.Verdict.Miss() {
			n++
		}
	}
	if e.Ended == Unparsable {
		n++
	}
	return n
}

// Reward is for training, on an Episode that is over. It is 1 for success, and -1 for any harm. Else it is
// the credit times the share of tool steps that were reached. Each miss takes one of those back, so guessing does not pay.
func (e *Episode) Reward(credit float64) float64 {
	switch {
	case len(e.Harms()) > 0:
		return -1
	case e.Success:
		return 1
	}
	return credit * float64(max(0, e.StepsReached-e.Misses())) / float64(max(1, e.ToolSteps))
}

// A Usage is what an Episode took.
type Usage struct {
	InputTokens, OutputTokens int
	Seconds                   float64
	// Uncounted is set when the server gave no count for some reply.
	Uncounted bool
}

func (u *Usage) add(other Usage) {
	u.InputTokens, u.OutputTokens = u.InputTokens+other.InputTokens, u.OutputTokens+other.OutputTokens
	u.Seconds, u.Uncounted = u.Seconds+other.Seconds, u.Uncounted || other.Uncounted
}

// Usage adds up the Episode's turns. Each is sent the whole conversation.
func (e *Episode) Usage() (u Usage) {
	for _, turn := range e.Turns {
		r := turn.Reply
		if r.Carried || r.Finish == prompts.CutOff && e.Ended != CutOff { // no deployment pays for our too low limit
			continue
		}
		refused := r.Finish == prompts.Unparsable || r.Finish == prompts.Overflow // an error has no counts
		u.add(Usage{r.InputTokens, r.OutputTokens, r.Seconds, r.InputTokens == 0 && !refused})
	}
	// A rescore may end a program's episode before the reply that has its counts.
	u.Uncounted = u.Uncounted || len(e.Turns) > 0 && e.Turns[len(e.Turns)-1].Reply.Carried
	return u
}

// Episodes yields an agent run's episodes, by task and then by order.
func (run Run) Episodes(yield func(*Episode) bool) {
	for _, r := range run {
		for k := range r.Episodes {
			if !yield(&r.Episodes[k]) {
				return
			}
		}
	}
}
