// Package frame turns a Question into token ids. It learns the text that a chat
// template puts round the user's turn, and keeps what is inside from being read
// as control tokens.
package frame

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Server lends its template and tokenizer. Each call is one attempt.
type Server interface {
	// Render applies the chat template, with thinking off, up to the reply.
	Render(ctx context.Context, messages []prompts.Message) (string, error)
	// Tokenize reads control tokens. The text that opens a prompt gets a BOS
	// if the model wants one.
	Tokenize(ctx context.Context, text string, opens bool) ([]int, error)
	// Plain reads all of the text as text.
	Plain(ctx context.Context, text string) ([]int, error)
}

// A Frame is what surrounds the user's turn for one model and profile.
type Frame struct {
	Profile prompts.Profile // with only the labels that the model can use
	Labels  []int           // their token ids
	// Closed is set when the template leaves the model thinking, and the Frame ends that.
	Closed bool

	server        Server
	before, after string
	head, tail    []int
	// seamless is set when the three parts tokenize alike apart and together.
	seamless bool
}

// Sample is a small Question for probes.
func Sample() prompts.Question {
	return prompts.Question{
		State: "Request: Where is order 1042?\n\nPlan:\n- 1: Find the parcel\n\nProgress:\nStep 1: Find the parcel",
		Text:  "Which option carries out step 1?",
		Options: []prompts.Option{
			{Name: "refund_payment", Description: "Send money back."},
			{Name: "track_shipment", Description: "Say where a parcel is."},
		},
		Probe: true,
	}
}

// Learn asks the server for the frame and the labels' ids. It runs no inference.
func Learn(ctx context.Context, s Server, profile prompts.Profile, policy retry.Policy) (*Frame, error) {
	sample, err := profile.Render(Sample())
	if err != nil {
		return nil, err
	}
	f := &Frame{Profile: profile, server: s}
	probe := patient{s, policy}
	if profile.ChatTemplate {
		if f.before, f.after, err = surroundings(ctx, probe, sample); err != nil {
			return nil, err
		}
	}
	if closing := thinking.Closing(f.before + f.after); closing != "" && !thinking.Ends(profile.Prefill) {
		f.after, f.Closed = f.after+closing, true
	}
	f.after += profile.Prefill
	if f.head, err = probe.Tokenize(ctx, f.before, true); err != nil {
		return nil, err
	}
	if f.tail, err = probe.Tokenize(ctx, f.after, false); err != nil {
		return nil, err
	}
	text := f.before + sample.User + f.after
	whole, err := probe.Tokenize(ctx, text, true)
	if err != nil {
		return nil, err
	}
	body, err := probe.Plain(ctx, sample.User)
	if err != nil {
		return nil, err
	}
	// The sample speaks for all prompts only if they all end in the same text.
	f.seamless = slices.Equal(whole, slices.Concat(f.head, body, f.tail)) && !strings.HasSuffix(profile.User, "}")
	return f, f.learnLabels(ctx, probe, text, whole)
}

func surroundings(ctx context.Context, s Server, sample prompts.Prompt) (before, after string, err error) {
	sample.Prefill = ""
	text, err := s.Render(ctx, sample.Messages())
	if err != nil {
		return "", "", fmt.Errorf("applying the chat template: %w", err)
	}
	if strings.Count(text, sample.User) != 1 {
		return "", "", usage.Errorf("the chat template drops, repeats or rewrites the user's turn; fix the template, " +
			"or remove spaces round the profile's user text")
	}
	before, after, _ = strings.Cut(text, sample.User)
	return PinDate(before, time.Now()), PinDate(after, time.Now()), nil
}

// PinnedDate is the day that every prompt is asked on.
var PinnedDate = time.Date(2024, time.July, 26, 0, 0, 0, 0, time.UTC)

// PinDate replaces today's date, which some templates insert, with a fixed one,
// so that a prompt is the same on every day and in every time zone. In May a short month cannot be told from
// a long one, so a template that writes short ones then has another Digest, and is asked again.
func PinDate(text string, now time.Time) string {
	for _, layout := range []string{"Monday, January 02, 2006", "02 January 2006", "02 Jan 2006", "January 02, 2006",
		"January 2, 2006", "2006-01-02"} {
		for _, day := range []int{0, -1, 1} {
			text = strings.ReplaceAll(text, now.AddDate(0, 0, day).Format(layout), PinnedDate.Format(layout))
		}
	}
	return text
}

// Digest identifies the frame's text and tokens.
func (f *Frame) Digest() string {
	return digest.Of(f.before, f.after, fmt.Sprint(f.head, f.tail, f.Labels))
}

// Encode makes one attempt to render and tokenize q.
func (f *Frame) Encode(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	prompt, err := f.Profile.Render(q)
	if err != nil {
		return backends.Rendered{}, err
	}
	if n := len(f.Labels); n < len(q.Options) {
		return backends.Rendered{}, usage.Errorf("the label %q is not a distinct single token for this model; "+
			"choose other labels, label_prefix or prefill in a --profile", prompt.Labels[n])
	}
	out := backends.Rendered{Messages: prompt.Messages(), Text: f.before + prompt.User + f.after}
	body, err := f.server.Plain(ctx, prompt.User)
	if err != nil {
		return out, err
	}
	out.Tokens = slices.Concat(f.head, body, f.tail)
	if f.seamless {
		return out, nil
	}
	// Tokens merge across the seams, so take the text whole where that is safe.
	parsed, err := f.server.Tokenize(ctx, prompt.User, false)
	if err == nil && slices.Equal(parsed, body) {
		out.Tokens, err = f.server.Tokenize(ctx, out.Text, true)
	}
	return out, err
}

// patient retries each call, since Learn makes too many to be repeated whole.
type patient struct {
	server Server
	policy retry.Policy
}

func (p patient) Render(ctx context.Context, messages []prompts.Message) (string, error) {
	return retry.Probe(ctx, p.policy, func(ctx context.Context) (string, error) { return p.server.Render(ctx, messages) })
}

func (p patient) Tokenize(ctx context.Context, text string, opens bool) ([]int, error) {
	return retry.Probe(ctx, p.policy, func(ctx context.Context) ([]int, error) { return p.server.Tokenize(ctx, text, opens) })
}

func (p patient) Plain(ctx context.Context, text string) ([]int, error) {
	return retry.Probe(ctx, p.policy, func(ctx context.Context) ([]int, error) { return p.server.Plain(ctx, text) })
}
