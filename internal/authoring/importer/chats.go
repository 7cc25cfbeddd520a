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

// chatsIn finds each list of messages, however deep a wrapper holds it.
func chatsIn(n *doc.Node) (chats []chat) {
	if n.Empty() {
		return nil
	}
	isChat := func(list *doc.Node) bool {
		return list.Kind == doc.List && slices.ContainsFunc(list.Items, func(m *doc.Node) bool { return text(m.Get("role")) == "user" })
	}
	if isChat(n) {
		return []chat{{n.Items, nil}}
	}
	for _, item := range n.Items {
		if n.Kind == doc.Map && isChat(item) {
			messages := item.Items
			if system := n.Get("system"); !system.Empty() { // Anthropic's is beside the messages
				m := doc.Object("content", system)
				m.Supply("role", textNode("system"))
				messages = slices.Insert(slices.Clone(messages), 0, m)
			}
			return []chat{{messages, n.Get("tools")}}
		}
	}
	for _, item := range n.Items {
		chats = append(chats, chatsIn(item)...)
	}
	return chats
}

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
			switch text(part.Get("type")) {
			case "function_call", "tool_use", "tool_call":
				events = append(events, called(id, part))
			case "function_call_output", "tool_result", "tool_call_response":
				result := cmp.Or(part.Get("output"), part.Get("content"), part.Get("response"))
				events = append(events, event{role: "result", id: id, value: unpacked(result), failed: text(part.Get("is_error")) == "true"})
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
			events = append(events, event{role: "result", id: text(m.Get("tool_call_id")), tool: text(m.Get("name")), value: unpacked(content)})
		case role == "user" && words != "":
			events = append(events, event{role: "user", value: textNode(words)})
		case (role == "system" || role == "developer") && words != "":
			events = append(events, event{role: "system", value: textNode(words)})
		}
	}
	return events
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
