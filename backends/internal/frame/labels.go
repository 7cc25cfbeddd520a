package frame

import (
	"context"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// learnLabels finds the token that each label is where the model would write it.
// text is a whole prompt.
func (f *Frame) learnLabels(ctx context.Context, s Server, text string, tokens []int) error {
	spaced, err := f.opensWithSpace(ctx, s)
	if err != nil {
		return err
	}
	if spaced {
		// After a control token a tokenizer may add a space of its own, so the labels are read after a word.
		text, f.Profile.LabelPrefix = word, " "
		if tokens, err = s.Tokenize(ctx, text, true); err != nil {
			return err
		}
	}
	var usable []string
	for _, label := range f.Profile.Labels {
		with, err := s.Tokenize(ctx, text+f.Profile.LabelPrefix+label, true)
		if err != nil {
			return err
		}
		if addsOne(tokens, with) && !slices.Contains(f.Labels, with[len(tokens)]) {
			usable, f.Labels = append(usable, label), append(f.Labels, with[len(tokens)])
		} else if !f.Profile.SkipSplitLabels {
			return nil // Encode refuses the questions that need this label
		}
	}
	f.Profile.Labels = usable
	return nil
}

const word = "x"

func addsOne(tokens, with []int) bool {
	return len(with) == len(tokens)+1 && slices.Equal(with[:len(tokens)], tokens)
}

// MayAddSpace reports whether a profile leaves it to the model to put a space before its label.
func MayAddSpace(p prompts.Profile) bool { return p.ChatTemplate && p.LabelPrefix+p.Prefill == "" }

// opensWithSpace reports whether the model learnt to start its reply with a space,
// as Mistral and Llama 2 did. Either its template writes one before a reply, or
// its tokenizer puts one before any text.
func (f *Frame) opensWithSpace(ctx context.Context, s Server) (bool, error) {
	p := f.Profile
	if !MayAddSpace(p) || strings.TrimRight(f.after, " \n") != f.after {
		return false, nil
	}
	var tokens [3][]int
	for i, text := range []string{word, word + " " + p.Labels[0], p.Labels[0]} {
		var err error
		if tokens[i], err = s.Tokenize(ctx, text, false); err != nil {
			return false, err
		}
	}
	if !addsOne(tokens[0], tokens[1]) {
		return false, nil
	}
	if slices.Equal(tokens[1][len(tokens[0]):], tokens[2]) {
		return true, nil
	}
	const question, reply = "Which one?", "That one."
	chat, err := s.Render(ctx, []prompts.Message{
		{Role: "user", Content: question}, {Role: "assistant", Content: reply}, {Role: "user", Content: "Why?"},
	})
	if _, passing := retry.KindOf(err); passing {
		return false, err
	}
	return strings.Contains(chat, question+f.after+" "+reply), nil // a template may refuse so long a chat
}
