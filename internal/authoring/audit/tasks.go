package audit

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/suite"
)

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
