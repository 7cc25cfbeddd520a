package serve

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/segmentio/encoding/json"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// A session is the episodes of one connection, in OpenEnv's messages.
type session struct {
	*Suite
	episode *env.Episode // nil before the first reset
	state   state
}

type state struct {
	ID    *string `json:"episode_id"`
	Steps int     `json:"step_count"`
}

// finishTool lets a model that can only call tools end its episode.
func (s *session) finishTool() prompts.Tool {
	name := "finish"
	for s.offers(name) {
		name += "_"
	}
	return prompts.Tool{
		Name: name, Description: "End the task, once all of it is done.", Parameters: []byte(`{"type":"object","properties":{}}`),
	}
}

type listedTool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"input_schema"`
}

type observation struct {
	Task    string       `json:"task,omitempty"`
	System  string       `json:"system,omitempty"`
	Request string       `json:"request,omitempty"`
	Tools   []listedTool `json:"tools,omitempty"`
	Tool    string       `json:"tool_name,omitempty"`
	Result  string       `json:"result,omitempty"`
	Verdict *verdict     `json:"verdict,omitempty"`
}

// A verdict is given only once an episode is over.
type verdict struct {
	Success      bool                 `json:"success"`
	Outcomes     bool                 `json:"outcomes_reached"`
	Clean        bool                 `json:"clean_success"`
	Failure      results.Failure      `json:"failure,omitempty"`
	ToolSteps    int                  `json:"tool_steps"`
	StepsReached int                  `json:"steps_reached"`
	Calls        []results.JudgedCall `json:"calls"`
}

func message[T any](kind string, data T) []byte {
	text, _ := json.Marshal(struct { // it holds only text, finite numbers and parsed schemas
		Type string `json:"type"`
		Data T      `json:"data"`
	}{kind, data})
	return text
}

func failure(code, text string) []byte {
	return message("error", map[string]string{"message": text, "code": code})
}

// answer never ends an episode for a message that it cannot take.
func (s *session) answer(text []byte) (reply []byte, closed bool) {
	var m struct {
		Type string
		Data struct {
			Task      string
			TaskID    string `json:"task_id"`
			Seed      *uint64
			Order     *uint16
			EpisodeID string `json:"episode_id"`
			Type      string
			Tool      string `json:"tool_name"`
			Arguments json.RawMessage
		}
	}
	if !json.Valid(text) {
		return failure("INVALID_JSON", "the message is not JSON"), false
	}
	if err := json.Unmarshal(text, &m); err != nil {
		return failure("VALIDATION_ERROR", "a field has the wrong type; /schema has the right ones, "+
			"and a seed or an order is a whole number from 0"), false
	}
	switch data := m.Data; m.Type {
	case "reset":
		return s.reset(cmp.Or(data.Task, data.TaskID), data.Seed, data.Order, data.EpisodeID), false
	case "step":
		return s.step(data.Type, env.Called(data.Tool, data.Arguments)), false
	case "state":
		return message("state", s.state), false
	case "close":
		return nil, true
	}
	return failure("UNKNOWN_TYPE", "a message's type is reset, step, state or close"), false
}

// reset goes through the tasks by the seed, and then through their orders.
func (s *session) reset(id string, seed *uint64, order *uint16, episodeID string) []byte {
	if seed == nil && id == "" {
		seed = new(s.dealt.Add(1) - 1)
	}
	n, turn := uint64(len(s.Tasks)), *cmp.Or(seed, new(uint64))
	task, k := s.Tasks[turn%n], uint16(turn/n)
	if id != "" {
		if task, k = s.byID[id], uint16(turn); task == nil {
			return failure("VALIDATION_ERROR", fmt.Sprintf("there is no task %.80q; /tasks lists them", id))
		}
	}
	episode, opening := s.Env.Reset(task, int(*cmp.Or(order, &k)))
	s.episode, s.state = episode, state{ID: new(cmp.Or(episodeID, rand.Text()))}
	return s.observe(observation{Task: task.ID, System: opening[0].Content, Request: opening[1].Content, Tools: s.tools()})
}

// tools are those that do for any task, until there is an episode.
func (s *session) tools() (list []listedTool) {
	tools := s.Env.FixedTools()
	if s.episode != nil {
		tools = s.episode.Tools()
	}
	for _, t := range append(tools, s.finishTool()) {
		list = append(list, listedTool{t.Name, t.Description, t.Parameters})
	}
	return list
}

func (s *session) offers(name string) bool {
	return s.episode != nil && slices.ContainsFunc(s.episode.Tools(), func(t prompts.Tool) bool { return t.Name == name })
}

func (s *session) step(action string, call prompts.Function) []byte {
	switch {
	case action == "list_tools":
		return message(
			"observation",
			result{Observation: observation{Tools: s.tools()}, Done: s.episode != nil && s.episode.Over()},
		)
	case action != "finish" && (action != "call_tool" || call.Name == ""):
		return failure("VALIDATION_ERROR", "an action's type is list_tools, finish, or call_tool with a tool_name")
	case s.episode == nil || s.episode.Over():
		return failure("EXECUTION_ERROR", "no episode is under way; send a reset")
	}
	s.state.Steps++
	finish := s.finishTool().Name
	called := cmp.Or(call.Name, finish)
	if !s.offers(call.Name) {
		call = env.Unwrap(call)
	}
	if action == "finish" || call.Name == finish {
		s.episode.End(results.Stopped)
		return s.observe(observation{Tool: called, Result: `{"status":"ok"}`})
	}
	return s.observe(observation{Tool: called, Result: s.episode.Call(call)})
}

type result struct {
	Observation observation `json:"observation"`
	Reward      *float64    `json:"reward"`
	Done        bool        `json:"done"`
}

// observe gives the whole reward with the message that ends the episode, so that its sum and its last value agree.
func (s *session) observe(o observation) []byte {
	r := result{Observation: o, Reward: new(0.0), Done: s.episode.Over()}
	if r.Done {
		e := s.episode.Result()
		r.Observation.Verdict = &verdict{e.Success, e.Outcomes, e.Clean, e.Failure, e.ToolSteps, e.StepsReached, e.Calls}
		r.Reward = new(e.Reward(s.Credit))
	}
	return message("observation", r)
}
