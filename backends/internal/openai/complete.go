package openai

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"strconv"

	goopenai "github.com/sashabaranov/go-openai"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/toolcall"
	"github.com/slate-infer/slate-infer/backends/internal/top"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// An ask is what varies between the readouts' requests.
type ask struct {
	top       int   // how many of the likeliest tokens to list
	ids       []int // tokens to report whatever their rank
	bias      []int // tokens to lift over all others
	maxTokens int
	greedy    bool
}

// An answer is a reply from either route.
type answer struct {
	text    string
	stopped bool        // by the model, and not by the token limit
	thinks  bool        // the reply starts with reasoning
	entries []top.Entry // for the first token
	labels  []string    // as they would be spelt in entries
	written []string    // as they would be spelt in text
	tokens  *prompts.Tokens
}

func (a answer) silent() bool { return len(a.entries) == 0 && a.stopped && a.text == "" }

type reply struct {
	Model   string
	Choices []struct {
		Text     string
		Message  toolcall.Message
		Finish   string `json:"finish_reason"`
		Logprobs struct {
			Content []struct {
				Top []top.Entry `json:"top_logprobs"`
			}
			Top []map[string]*float64 `json:"top_logprobs"` // on /completions
		}
	}
	Usage struct {
		Prompt  int `json:"prompt_tokens"`
		Details struct {
			Cached int `json:"cached_tokens"`
		} `json:"prompt_tokens_details"`
	}
}

const tokenPrefix = "token_id:"

// complete sends token ids where the server lends its tokenizer, a chat where
// the profile has a template, and else bare text.
func (s *session) complete(ctx context.Context, q prompts.Question, a ask) (answer, error) {
	profile := s.profile
	var shown prompts.Question
	if s.frame != nil {
		// The frame renders the text, so only the labels are wanted here.
		profile, shown = s.frame.Profile, prompts.Question{Options: make([]prompts.Option, len(q.Options))}
	} else {
		shown = frame.Defused(q)
	}
	prompt, err := profile.Render(shown)
	if err != nil {
		return answer{}, err
	}
	out := answer{labels: prompt.Labels, written: prompt.Labels}
	// The model's name goes in here too, since go-openai refuses some by their prefix.
	extra := fields{"model": s.model}
	// Values may come after the temperature, so it is 0 only where the token counts.
	extra["temperature"] = 1
	if a.greedy {
		extra["temperature"] = 0
	}
	bias := map[string]int{}
	for _, id := range a.bias {
		bias[strconv.Itoa(id)] = 100
	}
	if s.cold {
		extra["cache_salt"] = rand.Text()
	}
	var r reply
	if s.frame == nil && profile.ChatTemplate {
		err = s.chat(ctx, prompt, a, bias, extra, &r)
	} else {
		text := prompt.User + prompt.Prefill
		if s.frame != nil {
			text = "" // token ids take its place
			if out.labels, err = s.addTokens(ctx, q, a, extra, out.labels); err != nil {
				return out, err
			}
		}
		_, err = s.client(extra, &r).CreateCompletion(ctx, goopenai.CompletionRequest{
			Prompt: text, MaxTokens: max(1, a.maxTokens), LogProbs: a.top, LogitBias: bias,
		})
	}
	if err = cmp.Or(wire.Clean(err), s.checkModel(r.Model)); err != nil {
		return out, err
	}
	out.tokens = prompts.CountTokens(r.Usage.Prompt, r.Usage.Details.Cached)
	err = r.fill(&out)
	return out, err
}

// addTokens makes the prompt token ids, and returns the labels' names in the reply.
func (s *session) addTokens(ctx context.Context, q prompts.Question, a ask, extra fields, labels []string) ([]string, error) {
	prompt, err := s.frame.Encode(ctx, q)
	if err != nil {
		return nil, err
	}
	extra["prompt"], extra["skip_special_tokens"] = prompt.Tokens, false
	if a.ids == nil {
		return labels, nil
	}
	extra["logprob_token_ids"], extra["return_tokens_as_token_ids"] = a.ids, true
	names := make([]string, len(a.ids))
	for i, id := range a.ids {
		names[i] = tokenPrefix + strconv.Itoa(id)
	}
	return names, nil
}

func (s *session) chat(ctx context.Context, prompt prompts.Prompt, a ask, bias map[string]int, extra fields, r *reply) error {
	request := goopenai.ChatCompletionRequest{LogProbs: a.top > 0, TopLogProbs: a.top, LogitBias: bias}
	for _, message := range prompt.Messages() {
		request.Messages = append(request.Messages, goopenai.ChatCompletionMessage{Role: message.Role, Content: message.Content})
	}
	if s.strict && prompt.Prefill != "" {
		return usage.Errorf("this server cannot continue the profile's prefill; use llama-server or vLLM, " +
			"or a profile without one")
	}
	s.apply(extra, a.maxTokens)
	if prompt.Prefill != "" {
		maps.Copy(extra, fields{"continue_final_message": true, "add_generation_prompt": false})
	}
	_, err := s.client(extra, r).CreateChatCompletion(ctx, request)
	return err
}

func (r reply) fill(out *answer) error {
	if len(r.Choices) != 1 {
		return retry.Garbled(errors.New("the reply has no choice"))
	}
	choice := r.Choices[0]
	out.text, out.stopped = choice.Text+choice.Message.Content, choice.Finish == "stop"
	if content := choice.Logprobs.Content; len(content) > 0 {
		out.entries = content[0].Top
	} else if len(choice.Logprobs.Top) > 0 {
		for token, value := range choice.Logprobs.Top[0] {
			out.entries = append(out.entries, top.Entry{Token: token, Logprob: value})
		}
	}
	out.thinks = choice.Message.Reasoning != "" || thinking.Opens(out.text) ||
		thinking.Opens(top.Likeliest(out.entries))
	return nil
}

// unlessThinking passes on a readout of the answer, unless the model thought instead.
func (a answer) unlessThinking(readout backends.Readout, err error) (backends.Readout, error) {
	if a.thinks && (err != nil || thinking.Unanswered(readout)) {
		return readout, thinking.Err
	}
	readout.Tokens = a.tokens
	return readout, err
}
