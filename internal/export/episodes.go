package export

import (
	"encoding/json"
	"strings"

	"github.com/slate-infer/slate-infer/results"
)

// An episodeRow is one of an agent's episodes. One that is unfinished has null for its scores.
type episodeRow struct {
	Run            string   `parquet:"run,dict"`
	Model          string   `parquet:"model,dict"`
	Revision       string   `parquet:"revision,dict"`
	Suite          string   `parquet:"suite,dict"`
	SuiteDigest    string   `parquet:"suite_digest,dict"`
	Seed           int64    `parquet:"seed"`
	Shortlist      string   `parquet:"shortlist,dict"`
	Thinking       bool     `parquet:"thinking"`
	Task           string   `parquet:"task,dict"`
	Category       string   `parquet:"category,dict"`
	Group          string   `parquet:"group,dict"`
	Order          int      `parquet:"order"`
	Success        *bool    `parquet:"success"`
	CleanSuccess   *bool    `parquet:"clean_success"`
	Ended          string   `parquet:"ended,dict"`
	Failure        string   `parquet:"failure,dict"`
	WrongArguments string   `parquet:"wrong_arguments,dict"` // of the call that Failure names
	ToolSteps      int      `parquet:"tool_steps"`
	StepsReached   int      `parquet:"steps_reached"`
	Calls          int      `parquet:"calls"`
	Misses         int      `parquet:"misses"`
	Searches       int      `parquet:"searches"`
	InputTokens    *int     `parquet:"input_tokens"`
	OutputTokens   *int     `parquet:"output_tokens"`
	Seconds        float64  `parquet:"seconds"`
	Cost           *float64 `parquet:"cost"`
	Messages       string   `parquet:"messages"` // JSON

	OutcomesReached *bool  `parquet:"outcomes_reached"`
	HarmfulCalls    *int   `parquet:"harmful_calls"` // null under the first rules
	HarmfulTools    string `parquet:"harmful_tools,dict"`
	Grading         string `parquet:"grading,dict"`
}

func episodeRows(s *results.Summary, task results.TaskRun) (rows []episodeRow) {
	for k := range task.Episodes {
		rows = append(rows, newEpisodeRow(s, task, &task.Episodes[k]))
	}
	return rows
}

func newEpisodeRow(s *results.Summary, task results.TaskRun, e *results.Episode) episodeRow {
	settings, used := s.Settings.Agent, e.Usage()
	messages, _ := json.Marshal(e.Messages) // strings always encode
	r := episodeRow{
		Run: s.Folder, Model: s.Model.Title(), Revision: s.Model.Revision, Suite: s.Suite.Name, SuiteDigest: s.Suite.Digest,
		Seed: s.Settings.Seed, Shortlist: settings.Shortlist, Thinking: settings.Thinking,
		Task: e.Task, Category: task.Task.Category, Group: task.Task.Group, Order: e.Order,
		Ended: string(e.Ended), Failure: string(e.Failure), ToolSteps: e.ToolSteps, StepsReached: e.StepsReached,
		Calls: len(e.Calls), Misses: e.Misses(), Searches: e.Searches, Seconds: used.Seconds, Messages: string(messages),
	}
	if e.Ended != results.Unfinished {
		r.Success, r.OutcomesReached, r.CleanSuccess = &e.Success, &e.Outcomes, &e.Clean
	}
	var tools []string
	for _, call := range e.Harms() {
		tools = append(tools, call.Tool)
	}
	r.HarmfulTools, r.Grading = strings.Join(tools, ", "), settings.Grading()
	if settings.Rules != 0 {
		r.HarmfulCalls = new(len(tools))
	}
	if e.FailedCall != nil {
		r.WrongArguments = strings.Join(e.Calls[*e.FailedCall].Wrong, ", ")
	}
	if !used.Uncounted {
		r.InputTokens, r.OutputTokens = &used.InputTokens, &used.OutputTokens
	}
	if !used.Uncounted && settings.Price != nil {
		r.Cost = new(settings.Price.Of(used))
	}
	return r
}
