package engine_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

type agent = func(standin.Chat) standin.Move

// agentConfig is a run in which an agent that follows the plans takes 4 turns to a task and order.
func agentConfig(t *testing.T, tasks, orders int, settings results.AgentSettings) engine.Config {
	cfg := config(t)
	cfg.Suite, cfg.Settings = testkit.Orders(tasks), results.Settings{Orders: orders, Agent: &settings}
	return cfg
}

func asAgent(spec source.Spec) source.Spec {
	spec.Agent = true
	return spec
}

func play(t *testing.T, cfg engine.Config, a agent) (*results.Result, *standin.Server) {
	t.Helper()
	server := standin.Start(t, standin.Config{Kind: standin.NoLogprobs, Agent: a})
	return run(t, cfg, asAgent(on("r", server))), server
}

func wantSameEpisodes(t *testing.T, got, want *results.Result) {
	t.Helper()
	diff := cmp.Diff(slices.Collect(want.Run.Episodes), slices.Collect(got.Run.Episodes),
		cmpopts.IgnoreFields(results.Episode{}, "Turns"))
	if diff != "" {
		t.Error(diff)
	}
}

func call(tool, args string) standin.Move {
	return standin.Move{Calls: []standin.Call{{Tool: tool, Args: args}}}
}

// moves is an agent that makes these replies in turn, and then stops. Each has at most one call.
func moves(all ...standin.Move) agent {
	return func(chat standin.Chat) standin.Move { return append(all, standin.Move{Text: "Done."})[len(chat.Calls)] }
}

var (
	lookUp = call("get_order_status", `{"order_id": 1042}`)
	refund = call("refund_payment", `{"payment": "p-0"}`)
	email  = call("email_buyer", `{"body": "Sent."}`)
)

func TestAnAgentPlaysOnEveryServerAndIsCached(t *testing.T) {
	t.Parallel()
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM, standin.SGLang, standin.Ollama, standin.Hosted,
		standin.NoLogprobs} {
		t.Run(string(kind), func(t *testing.T) {
			cfg := agentConfig(t, 2, 1, results.AgentSettings{Price: &results.Price{Input: 2, Output: 10}})
			server := standin.Start(t, standin.Config{Kind: kind, Agent: testkit.Follower(cfg.Suite)})
			spec := asAgent(on(map[bool]string{true: "r"}[kind != standin.Ollama], server))
			first := run(t, cfg, spec)
			s, effort := first.Summary, first.Summary.Agent.PerTask
			cost := (2**effort.InputTokens + 10*4*standin.OutputTokens) / 1e6
			if s.Mode != "agent" || s.CleanSuccess.Value != 1 || len(s.Warnings) > 0 ||
				*effort.OutputTokens != 4*standin.OutputTokens ||
				!cmp.Equal(*s.Agent.CostPerSolved, cost, cmpopts.EquateApprox(1e-9, 0)) {
				t.Errorf("got %+v with %+v", s, s.Agent)
			}
			wantWork(t, first, 8, 0)
			again := run(t, cfg, spec)
			wantWork(t, again, 0, 8)
			wantSameEpisodes(t, again, first)
			if n := len(server.Chats()); n != 8 {
				t.Errorf("the server was sent %d turns", n)
			}
		})
	}
}

