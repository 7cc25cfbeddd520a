package pool

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// chat makes one attempt at an agent's turn. A conversation that outgrows the
// context is the model's failure, but only if no larger context can be had. A
// first turn that does not fit is always the user's to mend.
func (r *Replica) chat(ctx context.Context, lane int, chat prompts.Chat) (*prompts.Reply, error) {
	agent, ok := r.Backend.(backends.Agent)
	if !ok {
		return nil, usage.Errorf("this backend cannot call tools; use llama-server, Ollama or an OpenAI-compatible server")
	}
	id, began := r.pool.Identity, time.Now()
	reply, err := agent.Chat(ctx, lane, chat)
	cutByContext := reply.Finish == prompts.CutOff && reply.OutputTokens < chat.MaxTokens &&
		id.Context > 0 && reply.InputTokens+reply.OutputTokens >= id.Context
	if err == nil && cutByContext {
		err = &backends.TooLongError{Detail: "there is no room for the whole reply"}
	}
	underWay := slices.ContainsFunc(chat.Messages, func(m prompts.ChatMessage) bool { return m.Role == "assistant" })
	if errors.As(err, new(*backends.TooLongError)) && underWay && !id.Growable {
		reply, err = prompts.Reply{Finish: prompts.Overflow, Context: id.Context}, nil
	}
	reply.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	return &reply, err
}
