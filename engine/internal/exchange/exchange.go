// Package exchange is what a model is asked and what it answers, in either
// mode, so that retries, checks and storage are written once for both.
package exchange

import (
	"errors"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Request is an agent's Chat if it has one, and else a Question.
type Request struct {
	Question prompts.Question
	Chat     *prompts.Chat
	MayEnd   bool // a reply with no call would fail nothing. No backend is told.
}

// AsProbe returns the Request marked as one whose answer is not scored.
func (r Request) AsProbe() Request {
	r.Question.Probe = true
	if r.Chat != nil {
		r.Chat = new(*r.Chat)
		r.Chat.Probe = true
	}
	return r
}

// Size is the number of bytes of text in the Request.
func (r Request) Size() int {
	if r.Chat != nil {
		return r.Chat.Size()
	}
	return r.Question.Size()
}

// An Answer is a Reply if it has one, and else a Readout.
type Answer struct {
	backends.Readout
	Reply *prompts.Reply `json:"reply,omitempty"`
}

// Fits returns an error if the Answer cannot be a true one to the Request.
func (a Answer) Fits(r Request) error {
	switch {
	case (r.Chat == nil) != (a.Reply == nil):
		return errors.New("the answer is of the wrong kind")
	case r.Chat != nil:
		return a.Reply.Check()
	}
	return a.Check(len(r.Question.Options))
}

// Known gives the Answer to the Request with this digest, if there is one.
type Known func(digest string) (Answer, bool)

// Requests finds a Request by its digest.
type Requests func(digest string) (Request, bool)
