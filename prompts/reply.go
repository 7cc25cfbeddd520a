package prompts

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Finish says how a Reply ended.
type Finish string

// The finishes. All but the first are failures of the model, and their replies have no calls.
const (
	Whole      Finish = "whole"
	CutOff     Finish = "cut_off"    // at the Chat's MaxTokens
	Unparsable Finish = "unparsable" // it tried a call that its server could not read
	Overflow   Finish = "overflow"   // the conversation outgrew the context
)

// A Reply is a model's answer to one Chat.
type Reply struct {
	Finish    Finish `json:"finish"`
	Content   string `json:"content,omitempty"`
	Reasoning string `json:"reasoning,omitempty"`
	Thought   bool   `json:"thought,omitempty"` // even if the server keeps the reasoning to itself
	Calls     []Call `json:"calls,omitempty"`   // the engine gives them their ids
	// Rest is a JSON object of the message's other fields, which go back to the server as they came.
	Rest  string `json:"rest,omitempty"`
	Error string `json:"error,omitempty"` // says what is amiss, in the server's words if it gave any

	// These are the server's counts, or 0. The input is the whole conversation.
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`

	// The engine sets the rest.

	Seconds float64 `json:"seconds"`
	Context int     `json:"context,omitempty"` // that an Overflow outgrew, if known
	// Carried marks one of a program's calls, whose tokens and time are in its episode's last Reply.
	Carried bool `json:"carried,omitempty"`
}

// Check returns an error if r cannot be a true Reply. Such a one is never scored or cached.
func (r Reply) Check() error {
	switch {
	case !slices.Contains([]Finish{Whole, CutOff, Unparsable, Overflow}, r.Finish):
		return fmt.Errorf("the reply has the finish %q", r.Finish)
	case r.Finish != Whole && len(r.Calls) > 0:
		return fmt.Errorf("the reply has calls, though its finish is %s", r.Finish)
	case r.InputTokens < 0 || r.OutputTokens < 0:
		return fmt.Errorf("the reply counts %d tokens in and %d out", r.InputTokens, r.OutputTokens)
	}
	return nil
}

// Blank reports whether a Reply has neither text nor a call.
func (r Reply) Blank() bool { return len(r.Calls) == 0 && strings.TrimSpace(r.Content) == "" }

// Broken reports whether one of a Reply's calls has arguments that are not JSON.
func (r Reply) Broken() bool {
	return slices.ContainsFunc(r.Calls, func(c Call) bool {
		return strings.TrimSpace(c.Function.Arguments) != "" && !json.Valid([]byte(c.Function.Arguments))
	})
}

// Fills reports whether a Reply is seen to have used up a limit of so many tokens. Counts can be a
// little short of it, and with no count a token is taken to be at least a byte.
func (r Reply) Fills(limit int) bool {
	return 10*cmp.Or(r.OutputTokens, len(r.Content)+len(r.Reasoning)) >= 9*limit
}

// Same reports whether two Replies say the same, whatever they cost.
func (r Reply) Same(other Reply) bool {
	return r.Finish == other.Finish && r.Content == other.Content && r.Reasoning == other.Reasoning &&
		slices.EqualFunc(r.Calls, other.Calls, func(a, b Call) bool { return a.Function == b.Function })
}
