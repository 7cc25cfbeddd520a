package report

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/ranking/outline"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// An Entry is what the page of several runs needs of one: some 40 bytes for each decision, and its suite.
type Entry struct {
	outline *outline.Outline
	suite   *suite.Suite
	tasks   []string        // their ids
	record  json.RawMessage // nil if the run is not ranked
}

// A record is a run as the page's script pairs it with another.
type record struct {
	// Sameness is equal for runs that are known to be of one and the same model.
	Sameness string                `json:"sameness"`
	Profile  string                `json:"profile"`
	Edits    []rewording           `json:"edits"`
	Texts    []string              `json:"texts"`
	Tasks    map[string]taskRecord `json:"tasks"`
}

type taskRecord struct {
	Scores  map[results.Measure][2]float64 `json:"scores"`  // a sum, and the size that it is of
	Endings []int                          `json:"endings"` // by order, in Texts
	// Answers go by step and order. Each has, as places in Texts, its verdict and its pick. Then come the
	// likeliest options, each followed by its tenths of a percent. An agent's has there an account
	// of its calls, and the wrong tools that it tried.
	Answers [][][]int `json:"answers"`
}

// NewEntry returns a run's Entry.
func NewEntry(r *results.Result) Entry {
	e := Entry{outline: outline.Of(r), suite: r.Suite}
	if r.Summary.Unfit != "" {
		return e
	}
	edits := rewordings(r.Suite, r.Manifest.Settings.Edits)
	rec := record{Sameness: e.outline.Sameness(), Edits: edits, Tasks: map[string]taskRecord{}}
	if r.Manifest.Profile != nil {
		rec.Profile = r.Manifest.Profile.Digest()
	}
	var texts textTable
	for _, task := range r.Run {
		e.tasks = append(e.tasks, task.Task.ID)
		rec.Tasks[task.Task.ID] = recordTask(task, r.Summary, &texts)
	}
	rec.Texts = texts.list
	e.record, _ = json.Marshal(rec) // it holds only text and finite numbers
	return e
}

func (e Entry) chosenTasks() (tasks []*suite.Task) {
	byID := map[string]*suite.Task{}
	for i := range e.suite.Tasks {
		byID[e.suite.Tasks[i].ID] = &e.suite.Tasks[i]
	}
	for _, id := range e.tasks {
		tasks = append(tasks, byID[id])
	}
	return tasks
}

func recordTask(task results.TaskRun, s *results.Summary, texts *textTable) taskRecord {
	rec := taskRecord{Scores: map[results.Measure][2]float64{}}
	for _, m := range results.Measures() {
		if s.Of(m) != nil {
			c := m.OfTask(task)
			rec.Scores[m] = [2]float64{c.Sum, c.Size}
		}
	}
	for k := range task.Success {
		rec.Endings = append(rec.Endings, texts.place(task.Attempt(k).Verdict()))
	}
	for i, step := range task.Task.Substeps() {
		answers := make([][]int, len(task.Success))
		for k := range answers {
			if task.Episodes != nil {
				answers[k] = recordAttempt(&task.Episodes[k], step, texts)
			} else {
				answers[k] = recordDecision(&task.Decisions[i][k], texts)
			}
		}
		rec.Answers = append(rec.Answers, answers)
	}
	return rec
}

func recordAttempt(e *results.Episode, step *suite.Step, texts *textTable) []int {
	a := attemptAt(e, step)
	var tried []int
	for _, call := range e.Calls {
		if call.Step == step.ID && !step.Accepts(call.Tool) {
			tried = append(tried, texts.place(cut(call.Tool, longestName)))
		}
	}
	slices.Sort(tried)
	return append([]int{texts.place(a.Verdict), texts.place(a.Picked), texts.place(a.Account)}, slices.Compact(tried)...)
}

func recordDecision(d *results.Decision, texts *textTable) []int {
	answer := []int{texts.place(d.Verdict()), texts.place(string(d.Picked))}
	for _, top := range d.Top(3) {
		answer = append(answer, texts.place(string(d.Options[top.Place])), tenths(top.Probability))
	}
	return answer
}

// tenths rounds a share to tenths of a percent just as the terminal does, so the page never rounds again.
func tenths(share float64) int {
	digits := slices.DeleteFunc([]byte(human.Percent(share)), func(b byte) bool { return b == '.' || b == '%' })
	n, _ := strconv.Atoi(string(digits))
	return n
}

// A textTable holds each text once.
type textTable struct {
	list   []string
	places map[string]int
}

func (t *textTable) place(text string) int {
	if t.places == nil {
		t.places = map[string]int{}
	}
	place, known := t.places[text]
	if !known {
		place = len(t.list)
		t.places[text], t.list = place, append(t.list, text)
	}
	return place
}