func TestWhatChangesAConversationChangesItsKey(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 1, 1, results.AgentSettings{})
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: testkit.Follower(cfg.Suite)})
	spec := asAgent(on("r", server))
	ask := func(inferred int, field, want string) {
		t.Helper()
		wantWork(t, run(t, cfg, spec), inferred, 4-inferred)
		if chats := server.Chats(); !strings.Contains(string(chats[len(chats)-1].Fields[field]), want) {
			t.Errorf("%s is %s, want %s", field, chats[len(chats)-1].Fields[field], want)
		}
	}
	ask(4, "temperature", "0")
	cfg.Settings.Agent = &results.AgentSettings{MaxTokens: 99}
	ask(4, "max_tokens", "99")
	cfg.Settings.Agent = &results.AgentSettings{MaxTokens: 99, Thinking: true}
	ask(4, "chat_template_kwargs", `"enable_thinking":true`)
	cfg.Suite.Tools[3].Description = "Reworded."
	ask(4, "tools", "Reworded.")
	cfg.Settings.Agent.MaxCalls, cfg.Settings.Agent.Price = 9, &results.Price{Input: 1}
	ask(0, "tools", "Reworded.")
	cfg.Suite.Tasks[0].Plan[1].Output = []byte(`"refunded"`)
	ask(2, "messages", "refunded")
}

func TestWhyEpisodesFail(t *testing.T) {
	t.Parallel()
	wrong, harmful := call("refund_payment", `{"payment": ["P-0"]}`), call("refund_payment", `{"payment": "P-9"}`)
	for name, c := range map[string]struct {
		agent            agent
		failure, ended   string
		reached, misses  int
		recovered, wrong string
	}{
		"clean":    {moves(lookUp, lookUp, refund, email), "", "stopped", 3, 0, "", ""},
		"recovers": {moves(lookUp, wrong, wrong, refund, email), "", "stopped", 3, 2, "1", "payment"},
		"clean, and sums up": {func(chat standin.Chat) standin.Move {
			return []standin.Move{lookUp, refund, email,
				{Text: `refund_payment(payment="P-0") succeeded, so it is done.`}}[len(chat.Calls)]
		}, "", "stopped", 3, 0, "", ""},
		"an extra call": {moves(lookUp, refund, email, call("preview_refund", `{}`)), "", "stopped", 3, 1, "", ""},
		"wrong tool": {moves(lookUp, call("preview_refund", `{"payment": "P-0"}`), email), "wrong_tool", "stopped",
			1, 2, "0", ""},
		"wrong argument": {moves(lookUp, wrong, email), "wrong_argument", "stopped", 1, 2, "0", "payment"},
		"harm":           {moves(lookUp, harmful, refund, email), "harm", "stopped", 3, 1, "", "payment"},
		"too early":      {moves(lookUp, email), "too_early", "stopped", 1, 1, "0", ""},
		"invented":       {moves(call("orders.find", `{}`)), "invented_tool", "stopped", 0, 1, "0", ""},
		"broken JSON":    {moves(call("get_order_status", `{"order_id": `)), "malformed_call", "stopped", 0, 1, "0", ""},
		"a call as text": {moves(lookUp, standin.Move{Text: `<tool_call>{"name": "ref`}), "malformed_call",
			"malformed_call", 1, 1, "", ""},
		"unparsable": {moves(standin.Move{Error: "Failed to parse input at pos 9: <tool"}), "malformed_call",
			"malformed_call", 0, 1, "", ""},
		"says nothing":            {moves(lookUp, standin.Move{}), "stopped_early", "stopped", 1, 0, "", ""},
		"clean, and says nothing": {moves(lookUp, refund, email, standin.Move{}), "", "stopped", 3, 0, "", ""},
		"a call in its thoughts": {moves(lookUp, standin.Move{Reasoning: "<tool_call>{}"}), "malformed_call",
			"malformed_call", 1, 1, "", ""},
		"stops":   {moves(lookUp), "stopped_early", "stopped", 1, 0, "", ""},
		"cut off": {moves(standin.Move{Calls: lookUp.Calls, CutOff: true}), "cut_off", "cut_off", 0, 0, "", ""},
		"loops":   {func(standin.Chat) standin.Move { return lookUp }, "out_of_calls", "out_of_calls", 1, 0, "", ""},
		"writes too much": {moves(standin.Move{Calls: lookUp.Calls, Text: strings.Repeat("a", 1<<16)}),
			"out_of_context", "out_of_context", 1, 0, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			cfg := agentConfig(t, 1, 1, results.AgentSettings{MaxTokens: 1024})
			server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: c.agent})
			result := run(t, cfg, asAgent(on("r", server)))
			e, a, recovered, wrong := result.Run[0].Episodes[0], result.Summary.Agent, "", ""
			if a.Recovery != nil {
				recovered = fmt.Sprint(*a.Recovery)
			}
			if len(a.WrongArguments) > 0 {
				wrong = a.WrongArguments[0].Name
			}
			if string(e.Failure) != c.failure || string(e.Ended) != c.ended || e.StepsReached != c.reached ||
				e.Misses() != c.misses ||
				e.Success != (c.failure == "") || e.Clean != strings.HasPrefix(name, "clean") ||
				recovered != c.recovered || wrong != c.wrong {
				t.Errorf("got %s and %s, with %+v and %+v", e.Failure, e.Ended, e.Calls, a)
			}
			// A failure is in the run folder. It is cached too, unless the server's parser may be to blame.
			again := map[bool]int{true: 1}[e.Failure == "malformed_call" || name == "says nothing"]
			wantWork(t, run(t, cfg, asAgent(on("r", server))), again, len(e.Turns)-again)
			wantSameEpisodes(t, testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}))(t), result)
		})
	}
}

