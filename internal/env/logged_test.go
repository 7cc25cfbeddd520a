package env_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func TestLoggedEpisodesGetTauBenchsVerdicts(t *testing.T) {
	data := testkit.NeedData(t, "tau-bench-airline")
	script := exec.Command(testkit.NeedProgram(t, "python3"), filepath.Join(testkit.Root(), "oracle", "tau_bench.py"), data)
	s := load(t, string(testkit.Must(script.Output())(t)))
	world, graded, agreed := open(t, s, results.AgentSettings{MaxCalls: 100}), 0, 0
	for line := range strings.Lines(testkit.ReadFile(t, filepath.Join(data, "episodes.jsonl"))) {
		var logged struct {
			ID       int `json:"task_id"`
			Trial    int
			Reward   float64
			Task     struct{ Outputs []string }
			Messages []prompts.ChatMessage
		}
		testkit.Check(t, json.Unmarshal([]byte(line), &logged))
		if len(logged.Task.Outputs) > 0 { // its reward is also for what the agent said
			continue
		}
		task := slices.IndexFunc(s.Tasks, func(task suite.Task) bool { return task.ID == fmt.Sprint(logged.ID) })
		p, _ := world.Reset(&s.Tasks[task], 0)
		for i, m := range logged.Messages {
			if m.Calls != nil && !strings.HasPrefix(logged.Messages[i+1].Content, "Error") {
				p.Step(m)
			}
		}
		graded++
		if e := finish(p); e.Success == (logged.Reward == 1) {
			agreed++
		} else {
			t.Logf("task %d, trial %d: the reward is %g, and we say %s %+v", logged.ID, logged.Trial, logged.Reward, e.Verdict(), e.Harms())
		}
	}
	t.Logf("%d of %d agree", agreed, graded)
	if graded != 88 || agreed < 86 {
		t.Fail()
	}
}
