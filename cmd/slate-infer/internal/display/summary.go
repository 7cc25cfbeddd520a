package display

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/results"
)

// Summary prints a run's result.
func Summary(w io.Writer, s *results.Summary) {
	table(w, "", append(modelRows(s.Model), []string{"Suite", s.Questions()}))
	fmt.Fprintln(w)
	if s.Complete {
		scores(w, s)
	} else {
		fmt.Fprint(w, "Incomplete, so there is no score.\n\n")
	}
	rows := [][]string{{"Work", work(s)}}
	if cost := s.Work.PerStep; cost != nil && !s.Model.Baseline && (cost.Computed != nil || s.Model.Selector != "") {
		rows = append(rows, []string{"A step", cost.String()})
	}
	if s.Folder != "" {
		rows = append(rows, []string{"Run", s.Folder})
	}
	table(w, "", rows)
	if len(s.Warnings) > 0 {
		fmt.Fprintln(w)
		Warnings(w, s.Warnings)
	}
}

func revision(m results.Model) string { return cmp.Or(digest.Short(m.Revision), "unpinned") }

func modelRows(m results.Model) [][]string {
	if m.Baseline {
		return [][]string{{"Model", m.Title() + " (a baseline, not a language model)"}}
	}
	if m.Backend == results.ProgramBackend {
		return [][]string{{"Program", m.Title()}}
	}
	served := fmt.Sprintf("%s, %s readout", cmp.Or(m.Server, m.Backend), m.Readout)
	if m.Profile != "" && m.Profile != "default" {
		served += ", profile " + m.Profile
	}
	return [][]string{
		{"Model", m.Title()},
		{"Revision", revision(m)},
		{"Server", served},
		{"Device", strings.TrimSuffix(cmp.Or(m.Device, "not reported by the server")+", in "+m.DType, ", in ")},
	}
}

func scores(w io.Writer, s *results.Summary) {
	rows := [][]string{{"", "Score", "95% interval", "By order"}}
	for _, m := range s.Shares() {
		score := s.Of(m)
		value := m.Value(score.Value)
		if s.LowerBound {
			value = "at least " + value
		}
		rows = append(rows, []string{m.Title(), value, score.Bounds(), spread(score)})
	}
	table(w, "", rows)
	fmt.Fprintln(w)
	policies(w, s.Policies)
	if details := detailRows(s); details != nil {
		table(w, "", details)
		fmt.Fprintln(w)
	}
	if len(s.Categories) > 0 {
		categories(w, s.Categories, s.Settings.Kind().Steps)
		fmt.Fprintln(w)
	}
}

func policies(w io.Writer, list []results.Policy) {
	if len(list) == 0 {
		return
	}
	rows := [][]string{{"Policy (not official)", "Task success", "Step accuracy"}}
	for _, p := range list {
		if p.Unavailable == "" {
			rows = append(rows, []string{p.Name, withBounds(p.TaskSuccess.Interval), withBounds(p.StepAccuracy.Interval)})
		} else {
			fmt.Fprintf(w, "The policy %s cannot be scored: %s\n", p.Name, p.Unavailable)
		}
	}
	if len(rows) > 1 {
		table(w, "", rows)
	}
	fmt.Fprintln(w)
}

func spread(m *results.Metric) string {
	var values []string
	for _, value := range m.ByOrder[:min(len(m.ByOrder), 6)] {
		values = append(values, fmt.Sprintf("%.1f", 100*value))
	}
	if len(m.ByOrder) > len(values) {
		values = append(values, "...")
	}
	if len(values) == 1 {
		return values[0]
	}
	return fmt.Sprintf("%s (SD %.1f)", strings.Join(values, ", "), 100*m.SD)
}