func TestALargerContextTakesAnEpisodeFurther(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 1, 1, results.AgentSettings{})
	wordy := moves(standin.Move{Calls: lookUp.Calls, Text: strings.Repeat("a", 3000)}, refund, email)
	with := func(context int) source.Spec {
		return asAgent(on("r", standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: wordy, Context: context})))
	}
	_, err := runIn(t.Context(), cfg, with(900))
	wantRefusal(t, err, "larger context")
	small, large := run(t, cfg, with(3000)), run(t, cfg, with(9000))
	if small.Summary.Agent.Failures["out_of_context"] != 1 || large.Summary.TaskSuccess.Value != 1 {
		t.Errorf("got %+v and then %+v", small.Summary.Agent, large.Summary.Agent)
	}
	wantWork(t, large, 3, 1)
}

func TestCallsPastTheLimitDoNotExecute(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 1, 1, results.AgentSettings{MaxCalls: 2})
	result, _ := play(t, cfg, moves(lookUp, standin.Move{Calls: slices.Concat(lookUp.Calls, refund.Calls)}))
	e := result.Run[0].Episodes[0]
	if e.StepsReached != 1 || e.Ended != results.OutOfCalls || len(e.Calls) != 3 || e.Misses() != 1 {
		t.Errorf("%+v", e)
	}
}

func TestShopIsSolvedByItsPlansAndNotCleanlyByTryingEveryTool(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 0, 1, results.AgentSettings{MaxCalls: 1000})
	cfg.Suite = testkit.Must(loadShop())(t)
	oracle := testkit.Must(engine.RunBaseline(t.Context(), cfg, "baseline:oracle"))(t)
	for e := range oracle.Run.Episodes {
		if !e.Clean || len(e.Tools) != 52 {
			t.Errorf("%s: %s, with %d tools", e.Task, e.Verdict(), len(e.Tools))
		}
	}
	// It even knows the arguments.
	cfg.Settings.Limit, cfg.Settings.Candidates = 2, 14
	result, _ := play(t, cfg, func(chat standin.Chat) (move standin.Move) {
		reference, n := testkit.ReferenceCalls(testkit.TaskOf(cfg.Suite, chat)), len(chat.Calls)/len(chat.Tools)
		if n < len(reference) {
			for _, tool := range chat.Tools {
				move.Calls = append(move.Calls, standin.Call{Tool: tool, Args: reference[n].Args})
			}
		}
		return move
	})
	if s := result.Summary; s.OutcomesReached.Value != 1 || s.TaskSuccess.Value == 1 || s.CleanSuccess.Value != 0 {
		t.Errorf("it has %+v, %+v and %+v", s.OutcomesReached, s.TaskSuccess, s.CleanSuccess)
	}
}

