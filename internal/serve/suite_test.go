package serve_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/serve"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// simulator serves two tasks of testkit.Orders, and returns a way to connect.
func simulator(t *testing.T, s *serve.Suite, shortlist, key string) (dial func() client) {
	suite, settings := testkit.Orders(
		2,
	), results.Settings{
		Candidates: 4,
		Agent:      &results.AgentSettings{Shortlist: shortlist},
	}
	s.Tasks = testkit.Must(settings.Choose(suite))(t)
	s.Env = testkit.Must(env.New(suite, s.Tasks, settings))(t)
	door := testkit.Must(serve.Listen("127.0.0.1:0", key))(t)
	ended := make(chan error)
	go func() { ended <- door.Serve(t.Context(), s.Handler(t.Context())) }()
	t.Cleanup(func() { testkit.Check(t, <-ended) })
	return func() client {
		conn, _, err := websocket.Dial(
			t.Context(),
			strings.Replace(door.URL(), "//", "//:"+key+"@", 1)+"/ws",
			nil,
		) //nolint:bodyclose // Dial has
		testkit.Check(t, err)
		t.Cleanup(func() { _ = conn.CloseNow() })
		return client{t, conn}
	}
}

type client struct {
	*testing.T
	conn *websocket.Conn
}

// send returns the reply, or why there is none.
func (c client) send(message string) string {
	_ = c.conn.Write(c.Context(), websocket.MessageText, []byte(message)) // a refusal may have come already
	_, reply, err := c.conn.Read(c.Context())
	if err != nil {
		return err.Error()
	}
	return string(reply)
}

func (c client) want(message string, wanted ...string) {
	c.Helper()
	reply := c.send(message)
	for _, text := range wanted {
		if !strings.Contains(reply, text) {
			c.Errorf("%.100s gets %s, which lacks %s", message, reply, text)
		}
	}
	if strings.Contains(reply, `"verdict"`) && !strings.Contains(reply, `"done":true`) {
		c.Errorf("%.100s gets a verdict too soon", message)
	}
}

func call(tool, arguments string) string {
	return fmt.Sprintf(`{"type": "step", "data": {"type": "call_tool", "tool_name": %q, "arguments": %s}}`, tool, arguments)
}

const (
	reset    = `{"type": "reset", "data": {"task": "task0"}}`
	finish   = `{"type": "step", "data": {"type": "finish"}}`
	list     = `{"type": "step", "data": {"type": "list_tools"}}`
	underWay = `"reward":0,"done":false`
)

var (
	lookUp, refund = call("get_order_status", `{"order_id": "1042"}`), call("refund_payment", `{"payment": "P-0"}`)
	tell, guess    = call("email_buyer", `{"body": "Sent."}`), call("preview_refund", `{"payment": "?"}`)
)

func TestTheRewardComesOnceAtTheEnd(t *testing.T) {
	c := simulator(t, &serve.Suite{Credit: 0.75, Room: 1, Idle: time.Hour}, results.ReferenceShortlist, "secret")()
	for reward, calls := range map[string][]string{
		"1": {lookUp, refund, tell}, "-1": {lookUp, refund, refund, tell}, "0": nil, "0.5": {lookUp, refund}, "0.25": {guess, lookUp, refund},
	} {
		c.want(reset, underWay, "Refund order 1042.", `"input_schema"`)
		for _, message := range calls {
			c.want(message, underWay)
		}
		c.want(`{"type": "state"}`, fmt.Sprint(`"step_count":`, len(calls)))
		c.want(call("finish", "null"), `"reward":`+reward+`,"done":true`, `"verdict"`)
		c.want(finish, "send a reset")
	}
	c.want(reset)
	for range 5 {
		c.want(call("made_up", "{}"), underWay, "there is no tool")
	}
	c.want(call("made_up", "{}"), `"reward":0,"done":true`)
}

func TestToolsThatAreListedBeforeAResetDoForEveryTask(t *testing.T) {
	c := simulator(t, &serve.Suite{Room: 1, Idle: time.Hour}, results.SearchShortlist, "")()
	c.want(list, `"name":"search_tools"`, `"name":"call_tool"`, `"name":"finish"`)
	c.want(`{"type": "reset", "data": {"seed": 3, "episode_id": "mine"}}`, "order 1043")
	c.want(`{"type": "state"}`, `"episode_id":"mine"`)
	c.want(call("search_tools", `{"query": "order"}`), `order_id`)
	c.want(call("call_tool", `{"name": "get_order_status", "arguments": {"order_id": "1043"}}`), "P-1")
	for _, task := range []string{"task0", "task1", "task0"} {
		c.want(`{"type": "reset"}`, `"task":"`+task)
	}
}

func TestABadMessageIsRefusedAndCostsTheEpisodeNothing(t *testing.T) {
	c := simulator(t, &serve.Suite{Room: 1, Idle: time.Hour}, results.ReferenceShortlist, "")()
	c.want(lookUp, "send a reset")
	c.want(reset)
	for message, code := range map[string]string{
		"{": "INVALID_JSON", `{"type": "go"}`: "UNKNOWN_TYPE", "[]": "VALIDATION_ERROR", `{"type": "step"}`: "VALIDATION_ERROR",
		`{"type": "reset", "data": {"seed": -1}}`: "VALIDATION_ERROR", `{"type": "reset", "data": {"task": "x"}}`: "/tasks lists",
	} {
		c.want(message, `"type":"error"`, code)
	}
	for _, message := range []string{lookUp, refund, tell} {
		c.want(message, underWay)
	}
	c.want(finish, `"clean_success":true`)
	c.want(call("email_buyer", `"`+strings.Repeat("x", serve.MostMessageBytes)+`"`), "StatusMessageTooBig")
}

func TestAnEpisodeThatIsClosedDroppedOrSilentGivesUpItsPlace(t *testing.T) {
	for how, leave := range map[string]func(client){
		"closed":  func(c client) { c.want(`{"type": "close"}`, "StatusNormalClosure") },
		"dropped": func(c client) { _ = c.conn.CloseNow() },
		"silent":  func(c client) { _, _, _ = c.conn.Read(c.Context()) },
	} {
		s := &serve.Suite{Room: 1, Idle: time.Hour}
		if how == "silent" {
			s.Idle = 500 * time.Millisecond
		}
		dial := simulator(t, s, results.ReferenceShortlist, "")
		first := dial()
		if how != "silent" {
			first.want(reset, underWay)
			dial().want(reset, "CAPACITY_REACHED")
		}
		leave(first)
		for began := time.Now(); !strings.Contains(dial().send(reset), underWay); time.Sleep(10 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				t.Fatalf("an episode that was %s still has its place", how)
			}
		}
	}
}
