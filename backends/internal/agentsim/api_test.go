package agentsim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/suite"
)

const apiKey = "sk-4f9b2c7d1e"

// A trait is a habit of a sound service, or a fault. The comments give whose it is.
type trait string

const (
	strict          trait = "refuses unknown fields"          // OpenAI
	orderedGrammar  trait = "enforces the order of keys"      // llama-server's grammar
	needsItems      trait = "needs items"                     // Gemini
	plainKeys       trait = "needs plain keys"                // Anthropic
	fewTools        trait = "takes 128 tools"                 // OpenAI
	namedIDs        trait = "reads its own ids"               // Kimi K2 on SGLang
	shortIDs        trait = "takes only ids of nine"          // Mistral behind a gateway
	signedCalls     trait = "signs its calls"                 // Gemini behind LiteLLM
	details         trait = "needs reasoning_details"         // OpenRouter
	needsReasoning  trait = "needs reasoning_content"         // DeepSeek, even when it wrote none
	refusesOwn      trait = "refuses its own field"           // Groq
	noZero          trait = "refuses temperature 0"           // Kimi K2.5
	responsesOnly   trait = "takes tools only at /responses"  // GPT-5.5
	noNone          trait = "refuses an effort of none"       // GPT-5
	thinksByDefault trait = "thinks unless thinking.type"     // DeepSeek
	noneOrHigh      trait = "takes an effort of none or high" // Mistral
	sumsContext     trait = "adds max_tokens to the prompt"   // SGLang
	outputCap       trait = "refuses a high max_tokens"       // OpenAI
	budget          trait = "has a budget for thinking"       // Claude behind LiteLLM
	longThoughts    trait = "thinks past our first limit"
	inParts         trait = "writes content in parts" // Mistral
	doubleEncoded   trait = "encodes arguments twice"
	splitChoices    trait = "splits a message over choices" // Copilot's Claude
	datedName       trait = "adds a provider and a date"    // OpenRouter
	echoesKey       trait = "echoes the key"

	parseErrors  trait = "cannot parse some calls" // llama-server
	repeatLimit  trait = "aborts on repeats"       // Ollama
	fallsBack    trait = "falls back"              // OpenRouter
	dropsResults trait = "drops tool results"
	cutsShort    trait = "cuts replies short"
	down         trait = "refuses connections"
	failing      trait = "answers 502"
	slow         trait = "takes 4 seconds"
	badSignature trait = "refuses a signature"
	otherWeights trait = "has other weights"
)

const contextSize, thoughtTokens = 6000, 3000

type object = map[string]any

// An api serves a model that follows each plan, in other words each time. Any other model gives up.
type api struct {
	suite  *suite.Suite
	labels *standin.Server // answers the canaries

	mu     sync.Mutex
	traits map[trait]bool
	paid   int            // replies to turns, less those that were cut off
	serial int            // of all replies
	onTurn func(paid int) // called with the lock held
	facts  map[string]int // what it has seen
}

func (a *api) has(t trait) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.traits[t]
}

func (a *api) set(on bool, traits ...trait) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, t := range traits {
		a.traits[t] = on
	}
}

type refusal struct {
	status  int
	message string
}

func refuse(message string) refusal { return refusal{http.StatusBadRequest, message} }

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	time.Sleep(map[bool]time.Duration{false: 100 * time.Millisecond, true: 4 * time.Second}[a.has(slow)])
	if a.has(down) {
		panic(http.ErrAbortHandler)
	}
	reply := a.answer(r.URL.Path, body)
	if no, refused := reply.(refusal); refused {
		w.WriteHeader(no.status)
		reply = object{"error": object{"message": no.message}}
	}
	_ = json.NewEncoder(w).Encode(reply)
}