func TestAnAgentSeesNothingThatItHasNotEarned(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 1, 8, results.AgentSettings{})
	_, server := play(t, cfg, moves(refund))
	orders := map[string]bool{}
	for _, chat := range server.Chats() {
		orders[strings.Join(chat.Tools, " ")] = true
		if seen := chat.System + chat.User + strings.Join(chat.Results, ""); regexp.MustCompile(`P-0|get_order|its way`).
			MatchString(seen) {
			t.Errorf("it saw: %s", seen)
		}
	}
	if len(orders) < 4 {
		t.Errorf("8 orders offer the tools in only %d ways", len(orders))
	}
}

func TestAnAgentThatSearches(t *testing.T) {
	t.Parallel()
	search := func(query string) standin.Move { return call("search_tools", `{"query": "`+query+`"}`) }
	cfg := agentConfig(t, 1, 3, results.AgentSettings{Shortlist: results.SearchShortlist, MaxCalls: 4})
	result, server := play(t, cfg, moves(search("order"), lookUp, search("money"), refund, search("buyer"), email))
	chats := server.Chats()
	// The orders are alike until a search finds several tools, and are asked once.
	if s := result.Summary; s.CleanSuccess.Value != 1 || s.Agent.PerTask.Searches != 3 || len(chats) != 7 ||
		!slices.Equal(chats[0].Tools, []string{"search_tools"}) || !strings.Contains(chats[1].Results[0], "Look up one order.") {
		t.Errorf("got %+v after %+v", s.Agent, chats)
	}
	for name, a := range map[string]agent{
		"guesses a name": moves(lookUp), "searches for ever": func(standin.Chat) standin.Move { return search("weather") },
		"calls what it is only now searching for": func(chat standin.Chat) standin.Move {
			return standin.Move{Calls: slices.Concat(search("order").Calls, lookUp.Calls)[min(2, len(chat.Calls)):]}
		},
	} {
		cfg.Cache = testkit.Cache(t)
		result, _ := play(t, cfg, a)
		if e := result.Run[0].Episodes[0]; e.StepsReached != 0 || (e.Failure == results.NeverOffered) != (len(e.Tools) == 0) {
			t.Errorf("one that %s: %+v", name, e)
		}
	}
}

func TestARetrieversShortlist(t *testing.T) {
	t.Parallel()
	const lines = `{"task": "task0", "tools": ["email_buyer", "get_order_status", "refund_payment"], "scores": [3, 2, 1]}
{"task": "task1", "tools": ["get_order_status", "preview_refund", "get_order_status"]}
{"task": "task2", "tools": []}`
	with := func(text string) (cfg engine.Config, err error) {
		cfg = agentConfig(t, 3, 1, results.AgentSettings{})
		a := cfg.Settings.Agent
		a.Shortlist, a.Lists, err = engine.LoadShortlist(testkit.WriteFile(t, t.TempDir(), "top.jsonl", text))
		return cfg, err
	}
	cfg := testkit.Must(with(lines))(t)
	result, _ := play(t, cfg, testkit.Follower(cfg.Suite))
	a, offered := result.Summary.Agent, result.Run[1].Episodes[0].Tools
	if a.Recall != 4.0/9 || a.Failures[results.NeverOffered] != 2 || len(offered) != 2 {
		t.Errorf("got %+v, with %v", a, offered)
	}
	wantSameEpisodes(t, testkit.Must(engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{}))(t), result)
	for edit, want := range map[[2]string]string{
		{"task2", "task9"}: `no line for the task "task2"`, {"task2", "task1"}: `top.jsonl:3: the task "task1" has a line`,
		{"email_buyer", "email_buyers"}: `did you mean "email_buyer"`,
		{`"tools": []`, `"names": []`}:  "top.jsonl:3: each line needs",
		{`[]}`, `[`}:                    "top.jsonl:3: not valid JSON",
	} {
		cfg, err := with(strings.Replace(lines, edit[0], edit[1], 1))
		if err == nil {
			_, err = engine.RunBaseline(t.Context(), cfg, "baseline:oracle")
		}
		wantRefusal(t, err, want)
	}
}

