package selector_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/prompts"
)

// readout has these probabilities, of which 0 is unknown.
func readout(probabilities ...float64) prompts.Readout {
	r := prompts.Readout{Logprobs: make([]*float64, len(probabilities))}
	for i, p := range probabilities {
		if p > 0 {
			r.Logprobs[i] = new(math.Log(p))
		}
	}
	return r
}

// script plays a selector on readouts that come in turn. It returns what was asked, and the pick or -1.
func script(s selector.Selector, options int, readouts ...prompts.Readout) (asked string, pick int, o selector.Outcome) {
	o = selector.Play(s, options, func(round int, q selector.Question) (r prompts.Readout, known bool) {
		asked += fmt.Sprint(round, q)
		if known = len(readouts) > 0; known {
			r, readouts = readouts[0], readouts[1:]
		}
		return r, known
	})
	pick, answered := o.Verdict.Pick()
	if !answered {
		pick = -1
	}
	return strings.ReplaceAll(asked, " [", "["), pick, o
}

func TestWhatEachSelectorAsksAndPicks(t *testing.T) {
	first, tied := readout(0.1, 0.4, 0.05, 0.3, 0.15), readout(0.5, 0.5)
	tied.Rounded, tied.Choice = true, new(1)
	tiedBack := tied
	tiedBack.Choice = new(0)
	silent := prompts.Readout{Logprobs: make([]*float64, 3), Unanswered: true}
	forced := prompts.Readout{Logprobs: make([]*float64, 5), Choice: new(4)}
	for name, c := range map[string]struct {
		selector selector.Selector
		options  int
		readouts []prompts.Readout
		asked    string
		pick     int
	}{
		"plain": {selector.Plain{}, 5, []prompts.Readout{first}, "0[0 1 2 3 4]", 1},
		"narrow, where both orders count": {selector.Heats{Keep: 3}, 5,
			[]prompts.Readout{first, readout(0.5, 0.4, 0.1), readout(0.5, 0.4, 0.1)}, "0[0 1 2 3 4]1[1 3 4]1[4 3 1]", 3},
		"sure":            {selector.Heats{Keep: 3, Sure: 0.35}, 5, []prompts.Readout{first}, "0[0 1 2 3 4]", 1},
		"not sure enough": {selector.Heats{Keep: 2, Sure: 0.45}, 5, []prompts.Readout{first}, "0[0 1 2 3 4]1[1 3]1[3 1]", -1},
		"few from the start": {selector.Heats{Size: 4, Keep: 1}, 2, []prompts.Readout{readout(0.6, 0.4), readout(0.9, 0.1)},
			"0[0 1]0[1 0]", 1},
		"only listed labels go on": {selector.Heats{Keep: 3}, 5, []prompts.Readout{readout(0, 0.01, 0, 0, 0.2)},
			"0[0 1 2 3 4]1[1 4]1[4 1]", -1},
		"a pick with no values":   {selector.Heats{Keep: 3}, 5, []prompts.Readout{forced}, "0[0 1 2 3 4]", 4},
		"a tie of rounded values": {selector.Heats{Keep: 2}, 2, []prompts.Readout{tied, tiedBack}, "0[0 1]0[1 0]", 1},
		"groups": {selector.Heats{Size: 3, Keep: 1}, 5,
			[]prompts.Readout{readout(0.2, 0.8), readout(0.1, 0.2, 0.7), readout(0.3, 0.7), readout(0.6, 0.4)},
			"0[0 1]0[2 3 4]1[1 4]1[4 1]", 4},
		"a group with no label": {selector.Heats{Size: 3, Keep: 1}, 5, []prompts.Readout{readout(0.2, 0.8), silent},
			"0[0 1]0[2 3 4]", -1},
		"vote": {selector.Vote{{0, 1}, {1, 0}, {0, 1}}, 2,
			[]prompts.Readout{readout(0.99, 0.01), readout(0.6, 0.4), readout(0.4, 0.6)}, "0[0 1]0[1 0]0[0 1]", 1},
		"a tied vote":   {selector.Vote{{0, 1}, {1, 0}}, 2, []prompts.Readout{readout(0.6, 0.4), readout(0.9, 0.1)}, "0[0 1]0[1 0]", 1},
		"debias":        {selector.Debias{-1, -3}, 2, []prompts.Readout{readout(0.6, 0.4)}, "0[0 1]", 1},
		"the runner-up": {selector.RunnerUp{}, 5, []prompts.Readout{first}, "0[0 1 2 3 4]", 3},
		"handed over":   {selector.HandOver(0.7), 2, []prompts.Readout{readout(0.6, 0.4), readout(0.1, 0.9)}, "0[0 1]1[0 1]", 1},
		"kept":          {selector.HandOver(0.5), 2, []prompts.Readout{readout(0.6, 0.4)}, "0[0 1]", 0},
	} {
		if asked, pick, _ := script(c.selector, c.options, c.readouts...); asked != c.asked || pick != c.pick {
			t.Errorf("%s: it asks %s and picks %d, want %s and %d", name, asked, pick, c.asked, c.pick)
		}
	}
}

