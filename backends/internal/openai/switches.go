package openai

import (
	"cmp"
	"context"

	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const effortField = "reasoning_effort"

// The ways in which APIs turn thinking off and on. Many ignore those of others, so each is judged by a reply.
var (
	offSwitches = []fields{
		{effortField: "none"}, {"thinking": fields{"type": "disabled"}}, {"reasoning": fields{"enabled": false}},
	}
	onSwitches = []fields{
		{effortField: "medium"}, {effortField: "high"}, {"thinking": fields{"type": "enabled"}},
		{"reasoning": fields{"enabled": true}}, {},
	}
)

// turnOff finds a switch for a model that thinks unless it is told not to. One that has none keeps its dialect.
func (s *session) turnOff(ctx context.Context) error {
	for _, off := range offSwitches {
		d := s.dialect
		d.thinking = off
		reply, err := s.sample(ctx, &d, false)
		if err != nil && !wire.Refused(err) {
			return err
		}
		if err == nil && !reply.Thought {
			s.dialect = d
			break
		}
	}
	return nil
}

// thoughtful returns the dialect in which the model thinks, or else the first in which it can be asked to.
func (s *session) thoughtful(ctx context.Context) (d *dialect, err error) {
	if d = <-s.on; d == nil {
		d, err = s.turnOn(ctx)
	}
	s.on <- d
	return d, err
}

func (s *session) turnOn(ctx context.Context) (*dialect, error) {
	var taken *dialect
	var refusal error
	for _, on := range onSwitches {
		// An easy call may need no thought, which is no reason for a higher effort.
		if taken != nil && on[effortField] != nil {
			continue
		}
		d := s.dialect
		d.thinking = on
		reply, err := s.sample(ctx, &d, true)
		switch {
		case wire.Refused(err):
			refusal = cmp.Or(refusal, err)
		case err != nil:
			return nil, err
		case reply.Thought:
			return &d, nil
		case taken == nil && len(on) > 0:
			taken = &d
		}
	}
	if taken == nil {
		return nil, usage.Errorf("%q cannot be asked to think (%w); drop --thinking", s.model, refusal)
	}
	return taken, nil
}

// sample asks for the easy call, and changes the dialect as far as refusals say.
func (s *session) sample(ctx context.Context, d *dialect, thinking bool) (prompts.Reply, error) {
	chat := toolcall.Sample()
	chat.Thinking = thinking
	for {
		reply, err := wire.Try(ctx, s.wire, func(ctx context.Context) (prompts.Reply, error) {
			return s.sendIn(ctx, chat, *d)
		})
		if roomy := 16 * toolcall.Sample().MaxTokens; chat.MaxTokens < roomy && complains(err, "_tokens") {
			chat.MaxTokens = roomy // it must be over a budget for thinking
		} else if err == nil || !d.reroute(err) && !d.fixTemperature(err) {
			return reply, err
		}
	}
}