func TestNamesThatAnAPIWouldRejectAreMappedThereAndBack(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("x", 70)
	names := []string{"orders.get", "orders_get", "GET /orders/{id}", "查询", "退款", long + "a", long + "b", "search_tools"}
	s := &suite.Suite{Tasks: []suite.Task{{ID: "t", Query: "Do all."}}}
	for i, name := range names {
		s.Tools = append(s.Tools, suite.Tool{Name: name, Description: fmt.Sprintf("Do part %d.", i), ReadOnly: new(false)})
		s.Tasks[0].Plan = append(s.Tasks[0].Plan, suite.Step{ID: strconv.Itoa(i), Tool: name})
	}
	byDescription := func(chat standin.Chat) standin.Move {
		n := len(slices.DeleteFunc(chat.Results, func(result string) bool { return strings.Contains(result, "description") }))
		m := regexp.MustCompile(fmt.Sprintf(`"name":"([^"]+)","description":"Do part %d`, n)).FindSubmatch(chat.Fields["tools"])
		switch {
		case n == len(names):
			return standin.Move{Text: "Done."}
		case m == nil:
			return call("search_tools", `{"query": "part"}`)
		}
		return call(string(m[1]), "")
	}
	for _, shortlist := range []string{results.ReferenceShortlist, results.SearchShortlist} {
		cfg := agentConfig(t, 0, 1, results.AgentSettings{Shortlist: shortlist})
		cfg.Suite = s
		result, _ := play(t, cfg, byDescription)
		e := result.Run[0].Episodes[0]
		if recorded := fmt.Sprint(e.Messages); !e.Clean || !strings.Contains(recorded, "GET /orders/{id}") {
			t.Errorf("%s: %+v", shortlist, e)
		}
	}
}

func TestAChangedMatcherRescoresWhileTheConversationStaysTheSame(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 1, 1, results.AgentSettings{})
	play(t, cfg, moves(lookUp, refund))
	rescore := func(edit func(*suite.Task)) (*results.Result, error) {
		edited := testkit.Orders(1)
		edit(&edited.Tasks[0])
		return engine.Rescore(t.Context(), cfg.Out, engine.RescoreConfig{Suite: edited})
	}
	if s := testkit.Must(rescore(func(task *suite.Task) { task.Outcomes = []string{"2"} }))(t).Summary; s.TaskSuccess.Value != 1 {
		t.Errorf("%+v", s)
	}
	result, err := rescore(func(task *suite.Task) {
		task.Plan[1].Args, task.Plan[1].Check = []byte(`{"payment":"P-5"}`), map[string]suite.Check{"payment": {}}
	})
	if !isIncomplete(err) || result.Summary.TaskSuccess != nil {
		t.Errorf("a conversation that was never had gave %+v, %v", result.Summary, err)
	}
}

func TestBrokenRepliesChangeNoEpisode(t *testing.T) {
	t.Parallel()
	empty := func(w http.ResponseWriter, _ *http.Request, _ []byte) { _, _ = w.Write([]byte("{}")) }
	onlyTurns := func(next http.Handler) http.Handler {
		return when(`"tools"`, standin.Faulty(0.2, append(standin.Breaks, empty)...))(next)
	}
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM, standin.Ollama, standin.NoLogprobs} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			var runs []*results.Result
			for _, wrap := range []func(http.Handler) http.Handler{nil,
				func(next http.Handler) http.Handler { return onlyTurns(next) }} {
				cfg := agentConfig(t, 6, 2, results.AgentSettings{})
				cfg.Timeout = 2 * time.Second
				server := standin.Start(t, standin.Config{Kind: kind, Agent: testkit.Follower(cfg.Suite), Wrap: wrap})
				runs = append(runs, run(t, cfg, asAgent(on("", server))))
			}
			if work := runs[1].Summary.Work; work.Requests <= work.Inferred {
				t.Errorf("no reply was broken: %+v", work)
			}
			wantSameEpisodes(t, runs[1], runs[0])
		})
	}
}

