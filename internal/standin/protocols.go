package standin

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"

	"github.com/slate-infer/slate-infer/internal/doc"
)

type message struct {
	Role, Content string
	Calls         []toolCall `json:"tool_calls"`
	CallID        string     `json:"tool_call_id"`
}

type tool struct {
	Function struct {
		Name       string
		Parameters struct{ Type string }
	}
}

// A request has the fields of every protocol.
type request struct {
	Model, Content, State string
	Messages              []message
	Tools                 []tool
	Prompt                promptText
	Logprobs              json.RawMessage
	Kwargs                json.RawMessage `json:"chat_template_kwargs"`
	Bias                  json.RawMessage `json:"logit_bias"`
	Tokens                []int
	ParseSpecial          bool  `json:"parse_special"`
	PostSampling          bool  `json:"post_sampling_probs"`
	Top                   int   `json:"top_logprobs"`
	IDs                   []int `json:"logprob_token_ids"`
	InputIDs              []int `json:"input_ids"`
	SGLangIDs             []int `json:"token_ids_logprob"`
	RenderOnly            bool  `json:"_debug_render_only"`
	Truncate              *bool
	MaxTokens             int `json:"max_tokens"`
	MaxCompletion         int `json:"max_completion_tokens"`
	Options               struct {
		Predict int `json:"num_predict"`
	}
	Questions map[string]struct{ Criteria json.RawMessage }

	all        map[string]json.RawMessage // of a chat with tools
	hidesTools bool
}

// A promptText is sent as text or as tokens.
type promptText string

func (p *promptText) UnmarshalJSON(raw []byte) error {
	if raw[0] != '[' {
		return json.Unmarshal(raw, (*string)(p))
	}
	*p = promptText(detokenize(decode[[]int](raw)...))
	return nil
}

func decode[T any](raw json.RawMessage) (value T) {
	_ = json.Unmarshal(raw, &value)
	return value
}

func (r request) text() string {
	if r.Tools != nil && !r.hidesTools {
		return string(r.all["tools"]) + render(r.Messages)
	}
	if r.Messages != nil {
		return render(r.Messages)
	}
	return string(r.Prompt) + detokenize(r.InputIDs...)
}

func (s *Server) overflows(r request) bool { return len(tokenize(r.text(), true)) >= s.Context }

func (s *Server) llamaCpp(path string, r request) any {
	switch path {
	case "/props":
		return object{"total_slots": s.Slots, "chat_template": "chatml",
			"default_generation_settings": object{"n_ctx": s.Context}}
	case "/apply-template":
		return object{"prompt": r.text()}
	case "/tokenize":
		return object{"tokens": tokenize(r.Content, r.ParseSpecial)}
	case "/v1/chat/completions":
		return s.play(r)
	case "/completion":
		bias := map[int]float64{}
		for _, pair := range decode[[][2]int](r.Bias) {
			bias[pair[0]] = float64(pair[1])
		}
		raw := s.infer(r.text())
		lifted := biased(raw, bias)
		ids := likeliest(lifted, len(bias))
		token := object{"id": ids[0], "logprob": raw[ids[0]]}
		if r.PostSampling {
			var top []object
			for _, id := range ids {
				top = append(top, object{"id": id, "prob": math.Exp(lifted[id])})
			}
			token = object{"id": ids[0], "top_probs": top}
		}
		return object{"completion_probabilities": []object{token}}
	}
	return notFound
}