func (a *api) answer(path string, body []byte) any {
	a.mu.Lock()
	defer a.mu.Unlock()
	request, err := doc.Parse("request.json", body)
	switch {
	case a.traits[failing]:
		return refusal{http.StatusBadGateway, "no healthy upstream"}
	case err != nil || path != "/v1/chat/completions" && path != "/v1/responses":
		return refusal{http.StatusNotFound, "not found"}
	}
	c := readChat(request, path == "/v1/responses")
	if no := cmp.Or(a.checkFields(request, c), a.checkTools(c), a.checkHistory(c)); no != "" {
		return refuse(no)
	}
	if c.tools == nil && !c.responses {
		return a.canary(request)
	}
	return a.turn(request, c)
}

func (a *api) model() string {
	switch {
	case a.traits[fallsBack]:
		return "m-mini"
	case a.traits[datedName]:
		return "maker/m-2026-03-01"
	}
	return "m"
}

func (a *api) canary(request *doc.Node) any {
	plain := &doc.Node{Kind: doc.Map}
	for _, key := range []string{"messages", "logprobs", "top_logprobs"} {
		plain.Supply(key, cmp.Or(request.Get(key), &doc.Node{}))
	}
	a.labels.Weights.Store(map[bool]uint64{true: 1}[a.traits[fallsBack] || a.traits[otherWeights]])
	recorder := httptest.NewRecorder()
	a.labels.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "/v1/chat/completions", bytes.NewReader(plain.JSON())))
	var reply object
	_ = json.Unmarshal(recorder.Body.Bytes(), &reply)
	if recorder.Code != http.StatusOK {
		return refuse("top_logprobs must be at most 20")
	}
	reply["model"] = a.model()
	return reply
}

// A chat is a request in either route's form.
type chat struct {
	responses    bool
	tools        []*doc.Node // each with its name and parameters
	said, calls  []*doc.Node // the model's messages or reasoning items, and its calls
	user, effort string
	results      []string
	limit        int
}

func text(n *doc.Node) string { return cmp.Or(n, &doc.Node{}).Text }

func readChat(request *doc.Node, responses bool) chat {
	c := chat{responses: responses, effort: text(cmp.Or(request.Get("reasoning_effort"), request.At("reasoning", "effort")))}
	_, _ = fmt.Sscan(text(cmp.Or(request.Get("max_tokens"), request.Get("max_completion_tokens"), request.Get("max_output_tokens"))), &c.limit)
	for _, tool := range request.Get("tools").Values() {
		c.tools = append(c.tools, cmp.Or(tool.Get("function"), tool))
	}
	for _, m := range cmp.Or(request.Get("messages"), request.Get("input")).Values() {
		switch text(cmp.Or(m.Get("role"), m.Get("type"))) {
		case "user":
			c.user = text(m.Get("content"))
		case "assistant", "reasoning":
			c.said, c.calls = append(c.said, m), append(c.calls, m.Get("tool_calls").Values()...)
		case "function_call":
			c.calls = append(c.calls, m)
		case "tool", "function_call_output":
			c.results = append(c.results, text(cmp.Or(m.Get("content"), m.Get("output"))))
		}
	}
	return c
}

func (a *api) checkFields(request *doc.Node, c chat) string {
	is := a.traits
	for _, field := range []string{"chat_template_kwargs", "max_tokens"} {
		if is[strict] && request.Get(field) != nil {
			return "Unrecognized request argument supplied: " + field
		}
	}
	switch {
	case is[noZero] && text(request.Get("temperature")) == "0":
		return "invalid temperature: only 1 is allowed for this model"
	case is[noNone] && c.effort == "none":
		return "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
	case is[noneOrHigh] && c.effort == "medium":
		return "reasoning_effort='medium' is not supported for this model. Must be one of (none, high)"
	case is[responsesOnly] && !c.responses && c.tools != nil:
		return "Function tools with reasoning_effort are not supported for m in /v1/chat/completions. " +
			"Please use /v1/responses instead."
	case is[budget] && c.effort == "medium" && c.limit <= 2048:
		return "`max_tokens` must be greater than `thinking.budget_tokens`."
	case is[outputCap] && c.limit > 3500:
		return fmt.Sprintf("max_tokens is too large: %d. This model supports at most 3500 completion tokens", c.limit)
	}
	return ""
}

var plainKey = regexp.MustCompile(`^[a-zA-Z0-9_.-]{1,64}$`)

