package serve

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/version"
	"github.com/slate-infer/slate-infer/suite"
)

// MostMessageBytes is the limit of one message to a Suite.
const MostMessageBytes = 64 << 10

// A Suite is a simulator as an OpenEnv server. Each WebSocket holds one episode at a time.
type Suite struct {
	Name  string
	Env   *env.Env
	Tasks []*suite.Task
	// Credit is the reward of an episode that reaches every step and still fails.
	Credit float64
	// Room is how many connections may be open, and Idle how long one may be silent.
	Room int
	Idle time.Duration

	byID  map[string]*suite.Task
	dealt atomic.Uint64 // resets that named no task and no seed
	open  atomic.Int64
}

// Handler returns the routes. Episodes end with ctx.
func (s *Suite) Handler(ctx context.Context) http.Handler {
	type opening struct {
		Task    string `json:"task"`
		System  string `json:"system"`
		Request string `json:"request"`
	}
	var openings []opening
	s.byID = map[string]*suite.Task{}
	for _, t := range s.Tasks {
		messages := s.Env.Opening(t)
		s.byID[t.ID], openings = t, append(openings, opening{t.ID, messages[0].Content, messages[1].Content})
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+HealthPath, always(map[string]string{"status": "healthy"}))
	routes.HandleFunc("GET /tasks", always(openings))
	routes.HandleFunc("GET /schema", always(json.RawMessage(schemas)))
	routes.HandleFunc("GET /metadata", always(map[string]string{
		"name": "slate-infer " + s.Name, "description": "Carry out a request by calling tools.", "version": version.String(),
	}))
	routes.HandleFunc("GET /ws", func(w http.ResponseWriter, r *http.Request) { s.connect(ctx, w, r) })
	return routes
}

func always[T any](body T) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, body) }
}

func (s *Suite) connect(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil { // it has answered
		return
	}
	defer conn.CloseNow() //nolint:errcheck // the client may be gone
	conn.SetReadLimit(MostMessageBytes)
	if s.open.Add(1) <= int64(s.Room) {
		err = s.converse(ctx, conn)
	} else {
		err = send(ctx, conn, failure("CAPACITY_REACHED", fmt.Sprintf("%d episodes are open; close some, or raise --max-episodes", s.Room)))
	}
	// Its place is free before the goodbye, which a client may take seconds over.
	if s.open.Add(-1); err == nil {
		_ = conn.Close(websocket.StatusNormalClosure, "")
	}
}

// converse returns nil once the client asks to close.
func (s *Suite) converse(ctx context.Context, conn *websocket.Conn) error {
	for session := (session{Suite: s}); ; {
		silence, cancel := context.WithTimeout(ctx, s.Idle)
		_, text, err := conn.Read(silence)
		if cancel(); err != nil {
			return err
		}
		answer, closed := session.answer(text)
		if closed {
			return nil
		}
		if err := send(ctx, conn, answer); err != nil {
			return err
		}
	}
}

func send(ctx context.Context, conn *websocket.Conn, text []byte) error {
	ctx, cancel := context.WithTimeout(ctx, Grace)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, text)
}

const schemas = `{
"action": {"type": "object", "required": ["type"], "properties": {
	"type": {"enum": ["call_tool", "list_tools", "finish"]}, "tool_name": {"type": "string"}, "arguments": {"type": "object"}}},
"observation": {"type": "object", "properties": {
	"task": {"type": "string"}, "system": {"type": "string"}, "request": {"type": "string"}, "tools": {"type": "array"},
	"tool_name": {"type": "string"}, "result": {"type": "string"}, "verdict": {"type": "object"}}},
"state": {"type": "object", "properties": {"episode_id": {"type": ["string", "null"]}, "step_count": {"type": "integer"}}}}`