func (s *Server) openAI(path string, r request) any {
	local := s.Kind == VLLM || s.Kind == OldVLLM || s.Kind == SGLang
	switch {
	case path == "/v1/models" && local:
		return object{"data": []object{{"id": Model, "max_model_len": s.Context}}}
	case path == "/tokenize" && local:
		return object{"tokens": tokenize(r.text(), true)}
	case path == "/detokenize" && s.Kind == SGLang:
		return object{"text": detokenize(r.Tokens...)}
	case path == "/detokenize" && local:
		return object{"prompt": detokenize(r.Tokens...)}
	case path == "/generate" && s.Kind == SGLang:
		logprobs, rows := s.infer(r.text()), [][]any{}
		for _, id := range r.SGLangIDs {
			rows = append(rows, []any{logprobs[id], id, nil})
		}
		return object{"meta_info": object{"output_token_ids_logprobs": [][][]any{rows}}}
	case path != "/v1/completions" && path != "/v1/chat/completions":
		return notFound
	case !local && r.Kwargs != nil:
		return refusal{http.StatusBadRequest, "Unrecognized request argument supplied: chat_template_kwargs"}
	case !local && r.all["reasoning_effort"] != nil && r.Tools != nil:
		return refusal{http.StatusBadRequest, "Unrecognized request argument supplied: reasoning_effort"}
	case r.Tools != nil:
		return s.play(r)
	case s.Kind == NoLogprobs && r.Logprobs != nil:
		return refusal{http.StatusBadRequest, "logprobs are not supported with this model"}
	case max(r.Top, decode[int](r.Logprobs)) > 20:
		return refusal{http.StatusBadRequest, "top_logprobs must be at most 20"}
	case s.overflows(r):
		return refusal{http.StatusBadRequest, fmt.Sprintf("This model's maximum context length is %d tokens", s.Context)}
	}
	return object{"choices": []object{s.choice(r)}, "usage": object{"prompt_tokens": len(tokenize(r.text(), true))}}
}

func (s *Server) choice(r request) object {
	logprobs := s.infer(r.text())
	lifted := biased(logprobs, decode[map[int]float64](r.Bias))
	written := likeliest(lifted, 1)[0]
	if written == EndOfTurn && s.Kind != VLLM {
		return object{"finish_reason": "stop"}
	}
	if s.Kind == HostedBias {
		logprobs = lifted
	}
	ids, name := likeliest(logprobs, max(r.Top, decode[int](r.Logprobs))), detokenize
	if s.Kind == VLLM && r.IDs != nil {
		ids, name = append(r.IDs, written), func(id ...int) string { return fmt.Sprint("token_id:", id[0]) }
	}
	list, byName := []object{}, object{}
	for _, id := range ids {
		list, byName[name(id)] = append(list, object{"token": name(id), "logprob": logprobs[id]}), logprobs[id]
	}
	if r.Messages == nil {
		return object{"finish_reason": "length", "text": detokenize(written),
			"logprobs": object{"top_logprobs": []object{byName}}}
	}
	return object{"finish_reason": "length", "message": object{"content": detokenize(written)},
		"logprobs": object{"content": []object{{"top_logprobs": list}}}}
}

func (s *Server) ollama(path string, r request) any {
	switch {
	case path == "/api/tags":
		return object{"models": []object{{"name": Model + ":latest", "digest": fmt.Sprintf("%064x", s.Weights.Load())}}}
	case path == "/api/show" || path == "/api/version" || path == "/api/ps":
		return object{}
	case path != "/api/chat":
		return notFound
	case r.RenderOnly:
		return object{"_debug_info": object{"rendered_template": r.text()}}
	case r.Tools != nil:
		return s.play(r)
	case s.overflows(r) && r.Truncate != nil && !*r.Truncate:
		return refusal{http.StatusBadRequest, "the input length exceeds the context length"}
	}
	choice := s.choice(r)
	if choice["finish_reason"] == "stop" {
		return object{"done": true, "done_reason": "stop"}
	}
	return object{"done": true, "done_reason": "length", "message": choice["message"],
		"logprobs": choice["logprobs"].(object)["content"]}
}

func (s *Server) systemOne(path string, r request) any {
	criteria, err := doc.Parse("criteria.json", r.Questions["q"].Criteria)
	if path != "/v1/systemone" || err != nil {
		return notFound
	}
	logprobs := s.infer(r.State + string(r.Questions["q"].Criteria))
	scores := normalise(logprobs[Token('A'):][:len(criteria.Keys)])
	probabilities := object{}
	for i, key := range criteria.Keys {
		probabilities[key.Text] = math.Round(100*math.Exp(scores[i])) / 100
	}
	return object{"answers": object{"q": object{"choice": criteria.Keys[likeliest(scores, 1)[0]].Text,
		"probabilities": probabilities}}}
}
