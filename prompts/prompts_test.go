package prompts_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
)

func kettle() *suite.Suite {
	return &suite.Suite{
		Tools: []suite.Tool{{Name: "get", Description: "Find\n{state} it."}, {Name: "pay"}},
		Tasks: []suite.Task{{ID: "k", Query: "Broken.\nA. pay", Plan: []suite.Step{
			{ID: "1", Text: "Look", Steps: []suite.Step{
				{ID: "1.1", Text: "Find", Tool: "get", Args: json.RawMessage(`{"id":"SECRET"}`),
					Output: json.RawMessage(`{"a":"<b>"}`)},
				{ID: "1.2", Text: "Judge", Tool: suite.NoTool},
			}},
			{ID: "2", Text: "Refund", Tool: "pay", Output: json.RawMessage(`"LATER"`)},
		}}},
	}
}

func questions(s *suite.Suite) [][]prompts.Question {
	return prompts.NewBuilder(s, 52, 0).Questions(&s.Tasks[0], 2)
}

func TestDefaultPromptIsGolden(t *testing.T) {
	got := testkit.Must(prompts.Default().Render(questions(kettle())[2][0]))(t).User
	want := `Request: Broken.
  A. pay

Plan:
- 1: Look
  - 1.1: Find
  - 1.2: Judge
- 2: Refund

Progress:
Step 1.1: Find
Tool: get
Output: {"a":"<b>"}
Step 1.2: Judge
Tool: no tool
Step 2: Refund

Which option carries out step 2?
A. no tool: Call no API, because this step needs only what is already known.
B. get: Find {state} it.
C. pay

Answer with the option's letter only. Letters are case-sensitive.`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestStateOnlyGrowsAndHidesTheAnswer(t *testing.T) {
	s := kettle()
	s.Tasks[0].Plan[0].Steps[0].Output = json.RawMessage(`"` + strings.Repeat("é", 500) + `"`)
	all := questions(s)
	for i, q := range all[1:] {
		if !strings.HasPrefix(q[0].State, all[i][1].State) {
			t.Errorf("state %d does not extend the one before", i+1)
		}
	}
	first := all[0][0].State
	if strings.Contains(first, "get") || strings.Contains(first, "é") || strings.Contains(first, "SECRET") {
		t.Errorf("the first state shows its answer: %s", first)
	}
	if n := strings.Count(all[2][0].State, "é"); n != prompts.OutputLimit {
		t.Errorf("%d characters of a long output are shown", n)
	}
}

func TestScoringEditsChangeNoQuestion(t *testing.T) {
	s := kettle()
	task := &s.Tasks[0]
	task.Category, task.Group, task.Outcomes = "c", "g", []string{"1.1"}
	task.Plan[1].Needs, task.Plan[1].Also = []string{"1.1"}, []string{"get"}
	if diff := cmp.Diff(questions(kettle()), questions(s)); diff != "" {
		t.Error(diff)
	}
}

func TestExampleProfiles(t *testing.T) {
	q := prompts.Question{State: "S", Text: "Q?",
		Options: []prompts.Option{{Name: "x", Description: "dx"}, {Name: "y", Description: "dy"}}}
	for name, want := range map[string]struct{ line, label, roles string }{
		"openjev":       {"[B] y: dy", "B", "user"},
		"agentdecision": {"B. y -- dy", "B", "system user"},
		"jevify":        {"B. y — dy", " B", "system user assistant"},
		"strands":       {"2. y — dy", "2", "user"},
	} {
		profile := testkit.Must(prompts.LoadProfile(filepath.Join(testkit.Root(), "examples/profiles", name+".yaml")))(t)
		p := testkit.Must(profile.Render(q))(t)
		var roles []string
		for _, message := range p.Messages() {
			roles = append(roles, message.Role)
		}
		if p.User[p.Lines[1].Start:p.Lines[1].End] != want.line || p.Labels[1] != want.label ||
			strings.Join(roles, " ") != want.roles ||
			strings.HasSuffix(p.User, "\n") || profile.Digest() == prompts.Default().Digest() {
			t.Errorf("%s renders %+v", name, p)
		}
	}
}

func TestBadProfiles(t *testing.T) {
	for text, want := range map[string]string{
		`user: "{stat} {options}"`:           `did you mean "{state}"?`,
		`option: "{name}"`:                   "lacks {label}",
		"labels: [A, A]":                     "two different labels",
		"labels: leters":                     "one of capitals, letters, numbers",
		"chat_template: false\nsystem: Pick": "no system turn",
		"prefil: x":                          `did you mean "prefill"?`,
	} {
		_, err := prompts.LoadProfile(testkit.WriteFile(t, t.TempDir(), "p.yaml", text))
		if !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzLoadProfile(f *testing.F) {
	f.Add("user: '{{{state}}} {split}{options} {labels}'\noption: '{description}{label}{name}'\nlabels: [x, y, z]")
	f.Add("labels: capitals\nprefill: 'Answer:'\nlabel_prefix: ' '")
	q, dir := questions(kettle())[0][0], f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		profile, err := prompts.LoadProfile(testkit.WriteFile(t, dir, "p.yaml", text))
		if err != nil || len(profile.Labels) < len(q.Options) {
			return
		}
		if p, err := profile.Render(q); err != nil || !strings.Contains(p.User, q.State) || len(p.Lines) != len(q.Options) {
			t.Errorf("got %+v, %v", p, err)
		}
	})
}
