package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// Where the page's script fills in a prompt.
const (
	stateSlot    = "\x00s"
	questionSlot = "\x00q"
	optionsSlot  = "\x00o"
	labelSlot    = "\x00l"
)

// A layout is a run's profile, rendered with slots, so that the page can give any prompt word for word.
type layout struct {
	Labels  []string                  `json:"labels"`
	Options []optionLine              `json:"options"`
	Frames  map[int][]prompts.Message `json:"frames"` // by the number of options
	Caveat  string                    `json:"caveat"`

	profile prompts.Profile
	places  map[results.Name]int
}

type optionLine struct {
	Tool string `json:"tool"`
	Line string `json:"line"`
}

func newLayout(m results.Manifest) *layout {
	l := &layout{Frames: map[int][]prompts.Message{}, places: map[results.Name]int{}}
	l.profile = *cmp.Or(m.Profile, new(prompts.Default()))
	l.Labels = slices.Clone(l.profile.Labels)
	switch {
	case m.Profile == nil && !m.Model.Baseline:
		l.Caveat = "The server laid the question out itself. This is the default layout."
	case l.profile.SkipSplitLabels:
		l.Labels = nil
		l.Caveat = "The labels depended on the model's tokenizer, so the options are numbered here."
	}
	return l
}

// add takes in a Question whose options have these names in the suite, and returns their places in Options.
func (l *layout) add(q prompts.Question, names []results.Name) ([]int, error) {
	for len(l.Labels) < len(names) {
		l.Labels = append(l.Labels, strconv.Itoa(len(l.Labels)+1))
	}
	if l.Frames[len(names)] == nil {
		frame, err := l.render(l.Labels, q.Options)
		if err != nil {
			return nil, err
		}
		options := frame.User[frame.Lines[0].Start:frame.Lines[len(names)-1].End]
		frame.User = strings.ReplaceAll(frame.User, options, optionsSlot)
		l.Frames[len(names)] = frame.Messages()
	}
	places := make([]int, len(names))
	for i, name := range names {
		if _, known := l.places[name]; !known {
			alone, err := l.render([]string{labelSlot}, q.Options[i:i+1])
			if err != nil {
				return nil, err
			}
			l.places[name] = len(l.Options)
			l.Options = append(l.Options, optionLine{string(name), alone.User[alone.Lines[0].Start:alone.Lines[0].End]})
		}
		places[i] = l.places[name]
	}
	return places, nil
}

func (l *layout) render(labels []string, options []prompts.Option) (prompts.Prompt, error) {
	profile := l.profile
	profile.Labels = labels
	return profile.Render(prompts.Question{State: stateSlot, Text: questionSlot, Options: options})
}
