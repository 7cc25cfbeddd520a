package episode_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// The task succeeds without step c.
const desk = `
tools:
  - {name: find, description: Find an order., read_only: true}
  - {name: ship, description: Ship a parcel., read_only: false}
  - {name: note, description: Note a remark., read_only: true}
tasks:
  - id: t
    query: Send it.
    outcomes: [b]
    plan:
      - {id: a, text: Find the order, tool: find, output: found}
      - {id: b, text: Ship the parcel, tool: ship, needs: [a]}
      - {id: c, text: Note a remark, tool: note}`

func load(t *testing.T) *suite.Suite {
	t.Helper()
	s, err := suite.LoadFS(fstest.MapFS{"desk.yaml": {Data: []byte(desk)}}, "desk")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func newPlan(t *testing.T, successOnly bool) *episode.Plan {
	t.Helper()
	p, err := episode.NewPlan(load(t), results.Settings{Orders: 2, Candidates: 4, SuccessOnly: successOnly})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func name(it *episode.Item) string { return fmt.Sprint(it.Step.ID, it.Order) }

// A sheet says which Items have been answered, by name, and whether rightly.
type sheet map[string]bool

func (s sheet) answers(part *episode.Part) (backends.Readout, bool) {
	it := part.Item
	right, answered := s[name(it)]
	choice := it.Right()
	if !right {
		choice = (choice + 1) % it.Options()
	}
	return backends.Readout{Logprobs: make([]*float64, it.Options()), Choice: &choice, Mass: new(0.5)}, answered
}

func drain(episodes ...*episode.Episode) string {
	var all []string
	for _, e := range episodes {
		var names []string
		for part, ok := e.Next(); ok; part, ok = e.Next() {
			names = append(names, name(part.Item))
		}
		all = append(all, strings.Join(names, " "))
	}
	return strings.Join(all, "|")
}

func TestOnlyWhatTheScoreStillNeedsIsPending(t *testing.T) {
	for _, c := range []struct {
		successOnly bool
		sheet       sheet
		want        string
	}{
		{false, sheet{"a0": false, "b1": true}, "a1 b0 c0 c1"},
		{true, sheet{}, "a0 a1 b0 b1"},
		{true, sheet{"a0": false, "b1": true}, "a1"},
		{true, sheet{"a0": true, "a1": false, "c0": false}, "b0"},
	} {
		p := newPlan(t, c.successOnly)
		var pending, missing []string
		for _, it := range p.Pending(c.sheet.answers) {
			pending = append(pending, name(it))
		}
		for _, d := range p.Judge(c.sheet.answers).Each {
			if d.Missing {
				missing = append(missing, fmt.Sprint(d.Step, d.Order))
			}
		}
		if want := strings.Fields(c.want); !slices.Equal(pending, want) || !slices.Equal(missing, want) {
			t.Errorf("%+v: %q are pending and %q missing", c, pending, missing)
		}
	}
}

func TestAWrongPickBlocksItsOrderAloneAndItsReadoutIsKept(t *testing.T) {
	p, s := newPlan(t, false), sheet{"a0": false, "a1": true, "b0": true, "b1": true, "c0": true}
	run := p.Judge(s.answers)
	var got []string
	for _, d := range run.Each {
		got = append(got, d.Verdict())
	}
	want := []string{"wrong", "right", "blocked", "right", "right", "skipped"}
	if !slices.Equal(got, want) || !slices.Equal(run[0].Success, []bool{false, true}) {
		t.Errorf("the verdicts are %q, and success is %v", got, run[0].Success)
	}
	given, _ := s.answers(p.Items[0].Largest())
	if diff := cmp.Diff(given, run[0].Decisions[0][0].Readout()); diff != "" {
		t.Error(diff)
	}
}

func TestEachDigestLeadsBackToItsQuestion(t *testing.T) {
	p := newPlan(t, false)
	for i, part := range p.Parts(episode.NoAnswers) {
		if it, q := p.Items[i], part.Question(); q.Digest() != it.Digest || part.Digest != it.Digest || q.Names()[it.Right()] != it.Step.Tool {
			t.Errorf("%s leads to %+v", name(it), q)
		}
	}
}

func TestAnEpisodeGivesUpItsEndOnlyIfThePrefixIsSmallEnough(t *testing.T) {
	p := newPlan(t, false)
	e, size := p.Episodes(episode.Script{Answers: sheet{}.answers})[0], len(p.Items[4].State)
	if _, _, ok := e.Split(2, size-1); ok {
		t.Error("it split at too large a prefix")
	}
	later, prefix, ok := e.Split(2, size)
	if !ok || prefix != size {
		t.Fatalf("the prefix is %d, want %d", prefix, size)
	}
	if got := drain(e, later, e.Alone(p.Items[1].Largest())); got != "a0 a1 b0 b1|c0 c1|a1" {
		t.Errorf("got %s", got)
	}
}

func TestWhatOtherRevisionsGotWrongIsAskedFirstAndDecidesItsOrder(t *testing.T) {
	p, s, needless := newPlan(t, true), sheet{}, 0
	past := sheet{"a0": true, "b0": false, "a1": false, "b1": true}
	adviser := func(digest string) (exchange.Answer, bool) {
		r, ok := past.answers(p.Items[slices.IndexFunc(p.Items, func(it *episode.Item) bool { return it.Digest == digest })].Largest())
		return exchange.Answer{Readout: r}, ok
	}
	script := episode.Script{
		Answers: s.answers, Advisers: slices.Values([]exchange.Known{adviser}), Needless: func() { needless++ },
	}
	if got := drain(p.Episodes(script)...); got != "b0 a0|a1 b1" {
		t.Errorf("it asks %s", got)
	}
	episodes := p.Episodes(script)
	episodes[0].Next()
	s["b0"] = false
	if got := drain(episodes...); got != "|a1 b1" || needless != 1 {
		t.Errorf("after a failure it asks %s, and %d are needless", got, needless)
	}
}

// converse gives an agent's episode the replies in turn. It returns the turns that it came to, and its record.
func converse(t *testing.T, elastic bool, script ...prompts.Reply) (turns []episode.Turn, record results.Episode) {
	t.Helper()
	agent := &results.AgentSettings{Shortlist: results.ReferenceShortlist, MaxTokens: 100, Elastic: elastic}
	p, err := episode.NewAgentPlan(load(t), results.Settings{Orders: 1, Candidates: 4, Agent: agent})
	if err != nil {
		t.Fatal(err)
	}
	stored := map[string]exchange.Answer{}
	replies := func(digest string) (exchange.Answer, bool) {
		reply, ok := stored[digest]
		return reply, ok
	}
	c := p.Pending(replies)[0]
	for turn, ok := c.Next(); ok; turn, ok = c.Next() {
		if len(turns) < len(script) {
			stored[turn.Digest] = exchange.Answer{Reply: &script[len(turns)]}
		}
		turns = append(turns, turn)
	}
	return turns, p.Judge(replies)[0].Episodes[0]
}

func call(tool, arguments string) prompts.Reply {
	function := prompts.Function{Name: tool, Arguments: arguments}
	return prompts.Reply{Finish: prompts.Whole, Calls: []prompts.Call{{ID: "theirs", Function: function}}}
}

func TestAnEpisodeIsPlayedAgainFromItsReplies(t *testing.T) {
	script := []prompts.Reply{call("find", "{}"), call("ship", "{}"), {Finish: prompts.Whole, Content: "Done."}}
	turns, e := converse(t, false, script...)
	if !e.Success || len(e.Turns) != 3 || e.Conversations[2] != turns[2].Digest || turns[1].MayEnd || !turns[2].MayEnd {
		t.Errorf("got %+v", e)
	}
	if short, e := converse(t, false, script[:2]...); !e.Unfinished() || short[2].Digest != turns[2].Digest {
		t.Errorf("without its last reply it is %+v", e)
	}
}

func TestBrokenArgumentsAreRecordedButNotSentBack(t *testing.T) {
	turns, e := converse(t, false, call("find", `{"id":`))
	sent := turns[1].Chat.Messages[len(turns[0].Chat.Messages):]
	back := sent[0].Calls[0]
	if back.Function.Arguments != "{}" || len(back.ID) != 9 || sent[1].CallID != back.ID {
		t.Errorf("it sends %+v", sent)
	}
	if e.Calls[0].Verdict != results.MalformedCall {
		t.Errorf("it records %+v", e.Calls)
	}
}

func TestACutOffReplyGetsMoreRoomUnlessTheLimitIsTheUsers(t *testing.T) {
	cut := prompts.Reply{Finish: prompts.CutOff, Content: "Let me"}
	if _, e := converse(t, false, cut); e.Ended != results.CutOff {
		t.Errorf("under the user's limit it ends as %s", e.Ended)
	}
	turns, _ := converse(t, true, cut)
	if len(turns) != 2 || turns[1].Chat.MaxTokens <= 100 || !cmp.Equal(turns[0].Chat.Messages, turns[1].Chat.Messages) {
		t.Errorf("under ours it asks %+v", turns)
	}
}
