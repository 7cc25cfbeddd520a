package serve

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/ollama/ollama/api"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// ModelPath is the route of the System One protocol.
const ModelPath = "/v1/systemone"

const statusOverloaded = 529

// A Picker is a model with its selector.
type Picker interface {
	// Pick waits for a lane, and returns a readout of all the options.
	Pick(context.Context, prompts.Question) (prompts.Readout, error)
	// Down returns why it cannot answer just now, or nil.
	Down() error
}

// A Model is a Picker as it is served.
type Model struct {
	Picker         Picker
	Name, Selector string
	// Room is how many requests may be under way or waiting. The next is refused at once.
	Room int
	// Log, if set, gets a line for each request that is answered. Nothing else keeps a request.
	Log io.Writer

	places  chan struct{}
	logging sync.Mutex
}

// Handler returns the routes.
func (m *Model) Handler() http.Handler {
	m.places = make(chan struct{}, m.Room)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == HealthPath && m.Picker.Down() != nil:
			refuse(w, &refusal{http.StatusServiceUnavailable, "the model is down"})
		case r.URL.Path == HealthPath:
			reply(w, http.StatusOK, map[string]string{"status": "ok", "server": "slate-infer", "selector": m.Selector})
		case r.URL.Path != ModelPath:
			refuse(w, &refusal{http.StatusNotFound, "the routes are POST " + ModelPath + " and GET " + HealthPath})
		case r.Method != http.MethodPost:
			w.Header().Set("Allow", http.MethodPost)
			refuse(w, &refusal{http.StatusMethodNotAllowed, "use POST"})
		default:
			if fault := m.respond(w, r); fault != nil {
				refuse(w, fault)
			}
		}
	})
}

type response struct {
	Model    string             `json:"model"`
	Selector string             `json:"selector,omitempty"`
	Answers  map[string]answer  `json:"answers"`
	Usage    api.SystemOneUsage `json:"usage"`
	Reused   int                `json:"prompt_eval_cached_count"`
}

type answer struct {
	Type          string             `json:"type"`
	Choice        string             `json:"choice"`
	Probabilities map[string]float64 `json:"probabilities"`
	Confidence    float64            `json:"confidence"`
	LabelMass     *float64           `json:"label_mass,omitempty"`
}

// respond takes a place before it reads the body, which bounds the memory that requests hold.
func (m *Model) respond(w http.ResponseWriter, r *http.Request) *refusal {
	select {
	case m.places <- struct{}{}:
		defer func() { <-m.places }()
	default:
		return &refusal{
			http.StatusTooManyRequests,
			fmt.Sprintf("%d requests are under way or waiting; try again soon", m.Room),
		}
	}
	body, fault := readBody(w, r)
	if fault != nil {
		return fault
	}
	questions, fault := parse(body)
	if fault != nil {
		return fault
	}
	out := response{Model: m.Name, Selector: m.Selector, Answers: map[string]answer{}}
	for _, q := range questions {
		verdict, err := m.Picker.Pick(r.Context(), q.Question)
		if err != nil {
			return explain(q.name, err)
		}
		picked, answered := verdict.Pick()
		if !answered {
			return invalid("the question %.80q: %s", q.name, backends.NoLabel)
		}
		// Nothing is rounded, so that a client's argmax is ours.
		shares := selector.Shares(verdict)
		a := answer{"choice", q.Options[picked].Name, map[string]float64{}, shares[picked], verdict.Mass}
		for i, share := range shares {
			a.Probabilities[q.Options[i].Name] = share
		}
		tokens := cmp.Or(verdict.Tokens, new(prompts.Tokens))
		out.Answers[q.name] = a
		out.Usage.InputTokens += tokens.Computed + tokens.Reused
		out.Reused += tokens.Reused
	}
	if err := m.log(body, out); err != nil {
		return &refusal{http.StatusInternalServerError, "the server cannot write its log"}
	}
	reply(w, http.StatusOK, out)
	return nil
}

func explain(name string, err error) *refusal {
	r := &refusal{http.StatusInternalServerError, fmt.Sprintf("the question %.80q: %v", name, err)}
	if _, passing := retry.KindOf(err); passing {
		r.status = statusOverloaded
	} else if usage.Is(err) || errors.As(err, new(*backends.TooLongError)) {
		r.status = http.StatusUnprocessableEntity
	}
	return r
}

func (m *Model) log(request json.RawMessage, out response) error {
	if m.Log == nil {
		return nil
	}
	m.logging.Lock()
	defer m.logging.Unlock()
	return json.NewEncoder(m.Log).Encode(struct {
		Time     time.Time       `json:"time"`
		Request  json.RawMessage `json:"request"`
		Response response        `json:"response"`
	}{time.Now().UTC(), request, out})
}
