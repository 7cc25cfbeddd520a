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
	tools   textTable // in the order of Options
}

type optionLine struct {
	Tool string `json:"tool"`
	Line string `json:"line"`
}

func newLayout(m results.Manifest) *layout {
	l := &layout{Frames: map[int][]prompts.Message{}}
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
func (l *layout) add(q prompts.Question, names []results.Name) []int {
	for len(l.Labels) < len(q.Options) {
		l.Labels = append(l.Labels, strconv.Itoa(len(l.Labels)+1))
	}
	if l.Frames[len(names)] == nil {
		frame := l.render(l.Labels, q.Options)
		options := frame.User[frame.Lines[0].Start:frame.Lines[len(names)-1].End]
		frame.User = strings.ReplaceAll(frame.User, options, optionsSlot)
		l.Frames[len(names)] = frame.Messages()
	}
	places := make([]int, len(names))
	for i, name := range names {
		if places[i] = l.tools.place(string(name)); places[i] == len(l.Options) {
			alone := l.render([]string{labelSlot}, q.Options[i:i+1])
			l.Options = append(l.Options, optionLine{string(name), alone.User[alone.Lines[0].Start:alone.Lines[0].End]})
		}
	}
	return places
}

// addRounds is add for each question that a selector made of q.
func (l *layout) addRounds(q prompts.Question, d *results.Decision) [][][]int {
	rounds := make([][][]int, len(d.Rounds))
	for i, round := range d.Rounds {
		for _, asked := range round {
			places := make([]int, len(asked.Options))
			for j, name := range asked.Options {
				places[j] = slices.Index(d.Options, name)
			}
			rounds[i] = append(rounds[i], l.add(q.With(places), asked.Options))
		}
	}
	return rounds
}

// render takes a label for each option, so it cannot fail.
func (l *layout) render(labels []string, options []prompts.Option) prompts.Prompt {
	profile := l.profile
	profile.Labels = labels
	prompt, _ := profile.Render(prompts.Question{State: stateSlot, Text: questionSlot, Options: options})
	return prompt
}
