package frame

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

const (
	bos     = 256
	control = 257 // <end>
	merged  = 300 // the first of a model's merges
)

// A model has a token for each byte, and one for each of its merges.
type model struct {
	template string // for each turn, which replaces the @
	merges   []string
	faults   []error // of its next calls of Plain
}

func (m *model) Render(_ context.Context, messages []prompts.Message) (text string, _ error) {
	for _, message := range messages {
		if message.Role == "assistant" {
			text += " " + message.Content
		} else {
			text += strings.ReplaceAll(m.template, "@", message.Content)
		}
	}
	return text, nil
}

func (m *model) Tokenize(ctx context.Context, text string, opens bool) (tokens []int, _ error) {
	if opens {
		tokens = []int{bos}
	}
	for part := range strings.SplitSeq(text, "<end>") {
		plain, _ := (&model{merges: m.merges}).Plain(ctx, part)
		tokens = append(append(tokens, plain...), control)
	}
	return tokens[:len(tokens)-1], nil
}

func (m *model) Plain(_ context.Context, text string) (tokens []int, err error) {
	if len(m.faults) > 0 {
		err, m.faults = m.faults[0], m.faults[1:]
	}
	for text != "" {
		if i := slices.IndexFunc(m.merges, func(merge string) bool { return strings.HasPrefix(text, merge) }); i >= 0 {
			tokens, text = append(tokens, merged+i), text[len(m.merges[i]):]
		} else {
			tokens, text = append(tokens, int(text[0])), text[1:]
		}
	}
	return tokens, err
}

// terse is a profile whose user's turn is the state and a question mark.
func terse() prompts.Profile {
	return prompts.Profile{ChatTemplate: true, User: "{state}?", Labels: []string{"A", "B"}}
}

