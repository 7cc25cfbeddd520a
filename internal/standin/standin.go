// Package standin imitates inference servers from their documented protocols.
// Tests use it for faults, and for the servers that cannot run beside them.
package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"gonum.org/v1/gonum/floats"
)

// A Kind is a server to imitate.
type Kind string

// The kinds.
const (
	LlamaCpp   Kind = "llama.cpp"
	VLLM       Kind = "vllm"
	OldVLLM    Kind = "old vllm" // ignores logprob_token_ids, and lists the top 20 before any bias
	SGLang     Kind = "sglang"
	Hosted     Kind = "hosted" // OpenAI's own fields and a top 20
	HostedBias Kind = "hosted, with the bias applied before the top 20"
	NoLogprobs Kind = "hosted, without logprobs"
	Ollama     Kind = "ollama"
	SystemOne  Kind = "systemone"
)

// Model is the name that every stand-in serves.
const Model = "m"

// A Config describes a stand-in. Only Kind is required.
type Config struct {
	Kind    Kind
	Slots   int
	Context int
	Delay   time.Duration // of each inference
	Address string        // to listen on, such as that of a server that was closed
	// Adjust may change the logits that a prompt gets.
	Adjust func(prompt string, logits []float64)
	// Agent answers the chats that have tools.
	Agent func(Chat) Move
	// NoParser leaves calls as text, and IgnoresTools leaves tools out of the prompt.
	NoParser, IgnoresTools bool
	// Wrap goes round the handler.
	Wrap func(http.Handler) http.Handler
}

// A Server is a deterministic model behind one protocol.
type Server struct {
	*httptest.Server
	Config
	// Weights seeds the logits, and can be swapped while the server runs.
	Weights atomic.Uint64

	mu      sync.Mutex
	prompts []string
	chats   []Chat
}

// New returns a Server that is only an http.Handler.
func New(config Config) *Server {
	config.Slots, config.Context = cmp.Or(config.Slots, 2), cmp.Or(config.Context, 1<<16)
	return &Server{Config: config}
}

// Start starts a Server on loopback, which stops with the test.
func Start(tb testing.TB, config Config) *Server {
	tb.Helper()
	s := New(config)
	var handler http.Handler = s
	if config.Wrap != nil {
		handler = config.Wrap(handler)
	}
	listener, err := net.Listen("tcp", cmp.Or(config.Address, "127.0.0.1:0"))
	if err != nil {
		tb.Fatal(err)
	}
	s.Server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
	s.Start()
	tb.Cleanup(s.Close)
	return s
}

// Prompts returns the prompts that the model has been run on.
func (s *Server) Prompts() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.prompts)
}

type (
	object = map[string]any
	// refusal is an error reply.
	refusal struct {
		code    int
		message string
	}
)

var notFound = refusal{http.StatusNotFound, "not found"}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var req request
	body, _ := io.ReadAll(r.Body)
	_ = json.Unmarshal(body, &req)
	if req.Tools != nil {
		_ = json.Unmarshal(body, &req.all)
	}
	req.hidesTools = s.IgnoresTools
	route := s.openAI
	switch s.Kind {
	case LlamaCpp:
		route = s.llamaCpp
	case Ollama:
		route = s.ollama
	case SystemOne:
		route = s.systemOne
	}
	reply := route(r.URL.Path, req)
	if no, refused := reply.(refusal); refused {
		w.WriteHeader(no.code)
		reply = object{"error": object{"message": no.message}}
	}
	_ = json.NewEncoder(w).Encode(reply)
}

// Tokens are bytes, numbered so that "!" is 0 as in GPT-2, and then two controls.
var controls = []string{"<|im_start|>", "<|im_end|>"}

// EndOfTurn is the id of <|im_end|>.
const EndOfTurn = 257

func tokenize(text string, parse bool) []int {
	tokens := []int{}
	for text != "" {
		i := slices.IndexFunc(controls, func(control string) bool { return parse && strings.HasPrefix(text, control) })
		if i >= 0 {
			tokens, text = append(tokens, 256+i), text[len(controls[i]):]
		} else {
			tokens, text = append(tokens, int(text[0]-'!')), text[1:]
		}
	}
	return tokens
}

func detokenize(tokens ...int) string {
	var text []byte
	for _, id := range tokens {
		if id >= 256 {
			text = append(text, controls[id-256]...)
		} else {
			text = append(text, byte(id)+'!')
		}
	}
	return string(text)
}

// Token returns the id of a one-byte token.
func Token(b byte) int { return int(b - '!') }

func render(messages []message) string {
	var text strings.Builder
	for _, m := range messages {
		for _, c := range m.Calls {
			m.Content += fmt.Sprintf("<tool_call>%s %s</tool_call>", c.Function.Name, c.call().Args)
		}
		fmt.Fprintf(&text, "<|im_start|>%s\n%s<|im_end|>\n", m.Role, m.Content)
	}
	return text.String() + "<|im_start|>assistant\n"
}

// infer returns the log-probability of every token. They lean towards letters.
func (s *Server) infer(prompt string) []float64 {
	s.mu.Lock()
	s.prompts = append(s.prompts, prompt)
	s.mu.Unlock()
	time.Sleep(s.Delay)
	hash := fnv.New64a()
	hash.Write([]byte(prompt))
	rng := rand.New(rand.NewPCG(hash.Sum64(), s.Weights.Load()))
	logits := make([]float64, EndOfTurn+1)
	for id := range logits {
		logits[id] = 4 * rng.Float64()
		if id < 94 && unicode.IsLetter(rune(id+'!')) {
			logits[id] += 3
		}
	}
	logits[Token('A')] += 1.5 // so that even two options have a label near the top
	logits[Token('.')] = 7
	if s.Adjust != nil {
		s.Adjust(prompt, logits)
	}
	return normalise(logits)
}

func normalise(logits []float64) []float64 {
	floats.AddConst(-floats.LogSumExp(logits), logits)
	return logits
}

// likeliest returns the ids of the top n tokens.
func likeliest(logprobs []float64, n int) []int {
	ids := make([]int, len(logprobs))
	for id := range ids {
		ids[id] = id
	}
	slices.SortFunc(ids, func(a, b int) int { return cmp.Compare(logprobs[b], logprobs[a]) })
	return ids[:min(n, len(ids))]
}

func biased(logprobs []float64, bias map[int]float64) []float64 {
	logprobs = slices.Clone(logprobs)
	for id, amount := range bias {
		logprobs[id] += amount
	}
	return normalise(logprobs)
}
