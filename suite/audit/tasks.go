package audit

import (
	"fmt"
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
		// Short plans coincide by chance.
		if plan := tasks[j].Reference(); len(plan) >= 4 {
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

const samePlanWords = "the same tools in the same order"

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

// Against finds the tasks of s that a model would have met, had it been trained on other.
func Against(s, other *suite.Suite) []Finding {
	type leak struct {
		from *suite.Task
		what string
	}
	leaks := map[string]leak{}
	note := func(task, from *suite.Task, what string) {
		if _, known := leaks[task.ID]; !known {
			leaks[task.ID] = leak{from, what}
		}
	}
	plain := func(query string) string { return strings.ToLower(strings.Join(strings.Fields(query), " ")) }
	queries, groups := map[string]*suite.Task{}, map[string]*suite.Task{}
	for i, t := range slices.Backward(other.Tasks) {
		queries[plain(t.Query)], groups[t.Group] = &other.Tasks[i], &other.Tasks[i]
	}
	for i, t := range s.Tasks {
		if from := queries[plain(t.Query)]; from != nil {
			note(&s.Tasks[i], from, "the same request")
		} else if from := groups[t.Group]; from != nil && t.Group != "" {
			note(&s.Tasks[i], from, "the same group")
		}
	}
	both := slices.Concat(other.Tasks, s.Tasks)
	alikeTasks(both, func(i, j int, what string) {
		if i < len(other.Tasks) && j >= len(other.Tasks) {
			note(&both[j], &both[i], what)
		}
	})
	var findings []Finding
	for _, t := range s.Tasks {
		if l, leaked := leaks[t.ID]; leaked {
			findings = append(findings, Finding{Kind: LeakedTask, Task: t.ID, Message: fmt.Sprintf(
				"it has %s as task %q of %s; drop it, or give both one group and split again", l.what, l.from.ID, other.Name)})
		}
	}
	return findings
}