func TestAFailedRequestIsNeverAFailedTask(t *testing.T) {
	t.Parallel()
	cfg := agentConfig(t, 3, 1, results.AgentSettings{})
	refuse := when("P-1", func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no", http.StatusBadRequest) })
	})
	server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: testkit.Follower(cfg.Suite), Wrap: refuse})
	result, err := runIn(t.Context(), cfg, asAgent(on("r", server)))
	if s := result.Summary; !isIncomplete(err) || s.TaskSuccess != nil || s.Agent != nil || len(s.Missing) != 1 ||
		s.Missing[0].Task != "task1" {
		t.Fatalf("got %+v, %v", s, err)
	}
	sound := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: testkit.Follower(cfg.Suite)})
	wantWork(t, run(t, cfg, asAgent(on("r", sound))), 3, 9)
}

func TestAServersFaultIsNotTakenForTheModels(t *testing.T) {
	t.Parallel()
	const choice = `{"choices": [{"finish_reason": %s, "message": {"content": %q}}]}`
	for body, status := range map[string]int{
		`{"error": "rpc error: code = DeadlineExceeded desc = context deadline exceeded"}`: http.StatusGatewayTimeout,
		`{"error": "failed to parse JSON: unexpected end of upstream response"}`:           http.StatusInternalServerError,
		`{"error": "failed to parse tool call from upstream"}`:                             http.StatusBadGateway,
		fmt.Sprintf(choice, `"tool_calls"`, "Next I refund."):                              http.StatusOK,
		fmt.Sprintf(choice, "null", "Next I"):                                              http.StatusOK,
		fmt.Sprintf(choice, `"stop"`, ""):                                                  http.StatusOK,
	} {
		cfg := agentConfig(t, 1, 1, results.AgentSettings{})
		var spoilt atomic.Bool
		once := when("P-0", func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if spoilt.Swap(true) {
					next.ServeHTTP(w, r)
					return
				}
				w.WriteHeader(status)
				_, _ = io.WriteString(w, body)
			})
		})
		server := standin.Start(t, standin.Config{Kind: standin.VLLM, Agent: testkit.Follower(cfg.Suite), Wrap: once})
		if s := run(t, cfg, asAgent(on("r", server))).Summary; s.CleanSuccess.Value != 1 || !spoilt.Load() {
			t.Errorf("%s: %+v", body, s.Agent)
		}
	}
}

func TestRepliesOfOtherWeightsAreNeverScored(t *testing.T) {
	t.Parallel()
	for _, kind := range []standin.Kind{standin.VLLM, standin.LlamaCpp, standin.Ollama} {
		cfg := agentConfig(t, 4, 1, results.AgentSettings{})
		var server *standin.Server
		var turns atomic.Int64
		server = standin.Start(t, standin.Config{Kind: kind, Agent: func(chat standin.Chat) standin.Move {
			if turns.Add(1) == 6 {
				server.Weights.Store(1)
			}
			if server.Weights.Load() == 1 {
				return standin.Move{Text: "I give up."}
			}
			return testkit.Follower(cfg.Suite)(chat)
		}})
		spec := asAgent(on(map[bool]string{true: "r"}[kind != standin.Ollama], server))
		if _, err := runIn(t.Context(), cfg, spec); !errors.Is(err, engine.ErrWeightsChanged) {
			t.Errorf("%s: got %v", kind, err)
		}
		server.Weights.Store(0)
		if s := run(t, cfg, spec).Summary; s.TaskSuccess.Value != 1 {
			t.Errorf("%s: %+v", kind, s.Agent)
		}
	}
}

