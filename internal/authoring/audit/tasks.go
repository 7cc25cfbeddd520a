package audit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/suite"
)

// A likeness finds the tasks that share something. It gives visit their places, the earlier first.
type likeness func(tasks []suite.Task, visit func(i, j int, what string))

// Against finds the tasks of s that a model would have met, had it been trained on other.
func Against(s, other *suite.Suite) []Finding {
	both, first := slices.Concat(other.Tasks, s.Tasks), len(other.Tasks)
	messages := map[int]string{}
	for _, find := range []likeness{
		sameKey("the same request", func(t *suite.Task) string { return plain(t.Query) }),
		sameKey("the same group", func(t *suite.Task) string { return t.Group }),
		sameKey(samePlanWords, calledTools), alikeTasks, alikeRequests, sharedSteps,
	} {
		find(both, func(i, j int, what string) {
			if i < first && j >= first && messages[j] == "" {
				messages[j] = fmt.Sprintf("it has %s as task %q of %s; drop it, or give both one group and split again",
					what, both[i].ID, other.Name)
			}
		})
	}
	var findings []Finding
	for _, j := range slices.Sorted(maps.Keys(messages)) {
		findings = append(findings, Finding{Kind: LeakedTask, Task: both[j].ID, Message: messages[j]})
	}
	return findings
}

// plain drops letter case, punctuation and the commonest words.
func plain(text string) string { return strings.Join(bm25.Words(strings.ToLower(text)), " ") }

// sameKey pairs each task with the first that has its key, unless that is "".
func sameKey(what string, key func(*suite.Task) string) likeness {
	return func(tasks []suite.Task, visit func(i, j int, what string)) {
		first := map[string]int{}
		for j := range tasks {
			k := key(&tasks[j])
			if i, met := first[k]; met {
				visit(i, j, what)
			} else if k != "" {
				first[k] = j
			}
		}
	}
}

func calledTools(t *suite.Task) string {
	tools := slices.DeleteFunc(t.Reference(), func(tool string) bool { return tool == suite.NoTool })
	if len(tools) < shortestPlan {
		return ""
	}
	return strings.Join(tools, "\n")
}

func alikeRequests(tasks []suite.Task, visit func(i, j int, what string)) {
	request := func(t suite.Task) string { return strings.ToLower(t.Query) }
	alikePairs(tasks, request, func(i, j int) { visit(i, j, "nearly the same request") })
}

// sharedSteps pairs tasks of which one has most of its steps from the other, with the same texts and tools.
func sharedSteps(tasks []suite.Task, visit func(i, j int, what string)) {
	const fewest = 3
	sets := make([][]string, len(tasks))
	for j := range tasks {
		for _, step := range tasks[j].Substeps() {
			if key := step.Tool + "\n" + plain(step.Text); step.Text != "" && !slices.Contains(sets[j], key) {
				sets[j] = append(sets[j], key)
			}
		}
	}
	most := func(shared, sizeA, sizeB int) bool { return shared >= fewest && 2*shared > min(sizeA, sizeB) }
	overlapping(sets, most, func(i, j, shared int) { visit(i, j, fmt.Sprintf("%d of the same steps", shared)) })
}

// alikeTasks visits each pair of tasks that are alike, the earlier first, with what they share.
func alikeTasks(tasks []suite.Task, visit func(i, j int, what string)) {
	plans, samePlan := make([]string, len(tasks)), map[string][]int{}
	for j := range tasks {
		if plan := tasks[j].Reference(); len(plan) >= shortestPlan {
			plans[j] = strings.Join(plan, "\n")
			for _, i := range slices.Backward(samePlan[plans[j]]) {
				visit(i, j, samePlanWords)
			}
			samePlan[plans[j]] = append(samePlan[plans[j]], j)
		}
	}
	alikePairs(tasks, allWords, func(i, j int) {
		if plans[j] == "" || plans[i] != plans[j] {
			visit(i, j, "nearly the same words")
		}
	})
}

func allWords(t suite.Task) string {
	text := t.Query
	t.Walk(func(step *suite.Step, _ int) { text += " " + step.Text })
	return text
}

const (
	samePlanWords = "the same tools in the same order"
	shortestPlan  = 4 // shorter ones coincide by chance
)

func (a *auditor) duplicateTasks() {
	tasks, last := a.suite.Tasks, -1
	alikeTasks(tasks, func(i, j int, what string) {
		repeats := what == samePlanWords && j == last // one earlier task with its plan says enough
		last = j
		if !repeats && tasks[i].Cluster() != tasks[j].Cluster() {
			a.findf(DuplicateTask, tasks[j].ID, "", "it has %s as task %q; drop one, or give both one group", what, tasks[i].ID)
		}
	})
}
