package pool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const (
	// A first turn that had less room than this for its reply is the user's to mend.
	fairRoom = 1024
	// Some servers leave thinking out of their counts, so below this limit more room is worth a try whatever they say.
	countsDoubted = 32 << 10
	// No context is known to leave more room than this.
	mostRoom = 1 << 20
)

// chat makes one attempt at an agent's turn. A conversation that outgrows the
// context is the model's failure, but only if no larger context can be had.
func (r *Replica) chat(ctx context.Context, lane int, chat prompts.Chat, mayEnd bool) (*prompts.Reply, error) {
	agent, ok := r.Backend.(backends.Agent)
	if !ok {
		return nil, usage.Errorf("this backend cannot call tools; use llama-server, Ollama or an OpenAI-compatible server")
	}
	id, began := r.pool.Identity, time.Now()
	reply, err := r.pool.withRoomLeft(ctx, chat, func(chat prompts.Chat) (prompts.Reply, error) { return agent.Chat(ctx, lane, chat) })
	underWay := slices.ContainsFunc(chat.Messages, func(m prompts.ChatMessage) bool { return m.Role == "assistant" })
	tooLong, overflowed := errors.AsType[*backends.TooLongError](err)
	switch {
	case overflowed && !id.Growable && (underWay || reply.OutputTokens >= fairRoom):
		reply, err = prompts.Reply{Finish: prompts.Overflow, Context: id.Context, Error: tooLong.Detail}, nil
	case err == nil && reply.Finish == prompts.Whole && reply.Blank() && !mayEnd:
		reply.Error = "the reply has neither text nor a call"
	case err == nil && reply.Finish == prompts.CutOff:
		err = cutByServer(chat, reply)
		if err == nil && chat.Elastic {
			r.pool.stretched.Do(func() {
				r.pool.Tell.Notef("a reply outran %d tokens, so such replies get more room; --max-tokens sets a limit",
					chat.MaxTokens)
			})
		}
	}
	reply.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	return &reply, err
}

// withRoomLeft asks with the chat's limit. Some servers refuse one that the context has no room for,
// and it then looks by halves for a limit that they take and the reply fits in.
func (p *Pool) withRoomLeft(ctx context.Context, chat prompts.Chat,
	ask func(prompts.Chat) (prompts.Reply, error)) (prompts.Reply, error) {
	id, longest := p.Identity, prompts.Reply{}
	for tooLow, tooHigh := 0, 0; ; {
		reply, err := ask(chat)
		cut := err == nil && reply.Finish == prompts.CutOff
		switch {
		case cut && id.Context > 0 && reply.InputTokens+reply.OutputTokens >= id.Context &&
			(reply.OutputTokens < chat.MaxTokens || chat.Elastic || tooHigh > 0):
			return reply, errNoRoom
		case cut && tooHigh > 0 && reply.Fills(chat.MaxTokens):
			tooLow, longest = chat.MaxTokens, reply
		case cut && tooHigh > 0:
			return reply, cutShort(chat, reply)
		case !refusedForRoom(err) || id.Growable:
			return reply, err
		default:
			tooHigh = chat.MaxTokens
		}
		if tooHigh-tooLow <= 16+tooLow/32 { // some refuse fewer than 16 for another reason
			return longest, cmp.Or(err, error(errNoRoom))
		}
		chat.MaxTokens = (tooLow + tooHigh) / 2
		if left := id.Context - longest.InputTokens; longest.InputTokens > 0 && tooLow < left && left < tooHigh {
			chat.MaxTokens = left
		}
		if err := p.Meter.Pace(ctx); err != nil {
			return reply, err
		}
	}
}

var errNoRoom = &backends.TooLongError{Detail: "there is no room for the whole reply", Midway: true}

func refusedForRoom(err error) bool {
	tooLong, ok := errors.AsType[*backends.TooLongError](err)
	return ok && !tooLong.Midway
}

// cutByServer returns an error unless the limit that we sent cut a reply off, or a higher one is still to be tried.
func cutByServer(chat prompts.Chat, reply prompts.Reply) error {
	switch {
	case chat.Elastic && chat.MaxTokens >= mostRoom:
		return fmt.Errorf("a reply outran %d tokens, and the server names no context; "+
			"pass --max-tokens to count such replies as the model's failures", chat.MaxTokens)
	case reply.Fills(chat.MaxTokens) || chat.Elastic && chat.MaxTokens < countsDoubted:
		return nil
	}
	return cutShort(chat, reply)
}

func cutShort(chat prompts.Chat, reply prompts.Reply) error {
	return fmt.Errorf("the server cut a reply off after %d tokens, though %d were allowed, so it has a limit of its own "+
		"or too small a context; raise that, or pass a --max-tokens that it keeps to", reply.OutputTokens, chat.MaxTokens)
}
