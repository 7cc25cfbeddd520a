package audit

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/bm25"
	"github.com/slate-infer/slate-infer/suite"
)

// alikeTasks visits each pair of tasks that are alike, the earlier first, with what they share.
func alikeTasks(tasks []suite.Task, visit func(i, j int, what string)) {
	sets, lexicon := make([]bm25.Set, len(tasks)), bm25.Lexicon{}
	samePlan, pairs := map[string][]int{}, map[[2]int]bool{}
	once := func(i, j int, what string) {
		if !pairs[[2]int{i, j}] {
			pairs[[2]int{i, j}] = true
			visit(i, j, what)
		}
	}
	for j := range tasks {
		text := tasks[j].Query
		tasks[j].Walk(func(step *suite.Step, _ int) { text += " " + step.Text })
		sets[j] = lexicon.Set(text)
		if plan := tasks[j].Reference(); len(plan) >= shortestPlan {
			key := strings.Join(plan, "\n")
			for _, i := range slices.Backward(samePlan[key]) {
				once(i, j, samePlanWords)
			}
			samePlan[key] = append(samePlan[key], j)
		}
	}
	for i, j := range alikePairs(sets) {
		once(i, j, "nearly the same words")
	}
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