func (a *api) checkTools(c chat) string {
	if a.traits[fewTools] && len(c.tools) > 128 {
		return "Invalid 'tools': array too long. Expected an array with maximum length 128"
	}
	a.facts["most tools"] = max(a.facts["most tools"], len(c.tools))
	for _, tool := range c.tools {
		properties := tool.At("parameters", "properties")
		for _, name := range properties.Names() {
			if a.traits[plainKeys] && !plainKey.MatchString(name) {
				return "input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'"
			}
			if p := properties.Get(name); a.traits[needsItems] && text(p.Get("type")) == "array" && p.Get("items").Names() == nil {
				return "function_declarations[0].parameters.properties[" + name + "].items: missing field."
			}
		}
	}
	return ""
}

func (a *api) checkHistory(c chat) string {
	is := a.traits
	if c.responses {
		if len(c.said) < len(c.calls) || slices.ContainsFunc(c.said, func(m *doc.Node) bool { return m.Get("encrypted_content") == nil }) {
			return "Item 'fc_1' of type 'function_call' was provided without its required 'reasoning' item."
		}
		return ""
	}
	for _, m := range c.said {
		switch {
		case is[details] && m.Get("reasoning_details") == nil:
			a.facts["without details"]++
			return "Function call is missing a thought_signature"
		case is[badSignature]:
			return "invalid reasoning_details signature"
		case is[needsReasoning] && m.Get("reasoning_content") == nil:
			return "Missing `reasoning_content` field in the assistant message at message index 2."
		case is[refusesOwn] && m.Get("executed_tools") != nil:
			return "'messages.2' : property 'executed_tools' is unsupported"
		}
	}
	for _, call := range c.calls {
		switch id := text(call.Get("id")); {
		case is[signedCalls] && call.Get("provider_specific_fields") == nil:
			return "Function call is missing a thought_signature"
		case is[shortIDs] && !is[namedIDs] && len(id) != 9:
			return "Tool call id was " + id + " but must be a-z, A-Z, 0-9, with a length of 9."
		}
	}
	return ""
}

func (a *api) thinks(request *doc.Node, c chat) bool {
	if a.traits[thinksByDefault] {
		return text(request.At("thinking", "type")) != "disabled"
	}
	return c.effort != "" && c.effort != "none"
}

func (a *api) turn(request *doc.Node, c chat) any {
	is, isTask := a.traits, strings.HasPrefix(c.user, "Request:")
	m := move{input: len(request.JSON()) / 16, output: 20, thinks: a.thinks(request, c)}
	if m.input += len(strings.Fields(c.user)); is[dropsResults] {
		m.input -= len(strings.Join(c.results, "")) / 16
	} else {
		m.input += len(strings.Fields(strings.Join(c.results, " ")))
	}
	a.serial++
	if isTask && is[longThoughts] {
		m.output = thoughtTokens
	}
	switch {
	case is[sumsContext] && m.input+c.limit > contextSize*3/5+m.input/2:
		return refuse("Requested token count exceeds the model's maximum context length of 6000 tokens.")
	case isTask && is[parseErrors] && len(c.calls) == 1:
		return refusal{http.StatusInternalServerError, "Failed to parse input at pos 12: <tool_call>"}
	case isTask && is[repeatLimit] && len(c.calls) == 2:
		return refusal{http.StatusInternalServerError, "prediction aborted, token repeat limit reached"}
	case isTask && is[cutsShort] && len(c.calls) > 0:
		m.output, m.cut = 7, true
	case m.output > c.limit:
		m.output, m.cut = c.limit, true
	default:
		m.tool, m.arguments = a.next(c)
	}
	if isTask && !m.cut {
		a.paid++
		a.facts[fmt.Sprint("thinks ", m.thinks)]++
		defer a.onTurn(a.paid)
	}
	m.text = fmt.Sprint("Wording ", a.serial, ".")
	if is[echoesKey] {
		m.text += " Your key is " + apiKey
	}
	if c.responses {
		return a.asResponse(m)
	}
	return a.asCompletion(m, len(c.calls))
}