func TestAnUnfinishedRoundKeepsItsAnswers(t *testing.T) {
	_, _, o := script(selector.Heats{Size: 3, Keep: 1}, 6, readout(0.2, 0.7, 0.1))
	if len(o.Rounds) != 1 || len(o.Rounds[0]) != 1 || fmt.Sprint(o.Wanted) != "[[3 4 5]]" {
		t.Errorf("got %+v", o)
	}
}

func TestAnySettingsFindTheOptionThatAModelAlwaysPrefers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		size, options := 3+rng.IntN(20), 2+rng.IntN(200)
		text := fmt.Sprintf("groups:size=%d,keep=%d,sure=%.1f", size, 1+rng.IntN(size/2), rng.Float64())
		if rng.IntN(3) == 0 {
			text, size = fmt.Sprintf("narrow:keep=%d,sure=%.1f", size, rng.Float64()), options
		}
		way, err := selector.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		merit, seen := rng.Perm(options), map[int]bool{}
		o := selector.Play(way, options, func(round int, q selector.Question) (prompts.Readout, bool) {
			if len(q) < 2 || len(q) > size || round > 20 || len(slices.Compact(slices.Sorted(slices.Values(q)))) < len(q) {
				t.Fatalf("%s on %d options asks %v in round %d", text, options, q, round)
			}
			weights := make([]float64, len(q))
			for i, place := range q {
				weights[i], seen[place] = math.Exp(float64(merit[place]-options)/3), true
			}
			return readout(weights...), true
		})
		pick, _ := o.Verdict.Pick()
		if merit[pick] != options-1 || len(seen) != options {
			t.Fatalf("%s on %d options showed %d, and picks the one of merit %d", text, options, len(seen), merit[pick])
		}
	}
}

// Stored runs have only a selector's name, and readouts are stored under its questions.
func TestWhatTheNamesStandForIsPinned(t *testing.T) {
	for name, want := range map[string]selector.Selector{
		"plain": selector.Plain{}, "narrow": selector.Heats{Keep: 8}, "groups": selector.Heats{Size: 8, Keep: 1},
	} {
		if way, err := selector.Parse(name); err != nil || way.Selector != want {
			t.Errorf("%s is %+v, %v", name, way, err)
		}
	}
}

func TestEqualSettingsGetOneNameAndBadOnesAReason(t *testing.T) {
	for text, want := range map[string]string{
		"": "", " Plain": "", "narrow:keep=8,sure=-0": "narrow", "groups:sure=.90, size = 6,keep=3": "groups:size=6,keep=3,sure=0.9",
	} {
		if way, err := selector.Parse(text); err != nil || way.Name != want {
			t.Errorf("%q is named %q, %v", text, way.Name, err)
		}
	}
	for text, want := range map[string]string{
		"group": "use plain, narrow or groups", ":keep=2": "no selector", "plain:keep=2": "no settings", "narrow:": "cannot take",
		"narrow:size=4": "cannot take", "groups:size=0": "cannot take", "groups:keep=two": "cannot take", "narrow:keep=1": "at least 2",
		"groups:size=2": "at least 3", "groups:size=7,keep=4": "from 1 to 3", "narrow:sure=90": "probability", "narrow:sure=nan": "probability",
	} {
		if _, err := selector.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
