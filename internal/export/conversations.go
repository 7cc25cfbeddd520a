package export

import (
	"cmp"
	"encoding/json"
	"io"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A conversation is a line in TRL's conversational form, with tools.
type conversation struct {
	Task     string                   `json:"task"`
	Order    int                      `json:"order"`
	Clean    bool                     `json:"clean_success"`
	Messages []message                `json:"messages"`
	Tools    []function[prompts.Tool] `json:"tools"`
	// Template has the chat template think, or not, as it did in the run.
	Template map[string]bool `json:"chat_template_kwargs"`
}

type function[T any] struct {
	ID       string `json:"id,omitempty"`
	Type     string `json:"type"`
	Function T      `json:"function"`
}

// A message has its calls' arguments as objects, which is how chat templates take them.
type message struct {
	prompts.ChatMessage
	Calls []function[call] `json:"tool_calls,omitempty"`
}

type call struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
}

// Conversations writes the successful episodes of agents' runs, as JSON Lines to train on.
func Conversations(w io.Writer, runs []*results.Result) error {
	enc, written := json.NewEncoder(w), 0
	enc.SetEscapeHTML(false)
	for _, r := range runs {
		settings := r.Manifest.Settings
		if settings.Agent == nil || settings.Agent.Rules != results.Rules {
			return usage.Errorf("%s is no agent's run under today's rules; grade an older one again with `rescore --out`, "+
				"and for a run of labels use `prompt --all`", r.Summary.Folder)
		}
		var tasks []*suite.Task
		for _, task := range r.Run {
			tasks = append(tasks, task.Task)
		}
		posed, err := env.New(r.Suite, tasks, settings)
		for e := range r.Run.Episodes {
			if err == nil && e.Success {
				err, written = enc.Encode(newConversation(posed, settings.Agent, e)), written+1
			}
		}
		if err != nil {
			return err
		}
	}
	if written == 0 {
		return usage.Errorf(
			"no episode succeeded, so there is nothing to train on; export a run of baseline:oracle instead",
		)
	}
	return nil
}

// newConversation names tools as the agent had them, where the Episode has the suite's names.
func newConversation(posed *env.Env, agent *results.AgentSettings, e *results.Episode) conversation {
	c := conversation{Task: e.Task, Order: e.Order, Clean: e.Clean, Tools: []function[prompts.Tool]{},
		Template: map[string]bool{"enable_thinking": agent.Thinking, "thinking": agent.Thinking}}
	if agent.Shortlist == results.SearchShortlist {
		c.Tools = append(c.Tools, function[prompts.Tool]{Type: "function", Function: prompts.SearchTool()})
	}
	for _, name := range e.Tools {
		c.Tools = append(c.Tools, function[prompts.Tool]{Type: "function", Function: posed.Tool(name)})
	}
	for _, said := range e.Messages {
		m := message{ChatMessage: said}
		if m.Name != "" {
			m.Name = posed.OfferedFor(m.Name)
		}
		if m.Role == "assistant" && said.Calls == nil { // the oracle and a program end with no words
			m.Content = cmp.Or(m.Content, "Done.")
		}
		for _, made := range said.Calls {
			arguments := json.RawMessage(prompts.Sendable(made.Function.Arguments))
			m.Calls = append(
				m.Calls,
				function[call]{made.ID, "function", call{posed.OfferedFor(made.Function.Name), arguments}},
			)
		}
		c.Messages = append(c.Messages, m)
	}
	return c
}
