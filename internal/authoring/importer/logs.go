package importer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/suite"
)

// An event is one thing that happened in a logged conversation.
type event struct {
	role     string // system, user, call or result
	id, tool string // of a call, and as far as they are known of its result
	value    *doc.Node
	failed   bool // the log marks the result as an error
}

// readLogs makes a task of each conversation or trace.
func (j *job) readLogs() error {
	docs, err := j.load(j.Inputs)
	if err = cmp.Or(err, j.readCatalogues(j.Tools)); err != nil {
		return err
	}
	var spans []span // of all the files, since a trace may lie in several
	var logs []logged
	for _, d := range docs {
		if traced := spansIn(d.root); traced != nil {
			j.notes.addf("Read %s from %s", human.Plural(len(traced), "span"), d.path)
			spans = append(spans, traced...)
		} else {
			logs = append(logs, j.loggedChats(d)...)
		}
	}
	for _, trace := range traces(spans) {
		id := j.newID("trace")
		logs = append(logs, logged{id, j.traceEvents(id, trace)})
	}
	for _, log := range j.withoutBeginnings(logs) {
		j.loggedTask(log.id, log.events)
	}
	j.describeByCalls()
	j.notes.addf(
		"Took each log as a right way to do its task, and its writes as the outcomes. The steps have no text, so use agent --no-plan",
	)
	j.notes.addf(
		Warning + "logs can hold personal data and secrets, and the suite now has their requests, arguments and outputs; " +
			"read it before you share it or send it to a model",
	)
	return nil
}

// A logged is one conversation or trace.
type logged struct {
	id     string
	events []event
}

func (j *job) loggedChats(d document) (logs []logged) {
	chats := chatsOf(d)
	switch {
	case chats == nil:
		j.skip(d, "a log of chat messages or OpenTelemetry spans")
	case isChat(d.root) && extension(d.path) == ".jsonl":
		j.notes.addf(
			Warning+"each line of %s is a message, so all of it is one conversation; if not, give each its own file",
			d.path,
		)
	default:
		j.notes.addf("Read %s from %s", human.Plural(len(chats), "conversation"), d.path)
	}
	for _, chat := range chats {
		j.defineOwnTools(d, chat.tools)
		logs = append(logs, logged{j.newID(stem(d.path)), chatEvents(chat.messages)})
	}
	return logs
}

// withoutBeginnings drops each log that another repeats or goes on from. A gateway logs
// every request of a conversation, and the earlier ones would make its later writes harm.
func (j *job) withoutBeginnings(logs []logged) (whole []logged) {
	ends, passed := make([]string, len(logs)), map[string]bool{}
	for i, log := range logs {
		for _, e := range log.events {
			passed[ends[i]] = true
			ends[i] = digest.Of(ends[i], e.role, e.tool, string(e.value.JSON()))
		}
	}
	for i, log := range logs {
		if passed[ends[i]] {
			j.notes.count("Left out logs that another repeats or goes on from", log.id)
		} else {
			whole, passed[ends[i]] = append(whole, log), true
		}
	}
	return whole
}

// defineOwnTools takes those that were logged with a conversation.
func (j *job) defineOwnTools(d document, listed *doc.Node) {
	fresh := slices.DeleteFunc(
		j.functions(d, listed, stem(d.path), true),
		func(e entry) bool { return j.library.has(e.name) },
	)
	j.enter(j.mergeTwins(j.describe(fresh)))
}

// A source is something that an agent has read. Its step is "" unless it is an output.
type source struct {
	step  string
	gives func(*doc.Node) bool
}