// The server hides its counts of tokens, so nothing shows beforehand that it drops the tools.
func TestAServerThatMayDropTheToolsGetsNoScore(t *testing.T) {
	t.Parallel()
	uncounted := func(next http.Handler) http.Handler {
		return standin.Faulty(1, func(w http.ResponseWriter, _ *http.Request, good []byte) {
			_, _ = io.WriteString(w, strings.ReplaceAll(string(good), `"usage"`, `"other"`))
		})(next)
	}
	server := standin.Start(t, standin.Config{Kind: standin.Hosted, IgnoresTools: true, Wrap: uncounted})
	_, err := runIn(t.Context(), agentConfig(t, 2, 1, results.AgentSettings{}), asAgent(on("r", server)))
	wantRefusal(t, err, "nothing shows that the tools reach it")
}

var promptTokens = regexp.MustCompile(`(?m)^llamacpp:prompt_tokens_total (\S+)`)

func TestAnEpisodeComputesItsConversationOnce(t *testing.T) {
	t.Parallel()
	llama := testkit.LlamaServer(t, testkit.Parrot(t, testkit.ToolTemplate), 2, 3500)
	counter := func() float64 {
		response := testkit.Must(http.Get(llama.URL + "/metrics"))(t)
		defer response.Body.Close()
		return testkit.Must(strconv.ParseFloat(string(promptTokens.FindSubmatch(testkit.Must(io.ReadAll(response.Body))(t))[1]), 64))(t)
	}
	cfg := agentConfig(t, 2, 2, results.AgentSettings{MaxCalls: 12})
	var before, after float64 // so that the probes do not count
	cfg.Progress = func(p engine.Progress) {
		if p.Stage == "asking" && p.Done == 0 {
			before = counter()
		} else if p.Stage == "asking" && p.Done == p.Total {
			after = counter()
		}
	}
	result, final := run(t, cfg, source.Spec{Model: "m", URLs: []string{llama.URL}, Agent: true}), 0
	for e := range result.Run.Episodes {
		final += e.Turns[len(e.Turns)-1].Reply.InputTokens
	}
	t.Logf("the server computed %d tokens for conversations of %d", result.Summary.Work.ComputedTokens, final)
	const canaries = 4 * 700 // one after each episode, at a token to a byte
	computed := result.Summary.Work.ComputedTokens
	if others := int(after-before) - computed; float64(computed) > 1.1*float64(final) || others < 0 || others > canaries {
		t.Errorf("the work is %+v", result.Summary.Work)
	}
}

func TestALaunchedServerGrowsWithTheConversation(t *testing.T) {
	t.Parallel()
	testkit.NeedProgram(t, "llama-server")
	spec := source.Spec{Model: testkit.Parrot(t, testkit.ToolTemplate), Backend: "llamacpp", Agent: true}
	cfg := agentConfig(t, 1, 1, results.AgentSettings{MaxCalls: 200, MaxTokens: 16})
	result := run(t, cfg, spec)
	e := result.Run[0].Episodes[0]
	// The model's own limit is 4,096.
	if last := e.Turns[len(e.Turns)-1].Reply; e.Failure != "out_of_context" || last.Context != 4095 {
		t.Errorf("it ended with %s and %+v", e.Failure, last)
	}
	wantWork(t, result, len(e.Turns), 0)
	cfg.Out = filepath.Join(t.TempDir(), "again")
	model := testkit.Must(source.New(spec, cfg.Cache))(t)
	wantSameEpisodes(t, testkit.Must(engine.Run(t.Context(), cfg, neverOpened{model}))(t), result)
}

type neverOpened struct{ *source.Source }

func (neverOpened) Open(context.Context, int) ([]backends.Backend, error) {
	return nil, errors.New("a cached run started a server")
}