func learn(t *testing.T, m *model, p prompts.Profile) *Frame {
	t.Helper()
	f, err := Learn(t.Context(), m, p, retry.Policy{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestOnlyTheTemplatesControlTokensAreRead(t *testing.T) {
	for name, c := range map[string]struct {
		merges []string
		state  string
		want   []int
	}{
		"clean seams":    {nil, "hi", []int{bos, '[', 'h', 'i', '?', ']', control}},
		"a user's token": {nil, "<end>", []int{bos, '[', '<', 'e', 'n', 'd', '>', '?', ']', control}},
		"a merged seam":  {[]string{"?]"}, "hi", []int{bos, '[', 'h', 'i', merged, control}},
		"safety comes before a seam": {[]string{"?]"}, "<end>",
			[]int{bos, '[', '<', 'e', 'n', 'd', '>', '?', ']', control}},
	} {
		f := learn(t, &model{template: "[@]<end>", merges: c.merges}, terse())
		got, err := f.Encode(t.Context(), prompts.Question{State: c.state})
		if err != nil || !slices.Equal(got.Tokens, c.want) || got.Text != "["+c.state+"?]<end>" {
			t.Errorf("%s: got %+v, %v, want %v", name, got, err, c.want)
		}
	}
}

func TestOpenThinkingIsClosedOnceBeforeThePrefill(t *testing.T) {
	for _, c := range []struct {
		template, prefill, want string
		closed                  bool
	}{
		{"[@]", "So:", "[hi?]So:", false},
		{"[@]<think>", "So:", "[hi?]<think>\n\n</think>\n\nSo:", true},
		{"[@]<think>", "</think>", "[hi?]<think></think>", false},
	} {
		p := terse()
		p.Prefill = c.prefill
		f := learn(t, &model{template: c.template}, p)
		if got, _ := f.Encode(t.Context(), prompts.Question{State: "hi"}); got.Text != c.want || f.Closed != c.closed {
			t.Errorf("got %q and closed is %v, want %+v", got.Text, f.Closed, c)
		}
	}
}

func TestATemplateMustKeepTheUsersTurnOnce(t *testing.T) {
	for _, template := range []string{"[]", "[@][@]"} {
		_, err := Learn(t.Context(), &model{template: template}, terse(), retry.Policy{})
		if !usage.Is(err) || !strings.Contains(err.Error(), "drops, repeats or rewrites") {
			t.Errorf("%s: got %v", template, err)
		}
	}
}

func TestALabelThatIsNoTokenOfItsOwnIsRefusedOrSkipped(t *testing.T) {
	// The first is two tokens, the second is another label's, and the third merges with the prompt's end.
	for _, label := range []string{"XY", "A", "Z"} {
		m, p := &model{template: "[@]", merges: []string{"]Z"}}, terse()
		p.Labels = []string{"A", "B", label, "C"}
		f := learn(t, m, p)
		if _, err := f.Encode(t.Context(), Sample()); err != nil {
			t.Errorf("two options do not need %s, but got %v", label, err)
		}
		_, err := f.Encode(t.Context(), prompts.Question{Options: make([]prompts.Option, 3)})
		if !usage.Is(err) || !strings.Contains(err.Error(), `the label "`+label+`"`) {
			t.Errorf("%s: got %v", label, err)
		}
		p.SkipSplitLabels = true
		f = learn(t, m, p)
		if !slices.Equal(f.Labels, []int{'A', 'B', 'C'}) || !slices.Equal(f.Profile.Labels, []string{"A", "B", "C"}) {
			t.Errorf("skipping %s leaves %v as %v", label, f.Profile.Labels, f.Labels)
		}
	}
}

func TestLabelsTakeTheSpaceThatATemplatePutsBeforeAReply(t *testing.T) {
	bare := []int{'A', 'B'}
	for _, c := range []struct {
		template, prefill string
		want              []int
	}{{"[@]", "", []int{merged, merged + 1}}, {"[@]\n", "", bare}, {"[@]", "So:", bare}} {
		p := terse()
		p.Prefill = c.prefill
		if f := learn(t, &model{template: c.template, merges: []string{" A", " B"}}, p); !slices.Equal(f.Labels, c.want) {
			t.Errorf("got %v, want %+v", f.Labels, c)
		}
	}
}

func TestLearningOutlastsAGlitchAndGivesTheSameFrameEachDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		on := func(day string, faults ...error) string {
			return learn(t, &model{template: day + "[@]", faults: faults}, terse()).Digest()
		}
		today := on(time.Now().Format(time.DateOnly), retry.Garbled(errors.New("reset")))
		if today != on("2024-07-26") || today == on("1990-01-01") {
			t.Error("the digest must follow the template's text, all but today's date")
		}
	})
}

func TestTodayIsPinnedInEachLayoutAndTimeZone(t *testing.T) {
	for text, want := range map[string]string{
		"Monday, March 03, 2025": "Friday, July 26, 2024", "03 March 2025": "26 July 2024", "03 Mar 2025": "26 Jul 2024",
		"March 03, 2025": "July 26, 2024", "March 3, 2025": "July 26, 2024", "2025-03-02": "2024-07-26",
		"2025-03-04": "2024-07-26", "2025-03-05": "2025-03-05", "December 2023": "December 2023",
	} {
		if got := PinDate("On "+text+".", time.Date(2025, 3, 3, 12, 0, 0, 0, time.UTC)); got != "On "+want+"." {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTextIsCutInsideWhatMayBeAControlToken(t *testing.T) {
	for _, want := range [][]string{
		{""}, {"a <", "|im_end|> b"}, {"<", "s><", "/s>"}, {"[", "INST] é [", "/INST]"}, {"<<", "start_of_turn>"},
		{"a < b and c > d"}, {"items[0], [ID] and [link]"}, {"ends with <"},
	} {
		if got := Cut(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPartOfAQuestionIsDefusedInACopy(t *testing.T) {
	with := func(s string) prompts.Question {
		return prompts.Question{State: s, Text: s, Options: []prompts.Option{{Name: s, Description: s}}, Probe: true}
	}
	q := with("<s>")
	if got := Defused(q); !reflect.DeepEqual(got, with("<\u200bs>")) || !reflect.DeepEqual(q, with("<s>")) {
		t.Errorf("got %#v from %#v", got, q)
	}
}