func detailRows(s *results.Summary) (rows [][]string) {
	if s.Agent != nil {
		return agentRows(s)
	}
	if e := s.Errors; e != nil {
		rows = append(rows, []string{"Errors", fmt.Sprintf("wrong tool %s, missed %s, spurious %s",
			human.Percent(e.WrongTool), human.Percent(e.Missed), human.Percent(e.Spurious))})
		if e.Unanswered > 0 {
			rows = append(rows, []string{"Unanswered", human.Percent(e.Unanswered)})
		}
	}
	if s.Named != nil && s.Unnamed != nil {
		rows = append(rows, []string{"Hints", fmt.Sprintf("%s where the step names its tool (%s), %s where it does not (%s)",
			human.Percent(s.Named.Value), human.Plural(s.Named.Steps, "step"), human.Percent(s.Unnamed.Value),
			human.Plural(s.Unnamed.Steps, "step"))})
	}
	if loss := s.LogLoss; loss != nil && !s.Model.Baseline {
		rows = append(rows, []string{"Log loss", fmt.Sprintf("%.3f nats", loss.Value)})
	}
	if s.LabelMass != nil {
		rows = append(rows, []string{"Label mass", fmt.Sprintf("%.2f", *s.LabelMass)})
	}
	if s.Partial > 0 && !s.Model.Generated() {
		rows = append(rows, []string{"Partial", partial(s)})
	}
	return rows
}

func partial(s *results.Summary) string {
	if s.Settings.Selector != "" {
		return "at " + human.Plural(s.Partial, "decision") + " the server left out some labels, which counted as 0"
	}
	return human.Plural(s.Partial, "readout") + " lack some labels; their picks are exact"
}

func categories(w io.Writer, list []results.Category, ofSteps results.Measure) {
	rows := [][]string{{"Category", "Tasks", "Task success", ofSteps.Title()}}
	for _, c := range list {
		steps := "not measured"
		if metric := c.Of(ofSteps); metric != nil {
			steps = withBounds(metric.Interval)
		}
		rows = append(rows, []string{cmp.Or(c.Name, "(none)"), fmt.Sprintf("%5d", c.Tasks),
			withBounds(c.TaskSuccess.Interval), steps})
	}
	table(w, "", rows)
}

func work(s *results.Summary) string {
	verb := "inferred"
	if s.Model.Baseline {
		verb = "computed"
	}
	inferred := human.Number(s.Work.Inferred)
	if s.Settings.Selector != "" {
		inferred = human.Plural(s.Work.Inferred, "question")
	}
	text := fmt.Sprintf("%s: %s %s, %s from the cache", human.Plural(s.Decisions, s.Settings.Kind().Unit),
		inferred, verb, human.Number(s.Work.Cached))
	if s.Model.Backend == results.ProgramBackend {
		text = fmt.Sprintf("%s played, and %s kept from before", human.Plural(s.Work.Inferred, "turn"), human.Number(s.Work.Cached))
	}
	if s.Work.Skipped > 0 {
		text += fmt.Sprintf(", %s not needed", human.Number(s.Work.Skipped))
	}
	if s.Work.Requests+s.Work.Probes > 0 {
		text += fmt.Sprintf("; %s and %s", human.Plural(s.Work.Requests, "request"), human.Plural(s.Work.Probes, "probe"))
	}
	return text + "; " + duration(s.Work.Seconds)
}

// Missing lists the steps or episodes that an incomplete run lacks, a line to a task.
func Missing(w io.Writer, gaps []results.Gap) {
	const most = 30
	var tasks []string
	steps, heading, unit := map[string][]string{}, "No readout for:", "step"
	for _, gap := range gaps {
		if steps[gap.Task] == nil {
			tasks = append(tasks, gap.Task)
		}
		if gap.Step != "" {
			steps[gap.Task] = append(steps[gap.Task], gap.Step)
			continue
		}
		heading, unit = "No finished episode for:", "order"
		for _, order := range gap.Orders {
			steps[gap.Task] = append(steps[gap.Task], strconv.Itoa(order))
		}
	}
	fmt.Fprintln(w, heading)
	for _, task := range tasks[:min(len(tasks), most)] {
		fmt.Fprintf(w, "  task %s: %s %s\n", task, unit, strings.Join(steps[task], ", "))
	}
	if len(tasks) > most {
		fmt.Fprintf(w, "  and %s more; --json lists all\n", human.Plural(len(tasks)-most, "task"))
	}
}
