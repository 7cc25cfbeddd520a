package openai

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/top"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// A method is one way to read the labels.
type method struct {
	name       string
	needsFrame bool
	partial    bool // it can miss every label
	read       func(*session, context.Context, prompts.Question) (backends.Readout, error)
}

const biased, top1000, top64 = "logit-bias", "top-1000", "top-64"

// methods runs from the best to the worst.
var methods = []method{
	{"token-ids", true, false, (*session).readTokenIDs},
	{"sglang-token-ids", true, false, (*session).readSGLang},
	{top1000, false, true, readTop(1000, 100)},
	{top64, false, true, readTop(64, 21)},
	{biased, false, false, (*session).readBiased},
	{"top-20", false, true, readTop(20, 1)},
	{"top-5", false, true, readTop(5, 1)},
	{Generate, false, false, (*session).readWritten},
}

// errIgnored is a reply of status 200 without what was asked for. In a probe
// it rules a method out; later it is a fault.
var errIgnored = retry.Garbled(errors.New("the reply lacks the log-probabilities that were asked for"))

func (s *session) readTokenIDs(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	a, err := s.complete(ctx, q, ask{top: 1, ids: s.guessIDs(len(q.Options))})
	if err != nil {
		return backends.Readout{}, err
	}
	return a.unlessThinking(whole(a.entries, a.labels))
}

// whole is top.Readout for a reply that must list every label.
func whole(entries []top.Entry, labels []string) (backends.Readout, error) {
	for _, label := range labels {
		if !slices.ContainsFunc(entries, func(e top.Entry) bool { return e.Token == label }) {
			return backends.Readout{}, errIgnored
		}
	}
	return top.Readout(entries, labels)
}

func (s *session) readSGLang(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	prompt, err := s.frame.Encode(ctx, q)
	if err != nil {
		return backends.Readout{}, err
	}
	ids := s.frame.Labels[:len(q.Options)]
	request := fields{
		"input_ids": prompt.Tokens, "return_logprob": true, "token_ids_logprob": ids,
		"sampling_params": fields{"max_new_tokens": 1, "temperature": 1, "ignore_eos": true},
	}
	if s.adapter != "" {
		request["lora_path"] = s.adapter
	}
	reply, err := wire.Call[struct {
		Text string
		Meta struct {
			Rows   [][][2]*float64 `json:"output_token_ids_logprobs"` // value, id, and a text that is dropped
			Prompt int             `json:"prompt_tokens"`
			Cached int             `json:"cached_tokens"`
		} `json:"meta_info"`
	}](ctx, s.wire, "/generate", request)
	if err != nil {
		return backends.Readout{}, err
	}
	var entries []top.Entry
	for _, row := range slices.Concat(reply.Meta.Rows[:min(1, len(reply.Meta.Rows))]...) {
		if row[1] != nil {
			entries = append(entries, top.Entry{Token: fmt.Sprint(int(*row[1])), Logprob: row[0]})
		}
	}
	labels := strings.Fields(strings.Trim(fmt.Sprint(ids), "[]"))
	a := answer{thinks: thinking.Opens(reply.Text), tokens: prompts.CountTokens(reply.Meta.Prompt, reply.Meta.Cached)}
	return a.unlessThinking(whole(entries, labels))
}

// readTop asks for n tokens. Fewer than least show that the server caps the
// list without saying so.
func readTop(n, least int) func(*session, context.Context, prompts.Question) (backends.Readout, error) {
	return func(s *session, ctx context.Context, q prompts.Question) (backends.Readout, error) {
		a, err := s.complete(ctx, q, ask{top: n})
		switch {
		case err != nil:
			return backends.Readout{}, err
		case len(a.entries) == 0 && a.thinks:
			return backends.Readout{}, thinking.Err
		case a.silent(): // the end of the sequence was sampled, perhaps by chance
			return a.unlessThinking(s.afterSilence(ctx, q, n))
		case len(a.entries) < least:
			return backends.Readout{}, errIgnored
		}
		return a.unlessThinking(top.Readout(a.entries, a.labels))
	}
}

// again makes a second, greedy request for one decision.
func (s *session) again(ctx context.Context, q prompts.Question, a ask) (answer, error) {
	if err := s.wire.Meter.Pace(ctx); err != nil {
		return answer{}, err
	}
	if !q.Probe {
		s.wire.Meter.Probes.Add(1)
	}
	a.greedy, q.Probe = true, true
	return s.complete(ctx, q, a)
}

// afterSilence asks again greedily, so that only a model whose likeliest token
// ends the sequence is counted as giving no answer.
func (s *session) afterSilence(ctx context.Context, q prompts.Question, n int) (backends.Readout, error) {
	a, err := s.again(ctx, q, ask{top: n})
	if err != nil {
		return backends.Readout{}, err
	}
	if a.silent() {
		return top.Silent(len(q.Options)), nil
	}
	return top.Readout(a.entries, a.labels)
}

// guessIDs returns the labels' token ids. Without a tokenizer it takes those of
// GPT-2 and its heirs, where the printable ASCII characters come first; the
// replies then show whether that was right.
func (s *session) guessIDs(options int) []int {
	if s.frame != nil {
		return s.frame.Labels[:min(options, len(s.frame.Labels))]
	}
	var ids []int
	for _, label := range s.profile.Labels[:min(options, len(s.profile.Labels))] {
		label = s.profile.LabelPrefix + label
		if len(label) != 1 || label[0] < '!' {
			return nil
		}
		ids = append(ids, int(label[0]-'!'))
	}
	return ids
}

// readBiased works where the server applies a logit bias before it lists the
// top 20, which are then all labels.
func (s *session) readBiased(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	ids := s.guessIDs(len(q.Options))
	if ids == nil {
		return backends.Readout{}, errIgnored
	}
	a, err := s.complete(ctx, q, ask{top: 20, bias: ids})
	// Even a model that is sure of a label has likelier tokens than the other
	// labels, so a list of only labels cannot come by luck.
	stray := func(e top.Entry) bool {
		return e.Logprob != nil && *e.Logprob > -40 && !slices.Contains(a.labels, e.Token)
	}
	switch {
	case err != nil:
		return backends.Readout{}, err
	case a.thinks:
		return backends.Readout{}, thinking.Err
	case len(a.entries) == 0 || slices.ContainsFunc(a.entries, stray):
		return backends.Readout{}, errIgnored
	}
	readout, err := top.Readout(a.entries, a.labels)
	readout.Renormalised, readout.Tokens = true, a.tokens
	return readout, err
}

func (s *session) readWritten(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	a, err := s.complete(ctx, q, ask{maxTokens: 8, greedy: true})
	switch ranOut := a.text == "" && !a.stopped; {
	case err != nil:
		return backends.Readout{}, err
	case ranOut && a.thinks || thinking.Opens(a.text):
		return backends.Readout{}, thinking.Err
	case ranOut:
		return backends.Readout{}, retry.Garbled(
			errors.New("the reply ran out of tokens before any text; turn the model's thinking off"))
	}
	readout := top.Written(a.text, a.written)
	readout.Renormalised, readout.Tokens = true, a.tokens // there is no label mass to report
	return readout, nil
}

// force makes the server write its likeliest label, when the list held none.
func (s *session) force(ctx context.Context, q prompts.Question) (backends.Readout, error) {
	a, err := s.again(ctx, q, ask{bias: s.guessIDs(len(q.Options))})
	if err != nil {
		return backends.Readout{}, err
	}
	return top.Written(a.text, a.written), nil
}