func (j *job) loggedTask(id string, events []event) {
	task, said := suite.Task{ID: id}, map[string][]string{}
	var sources []source
	waiting := map[int]event{} // calls with no result yet, by their place in the plan
	for i, e := range events {
		switch e.role {
		case "call":
			if !e.value.Empty() && e.value.Kind != doc.Map || e.tool == "" {
				j.notes.count("Left out calls with no name, or whose arguments are not a JSON object", id+" "+e.tool)
				waiting[-1-i] = e // so that its result is no other's
				continue
			}
			step := suite.Step{ID: strconv.Itoa(len(task.Plan) + 1), Tool: j.loggedName(e.tool), Args: literalArgs(e.value)}
			step.Needs = j.needsOf(step.Tool, e.value, sources)
			waiting[len(task.Plan)], task.Plan, task.Outcomes = e, append(task.Plan, step), append(task.Outcomes, step.ID)
		case "result":
			place := answered(waiting, e)
			if place < 0 {
				continue
			}
			step := &task.Plan[place]
			if !e.value.Empty() {
				step.Output, sources = e.value.JSON(), append(sources, source{step.ID, grading.Giver(e.value)})
			}
			if e.failed {
				task.Outcomes = slices.DeleteFunc(task.Outcomes, func(id string) bool { return id == step.ID })
			}
		default:
			said[e.role], sources = append(said[e.role], text(e.value)), append(sources, source{"", grading.Giver(e.value)})
		}
	}
	// Nobody will answer an agent, so it is told at the start all that the user came to say.
	task.Query, task.Context = strings.Join(said["user"], "\n\n"), strings.Join(said["system"], "\n\n")
	if task.Plan != nil && len(task.Outcomes) == 0 {
		j.notes.count("Left out logs in which every call failed", id)
		return
	}
	j.keep(task)
}

// answered takes out the call that a result is of, and returns its place or a negative number.
// Ids may be missing or used again, so it is the earliest that fits.
func answered(waiting map[int]event, result event) int {
	for _, place := range slices.Sorted(maps.Keys(waiting)) {
		call := waiting[place]
		if result.id != "" && call.id == result.id ||
			(result.id == "" || call.id == "") && cmp.Or(result.tool, call.tool) == call.tool {
			delete(waiting, place)
			return place
		}
	}
	return -1
}

// loggedName is the library's for a tool that a log calls.
func (j *job) loggedName(called string) string {
	if names := j.library.aliases[aliasKey(called)]; len(names) == 1 && !j.library.has(called) {
		return names[0]
	}
	return called
}

// needsOf returns the steps in whose outputs the arguments' values first appeared. It passes over
// those that would stand in many by chance: the shortest, and those that the tool's own schema has.
func (j *job) needsOf(tool string, value *doc.Node, sources []source) (needs []string) {
	const shortest = 3
	if value.Empty() {
		return nil
	}
	for _, item := range value.Items {
		needs = append(needs, j.needsOf(tool, item, sources)...)
	}
	inSchema := func(t suite.Tool) bool { return t.Name == tool && bytes.Contains(t.Parameters, doc.Quote(value.Text)) }
	if len(value.Text) >= shortest && strings.ContainsFunc(value.Text, isAlphanumeric) &&
		!slices.ContainsFunc(j.library.tools, inSchema) {
		if first := slices.IndexFunc(sources, func(s source) bool { return s.gives(value) }); first >= 0 &&
			sources[first].step != "" {
			needs = append(needs, sources[first].step)
		}
	}
	slices.SortFunc(needs, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return slices.Compact(needs)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// describeByCalls adds the tools that have no definition, with the arguments that they were called with.
func (j *job) describeByCalls() {
	var names []string
	properties := map[string]map[string]struct{}{}
	for _, task := range j.tasks {
		for _, step := range task.Plan {
			if properties[step.Tool] == nil {
				names, properties[step.Tool] = append(names, step.Tool), map[string]struct{}{}
			}
			for _, name := range grading.Parse(step.Args).Names() {
				properties[step.Tool][name] = struct{}{}
			}
		}
	}
	for _, name := range slices.DeleteFunc(names, j.library.has) {
		listed, _ := json.Marshal(properties[name]) // it is only names
		j.library.add(suite.Tool{Name: name, Description: fromName(name),
			Parameters: []byte(`{"type":"object","properties":` + string(listed) + `}`)})
		j.notes.count(
			Warning+"these tools have no definition, so an agent sees only their names and those of their arguments; "+
				"add them with --tools",
			name,
		)
	}
}

// keepWritesAsOutcomes spares an agent the reads that no write needs. A task with no write keeps them all.
func (j *job) keepWritesAsOutcomes() {
	reads := map[string]bool{}
	for _, tool := range j.library.tools {
		reads[tool.Name] = !tool.Changes()
	}
	for i := range j.tasks {
		task := &j.tasks[i]
		writes := slices.DeleteFunc(slices.Clone(task.Outcomes), func(id string) bool {
			return slices.ContainsFunc(task.Plan, func(step suite.Step) bool { return step.ID == id && reads[step.Tool] })
		})
		if len(writes) > 0 {
			task.Outcomes = writes
		}
	}
}
