package importer

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A span is one of OpenTelemetry's, as OTLP's JSON or an SDK's console exporter writes it.
type span struct {
	trace, id  string
	start, end int64 // in nanoseconds
	failed     bool
	attributes map[string]*doc.Node
}

func spansIn(n *doc.Node) (spans []span) {
	if n.Empty() {
		return nil
	}
	trace := text(cmp.Or(n.Get("traceId"), n.Get("trace_id"), n.At("context", "trace_id")))
	if trace == "" || n.Get("attributes") == nil {
		for _, item := range n.Items {
			spans = append(spans, spansIn(item)...)
		}
		return spans
	}
	status := text(cmp.Or(n.At("status", "code"), n.At("status", "status_code")))
	s := span{
		trace: trace, id: text(cmp.Or(n.Get("spanId"), n.Get("span_id"), n.At("context", "span_id"))),
		start:  moment(cmp.Or(n.Get("startTimeUnixNano"), n.Get("start_time"))),
		end:    moment(cmp.Or(n.Get("endTimeUnixNano"), n.Get("end_time"))),
		failed: slices.Contains([]string{"2", "STATUS_CODE_ERROR", "ERROR"}, status), attributes: map[string]*doc.Node{},
	}
	attributes := n.Get("attributes")
	if attributes.Kind == doc.List {
		attributes = keyValues(attributes)
	}
	for i, key := range attributes.Keys {
		s.attributes[key.Text] = unpacked(attributes.Items[i])
	}
	return []span{s}
}

func moment(n *doc.Node) int64 {
	if at, err := time.Parse(time.RFC3339Nano, text(n)); err == nil {
		return at.UnixNano()
	}
	nanoseconds, _ := strconv.ParseInt(text(n), 10, 64) // spans with no time stay in the file's order
	return nanoseconds
}

// keyValues turns OTLP's list of keys and typed values into a map.
func keyValues(list *doc.Node) *doc.Node {
	all := &doc.Node{Kind: doc.Map}
	for _, pair := range list.Values() {
		all.Supply(text(pair.Get("key")), anyValue(pair.Get("value")))
	}
	return all
}

func anyValue(n *doc.Node) *doc.Node {
	switch {
	case n.Empty() || n.Kind != doc.Map || len(n.Items) == 0:
		return new(doc.Node)
	case n.Get("kvlistValue") != nil:
		return keyValues(n.At("kvlistValue", "values"))
	case n.Get("arrayValue") != nil:
		list := &doc.Node{Kind: doc.List}
		for _, item := range n.At("arrayValue", "values").Values() {
			list.Items = append(list.Items, anyValue(item))
		}
		return list
	}
	if whole, err := strconv.ParseInt(text(n.Get("intValue")), 10, 64); err == nil { // which is written as text
		return &doc.Node{Kind: doc.Number, Text: strconv.FormatInt(whole, 10)}
	}
	return n.Items[0]
}

// traces groups spans, and sorts each trace's by their start. An exporter may have sent one twice.
func traces(spans []span) (all [][]span) {
	places := map[string]int{}
	for _, s := range spans {
		if _, seen := places[s.trace]; !seen {
			places[s.trace], all = len(all), append(all, nil)
		}
		trace := &all[places[s.trace]]
		if s.id == "" || !slices.ContainsFunc(*trace, func(other span) bool { return other.id == s.id }) {
			*trace = append(*trace, s)
		}
	}
	for _, trace := range all {
		slices.SortStableFunc(trace, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	}
	return all
}

// traceEvents has what the model was told, and then the calls and their results in the order of their times.
func (j *job) traceEvents(id string, trace []span) (events []event) {
	type timed struct {
		at int64
		event
	}
	var calls []timed
	for i, s := range trace {
		told := chatEvents(s.attributes["gen_ai.input.messages"].Values())
		if system := wordsIn(s.attributes["gen_ai.system_instructions"]); system != "" {
			told = append(told, event{role: "system", value: textNode(system)})
		}
		for _, e := range told { // each request to the model repeats the earlier messages
			same := func(other event) bool { return other.role == e.role && other.value.Text == e.value.Text }
			if (e.role == "user" || e.role == "system") && !slices.ContainsFunc(events, same) {
				events = append(events, e)
			}
		}
		if text(s.attributes["gen_ai.operation.name"]) != "execute_tool" {
			continue
		}
		tool, result := cleanName(text(s.attributes["gen_ai.tool.name"])), s.attributes["gen_ai.tool.call.result"]
		arguments := s.attributes["gen_ai.tool.call.arguments"]
		if arguments == nil || result == nil && !s.failed {
			j.notes.count(Warning+"these spans lack their call's arguments or result, which are recorded only if "+
				"the instrumentation is told to capture content", id+" "+tool)
		}
		calls = append(calls, timed{s.start, event{role: "call", id: strconv.Itoa(i), tool: tool, value: arguments}},
			timed{max(s.start, s.end), event{role: "result", id: strconv.Itoa(i), value: result, failed: s.failed}})
	}
	if calls != nil && !slices.ContainsFunc(events, func(e event) bool { return e.role == "user" }) {
		j.notes.count(Warning+"these traces have no gen_ai.input.messages, so write each one's query yourself", id)
		events = append(
			events,
			event{role: "user", value: textNode("The request of trace " + trace[0].trace + " was not logged.")},
		)
	}
	slices.SortStableFunc(calls, func(a, b timed) int { return cmp.Compare(a.at, b.at) })
	for _, call := range calls {
		events = append(events, call.event)
	}
	return events
}
