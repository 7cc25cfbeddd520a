package prompts

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Profile lays a Question out as text. docs/protocol.md describes its file.
type Profile struct {
	Name         string   `json:"name"`
	ChatTemplate bool     `json:"chat_template"`
	System       string   `json:"system,omitempty"`
	User         string   `json:"user"`
	Option       string   `json:"option"`
	Labels       []string `json:"labels"`
	// SkipSplitLabels leaves out the labels that are not one token for the
	// model, where otherwise they are refused.
	SkipSplitLabels bool   `json:"skip_split_labels,omitempty"`
	LabelPrefix     string `json:"label_prefix,omitempty"` // scored with the label, as one token
	Prefill         string `json:"prefill,omitempty"`      // opens the model's reply
}

// Default returns the profile that official scores use.
func Default() Profile {
	return Profile{
		Name:         "default",
		ChatTemplate: true,
		User:         "{state}\n\n{question}\n{options}\n\nAnswer with the option's letter only. Letters are case-sensitive.",
		Option:       "{label}. {name}: {description}",
		Labels:       alphabets["letters"](),
	}
}

// Digest identifies all of the profile but its name.
func (p Profile) Digest() string {
	return digest.Of(append([]string{
		strconv.FormatBool(p.ChatTemplate), p.System, p.User, p.Option,
		strconv.FormatBool(p.SkipSplitLabels), p.LabelPrefix, p.Prefill,
	}, p.Labels...)...)
}

// A Message is one turn of a chat.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// A Span is a range of bytes.
type Span struct{ Start, End int }

// A Prompt is a Question as text.
type Prompt struct {
	System  string
	User    string
	Prefill string
	Labels  []string // the text that is scored for each option
	Lines   []Span   // each option's line in User
	Split   int      // where the state's part of User ends
}

// Messages returns the prompt as a chat. A prefill is an unfinished last turn.
func (p Prompt) Messages() []Message {
	messages := []Message{{"system", p.System}, {"user", p.User}, {"assistant", p.Prefill}}
	return slices.DeleteFunc(messages, func(m Message) bool { return m.Content == "" })
}

var placeholder = regexp.MustCompile(`\{\{|\}\}|\{[a-zA-Z_]+\}`)

// pieces cuts a layout into literal text and placeholders. Each is filled
// once, so braces in users' text stay as they are.
func pieces(layout string) []string {
	var out []string
	from := 0
	for _, at := range placeholder.FindAllStringIndex(layout, -1) {
		out = append(out, layout[from:at[0]], layout[at[0]:at[1]])
		from = at[1]
	}
	return append(out, layout[from:])
}

func literal(piece string) string {
	if piece == "{{" || piece == "}}" {
		return piece[:1]
	}
	return piece
}

// Render lays q out. It fails when q has more options than there are labels.
func (p Profile) Render(q Question) (Prompt, error) {
	if len(q.Options) > len(p.Labels) {
		return Prompt{}, usage.Errorf("a step has %d options but the profile %q has %d labels; "+
			"pass --candidates %d or a --profile with more labels",
			len(q.Options), p.Name, len(p.Labels), len(p.Labels))
	}
	labels := p.Labels[:len(q.Options)]
	prompt := Prompt{System: p.System, Prefill: p.Prefill}
	for _, label := range labels {
		prompt.Labels = append(prompt.Labels, p.LabelPrefix+label)
	}
	var text strings.Builder
	text.Grow(q.Size() + len(p.User) + 8*len(labels))
	for _, piece := range pieces(p.User) {
		switch piece {
		case "{state}":
			text.WriteString(q.State)
			prompt.Split = text.Len()
		case "{split}":
			prompt.Split = text.Len()
		case "{question}":
			text.WriteString(q.Text)
		case "{labels}":
			text.WriteString(strings.Join(labels, ", "))
		case "{options}":
			prompt.Lines = p.writeOptions(&text, q.Options)
		default:
			text.WriteString(literal(piece))
		}
	}
	prompt.User = text.String()
	return prompt, nil
}

func (p Profile) writeOptions(text *strings.Builder, options []Option) []Span {
	layout := pieces(p.Option)
	bare := layout // without the separator that would lead to no description
	if i := slices.Index(layout, "{description}"); i > 1 && strings.Join(layout[i+1:], "") == "" {
		bare = layout[:i-1]
	}
	lines := make([]Span, len(options))
	for i, option := range options {
		if i > 0 {
			text.WriteByte('\n')
		}
		lines[i].Start = text.Len()
		line := layout
		if option.Description == "" {
			line = bare
		}
		for _, piece := range line {
			switch piece {
			case "{label}":
				text.WriteString(p.Labels[i])
			case "{name}":
				text.WriteString(option.shownName())
			case "{description}":
				text.WriteString(option.Description)
			default:
				text.WriteString(literal(piece))
			}
		}
		lines[i].End = text.Len()
	}
	return lines
}
