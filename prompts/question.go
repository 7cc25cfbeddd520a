// Package prompts turns a step and an order into a Question, and a Question
// and a Profile into the text that a model reads. The answer is a Readout. It also
// has what an agent is sent, a Chat, and what it sends back.
package prompts

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/lines"
	"github.com/slate-infer/slate-infer/suite"
)

// OutputLimit is the number of characters of a recorded output that a state shows.
const OutputLimit = 400

const noToolDescription = "Call no API, because this step needs only what is already known."

// An Option is one thing that a model can pick.
type Option struct {
	Name        string `json:"name"` // a tool's name, or suite.NoTool
	Description string `json:"description"`
}

// NewOption puts a description on one line, so that it cannot pose as another option.
func NewOption(name, description string) Option { return Option{name, oneLine(description)} }

// A Question is all that a model is told for one decision. It does not say
// which option is right.
type Question struct {
	State   string   `json:"state"` // each step's extends the one before
	Text    string   `json:"question"`
	Options []Option `json:"options"`
	// Probe marks one that only checks a server. Its answer is not scored, and no later Question extends it.
	Probe bool `json:"-"`
}

// Digest identifies the exact Question. Readouts are stored under it.
func (q Question) Digest() string {
	parts := append(make([]string, 0, 2+2*len(q.Options)), q.State, q.Text)
	for _, option := range q.Options {
		parts = append(parts, option.shownName(), option.Description)
	}
	return digest.Of(parts...)
}

// Names returns the names of the options in order.
func (q Question) Names() []string {
	names := make([]string, len(q.Options))
	for i, option := range q.Options {
		names[i] = option.Name
	}
	return names
}

// With returns the Question with only the options at these places, in this order.
func (q Question) With(places []int) Question {
	options := make([]Option, len(places))
	for i, place := range places {
		options[i] = q.Options[place]
	}
	q.Options = options
	return q
}

// Size is the number of bytes of text in the Question.
func (q Question) Size() int {
	size := len(q.State) + len(q.Text)
	for _, option := range q.Options {
		size += len(option.Name) + len(option.Description)
	}
	return size
}

// A Builder makes the Questions of one suite.
type Builder struct {
	library *suite.Library
	shown   map[string]Option // by the suite's name
	wording suite.Wording
	options int
	seed    int64
}

// NewBuilder returns a Builder that gives each step the given number of options.
func NewBuilder(s *suite.Suite, options int, seed int64) *Builder {
	return NewEditedBuilder(s, nil, options, seed)
}

// NewEditedBuilder is NewBuilder for Questions that have the same options in the same orders, in other words.
func NewEditedBuilder(s *suite.Suite, edits suite.Edits, options int, seed int64) *Builder {
	shown := map[string]Option{suite.NoTool: {suite.NoTool, noToolDescription}}
	wording := edits.In(s)
	for i, tool := range wording.Tools() {
		shown[s.Tools[i].Name] = NewOption(tool.Name, tool.Description)
	}
	return &Builder{suite.NewLibrary(s.Tools), shown, wording, options, seed}
}

// Option returns a tool of the suite, or suite.NoTool, as a Question offers it.
func (b *Builder) Option(name string) Option { return cmp.Or(b.shown[name], Option{Name: name}) }

// Questions returns a task's Questions, by substep and then by order.
func (b *Builder) Questions(t *suite.Task, orders int) [][]Question {
	steps, states := t.Substeps(), states(b.wording.Task(t))
	questions := make([][]Question, len(steps))
	for i, step := range steps {
		names := b.library.Options(t, step, b.options)
		text := "Which option carries out step " + oneLine(step.ID) + "?"
		for k := range orders {
			options := make([]Option, len(names))
			for j, name := range suite.Order(names, b.seed, t.ID, step.ID, k) {
				options[j] = b.Option(name)
			}
			questions[i] = append(questions[i], Question{State: states[i], Text: text, Options: options})
		}
	}
	return questions
}

// states returns each substep's state, as prefixes of one string.
func states(t *suite.Task) []string {
	var text strings.Builder
	text.WriteString(requestAndPlan(t) + "\n\nProgress:")
	var ends []int
	for _, step := range t.Substeps() {
		text.WriteString("\nStep " + heading(step))
		ends = append(ends, text.Len())
		text.WriteString("\nTool: " + Option{Name: step.Tool}.shownName())
		if step.Output != nil {
			text.WriteString("\nOutput: " + outputText(step.Output))
		}
	}
	states := make([]string, len(ends))
	for i, end := range ends {
		states[i] = text.String()[:end]
	}
	return states
}

// In requestAndPlan users' text never starts a line, so it cannot pose as a section or option.
func requestAndPlan(t *suite.Task) string {
	var text strings.Builder
	text.WriteString("Request: " + indent(t.Query) + "\n\nPlan:")
	t.Walk(func(step *suite.Step, depth int) {
		text.WriteString("\n" + strings.Repeat("  ", depth) + "- " + heading(step))
	})
	return text.String()
}

func heading(step *suite.Step) string {
	if step.Text == "" {
		return oneLine(step.ID)
	}
	return oneLine(step.ID + ": " + step.Text)
}

func outputText(output json.RawMessage) string {
	var text string
	if !strings.HasPrefix(string(output), `"`) || json.Unmarshal(output, &text) != nil {
		text = string(output)
	}
	runes := []rune(oneLine(text))
	if len(runes) > OutputLimit {
		return string(runes[:OutputLimit]) + "..."
	}
	return string(runes)
}

// indent keeps a text's lines, and sets in all but the first.
func indent(text string) string { return strings.ReplaceAll(lines.Plain(text), "\n", "\n  ") }

func oneLine(text string) string { return strings.Join(strings.Fields(lines.Plain(text)), " ") }

// shownName is the option's name on one line. Names that differ stay different.
func (o Option) shownName() string { return lines.Escape(o.Name) }
