package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/grading"
)

// A chat is one logged conversation.
type chat struct {
	messages []*doc.Node
	tools    *doc.Node
}

// chatsOf returns a file's conversations. A record that has one as its request may have the last reply beside it.
func chatsOf(d document) (chats []chat) {
	if isChat(d.root) {
		return chatsIn(d.root)
	}
	for _, row := range d.rows() {
		found := chatsIn(row)
		if len(found) == 1 {
			found[0].messages = slices.Concat(found[0].messages, repliesIn(row))
		}
		chats = append(chats, found...)
	}
	return chats
}

func isChat(n *doc.Node) bool {
	return !n.Empty() && n.Kind == doc.List &&
		slices.ContainsFunc(n.Items, func(m *doc.Node) bool { return text(m.Get("role")) == "user" })
}

// chatsIn finds each list of messages, however deep a wrapper holds it.
func chatsIn(n *doc.Node) (chats []chat) {
	if isChat(n) {
		return []chat{{n.Items, nil}}
	}
	for _, item := range n.Values() {
		chats = append(chats, chatsIn(item)...)
	}
	if i := slices.IndexFunc(n.Values(), isChat); i >= 0 && n.Kind == doc.Map {
		chats = []chat{{n.Items[i].Items, n.Get("tools")}}
		if system := cmp.Or(n.Get("system"), n.Get("instructions")); !system.Empty() { // some APIs have it beside the messages
			m := doc.Object("content", system)
			m.Supply("role", textNode("system"))
			chats[0].messages = slices.Concat([]*doc.Node{m}, chats[0].messages)
		}
	}
	return chats
}

// repliesIn finds the model's messages that are in no conversation.
func repliesIn(n *doc.Node) (replies []*doc.Node) {
	switch {
	case isChat(n):
		return nil
	case text(n.Get("role")) == "assistant" || slices.Contains(callTypes, text(n.Get("type"))):
		return []*doc.Node{n}
	}
	for _, item := range n.Values() {
		replies = append(replies, repliesIn(item)...)
	}
	return replies
}

var callTypes = []string{"function_call", "tool_use", "tool_call", "mcp_call"}

func textNode(text string) *doc.Node { return &doc.Node{Kind: doc.String, Text: text} }

// chatEvents reads messages in the forms of OpenAI's chat and responses APIs, of Anthropic's, and of OpenTelemetry.
func chatEvents(messages []*doc.Node) (events []event) {
	for _, m := range messages {
		role, content := text(m.Get("role")), cmp.Or(m.Get("content"), m.Get("parts"))
		parts := []*doc.Node{m}
		if !content.Empty() && content.Kind == doc.List {
			parts = append(parts, content.Items...)
		}
		before := len(events)
		for _, part := range parts {
			id := text(cmp.Or(part.Get("call_id"), part.Get("tool_use_id"), part.Get("id")))
			kind := text(part.Get("type"))
			if slices.Contains(callTypes, kind) {
				events = append(events, called(id, part))
			}
			if slices.Contains([]string{"function_call_output", "tool_result", "tool_call_response", "mcp_call"}, kind) {
				events = append(events, returned(id, part))
			}
		}
		for _, call := range m.Get("tool_calls").Values() {
			events = append(events, called(text(call.Get("id")), cmp.Or(call.Get("function"), call)))
		}
		if call := m.Get("function_call"); !call.Empty() {
			events = append(events, called("", call))
		}
		switch words := wordsIn(content); {
		case (role == "tool" || role == "function") && len(events) == before:
			events = append(events, returned(text(m.Get("tool_call_id")), m))
		case role == "user" && words != "":
			events = append(events, event{role: "user", value: textNode(words)})
		case (role == "system" || role == "developer") && words != "":
			events = append(events, event{role: "system", value: textNode(words)})
		}
	}
	return events
}

func returned(id string, result *doc.Node) event {
	value := cmp.Or(result.Get("output"), result.Get("content"), result.Get("response"))
	failed := text(result.Get("is_error")) == "true" || text(result.Get("status")) == "error" ||
		!result.Get("error").Empty()
	return event{role: "result", id: id, tool: cleanName(text(result.Get("name"))), value: unpacked(value), failed: failed}
}

func called(id string, call *doc.Node) event {
	arguments := unpacked(cmp.Or(call.Get("arguments"), call.Get("input"), call.Get("args")))
	if arguments != nil && arguments.Kind == doc.String && text(arguments) == "" {
		arguments = nil
	}
	return event{role: "call", id: id, tool: cleanName(text(call.Get("name"))), value: arguments}
}

// wordsIn is a message's text, whether that is one string or a list of parts.
func wordsIn(content *doc.Node) string {
	if content.Empty() || content.Kind != doc.List {
		return text(content)
	}
	var texts []string
	for _, part := range content.Items {
		if strings.HasSuffix(text(part.Get("type")), "text") {
			texts = append(texts, text(cmp.Or(part.Get("text"), part.Get("content"))))
		}
	}
	return strings.Join(texts, "\n")
}

// unpacked returns the list or object that a text holds as JSON, and any other value as it is.
func unpacked(value *doc.Node) *doc.Node {
	if !value.Empty() && value.Kind == doc.List && wordsIn(value) != "" {
		value = textNode(wordsIn(value))
	}
	if !value.Empty() && value.Kind == doc.String {
		if inner := grading.Parse([]byte(value.Text)); inner != nil && inner.Kind >= doc.List {
			return inner
		}
	}
	return value
}
