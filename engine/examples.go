package engine

import (
	"encoding/json"
	"io"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// An example is a line in TRL's prompt-completion form. Both are messages, or with no chat template text.
type example[Text string | []prompts.Message] struct {
	Task       string `json:"task"`
	Step       string `json:"step"`
	Order      int    `json:"order"`
	Prompt     Text   `json:"prompt"`
	Completion Text   `json:"completion"`
	// Template turns thinking off in training, as it is in scoring.
	Template map[string]bool `json:"chat_template_kwargs,omitempty"`
}

// WriteExamples writes every Question of a run with its right label, as JSON Lines to train on.
func WriteExamples(w io.Writer, cfg Config, profile prompts.Profile) error {
	plan, err := cfg.plan()
	if err != nil {
		return err
	}
	const singleLetters = 26
	if profile.SkipSplitLabels && plan.Items[0].Options() > singleLetters {
		return usage.Errorf("past %d options, the labels of the profile %q depend on the model's tokenizer; "+
			"list its labels in the profile, or pass fewer --candidates", singleLetters, profile.Name)
	}
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	for _, it := range plan.Items {
		q := it.Question()
		prompt, err := profile.Render(q)
		if err != nil {
			return err
		}
		label := prompt.Labels[it.Right()]
		if profile.ChatTemplate {
			reply := []prompts.Message{{Role: "assistant", Content: prompt.Prefill + label}}
			prompt.Prefill = ""
			err = enc.Encode(example[[]prompts.Message]{it.Task.ID, it.Step.ID, it.Order, prompt.Messages(), reply,
				map[string]bool{"enable_thinking": false, "thinking": false}})
		} else {
			err = enc.Encode(example[string]{it.Task.ID, it.Step.ID, it.Order, prompt.User + prompt.Prefill, label, nil})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
