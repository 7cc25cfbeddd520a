package report_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

const (
	markup   = `</script><img src="x.png" onerror="document.title='run'"><!--`
	longTask = "a task & an id=that+is 100% long #enough to need several lines on a phone"
	longStep = "verify_the_identity_of_the_account_holder_by_letter"
	longTool = "marketplace_fulfilment_create_partial_shipment_for_order_line_item"
)

// awkward is a suite with markup in its texts, and with long ids.
func awkward() *suite.Suite {
	s := testkit.Suite(8, 6, 4)
	s.Name, s.Tasks[3].Query, s.Tasks[3].Category = markup, "needle "+markup, markup
	s.Tools = append(s.Tools, suite.Tool{Name: markup, Description: markup},
		suite.Tool{Name: longTool, Description: "Ship $& part."})
	s.Tasks[3].Plan[1].Tool = markup
	s.Tasks[0].ID = longTask
	s.Tasks[0].Plan[0].Tool, s.Tasks[0].Plan[3].ID = longTool, longStep
	return s
}

func baseline(tb testing.TB, cfg engine.Config, name string) *results.Result {
	tb.Helper()
	return testkit.Must(engine.RunBaseline(tb.Context(), cfg, "baseline:"+name))(tb)
}

// served runs a stand-in's model.
func served(t *testing.T, cfg engine.Config, server standin.Config, spec source.Spec) *results.Result {
	t.Helper()
	cfg.Cache, spec.Model, spec.URLs = testkit.Cache(t), standin.Model, []string{standin.Start(t, server).URL}
	if server.Kind != standin.Ollama {
		spec.Revision = "r1"
	}
	model := testkit.Must(source.New(spec, cfg.Cache))(t)
	defer model.Close()
	return testkit.Must(engine.Run(t.Context(), cfg, model))(t)
}

// answered returns a run of the same questions in which a model has these logits.
func answered(r *results.Result, model results.Model, logit func(*suite.Step, *results.Decision, int) float64) *results.Result {
	changed, answer := *r, testkit.WithLogits(logit)
	changed.Manifest.Model = model
	changed.Run = r.Run.Repick(func(results.TaskRun, int, int) prompts.Readout { return prompts.Readout{} })
	for step, d := range changed.Run.Each {
		d.Logprobs, d.Mass = make([]*float64, len(d.Options)), new(0.9)
		answer(step, d)
	}
	for i := range changed.Run {
		changed.Run[i].Judge()
	}
	changed.Summary = results.Score(changed.Manifest, changed.Run)
	return &changed
}

// checkpoint is a model at a training step, which leans to the right option by its skill.
func checkpoint(r *results.Result, name string, step int, skill float64) *results.Result {
	rng := rand.New(rand.NewPCG(uint64(step), math.Float64bits(skill)))
	model := results.Model{Name: name, Step: step, Revision: fmt.Sprintf("%x%048d", rng.Uint64(), 0), Backend: "openai",
		Readout: "token-ids"}
	return answered(r, model, func(s *suite.Step, d *results.Decision, place int) float64 {
		if string(d.Options[place]) == s.Tool {
			return skill + rng.NormFloat64()
		}
		return rng.NormFloat64()
	})
}

// confusing is a model that is right with 71.849%, but takes t1 for t2 in the orders listed.
func confusing(r *results.Result, name string, orders ...int) *results.Result {
	return answered(r, results.Model{Name: name, Revision: "r"}, func(s *suite.Step, d *results.Decision, place int) float64 {
		favourite := s.Tool
		if s.Tool == "t2" && slices.Contains(orders, d.Order) {
			favourite = "t1"
		}
		if string(d.Options[place]) == favourite {
			return math.Log(0.71849)
		}
		return math.Log((1 - 0.71849) / float64(len(d.Options)-1))
	})
}

// clumsy is an agent that gives the second task a wrong order id, and only previews the third one's refund.
func clumsy(s *suite.Suite) func(standin.Chat) standin.Move {
	return func(chat standin.Chat) standin.Move {
		move := testkit.Follower(s)(chat)
		for i := range move.Calls {
			call := &move.Calls[i]
			call.Args = strings.Replace(call.Args, "1043", "9999", 1)
			if strings.Contains(call.Args, "P-2") {
				call.Tool = "preview_refund"
			}
		}
		return move
	}
}

func played(t *testing.T, label string, agent func(*suite.Suite) func(standin.Chat) standin.Move) *results.Result {
	s := testkit.Orders(4)
	s.Tasks[0].ID, s.Tasks[0].Plan[1].Text = longTask, markup
	settings := results.AgentSettings{Price: &results.Price{Input: 1, Output: 2}}
	cfg := engine.Config{Suite: s, Label: label, Settings: results.Settings{Orders: 2, Agent: &settings}}
	return served(t, cfg, standin.Config{Kind: standin.NoLogprobs, Agent: agent(s)}, source.Spec{Agent: true})
}

func html(tb testing.TB, r *report.Report) string {
	tb.Helper()
	var text bytes.Buffer
	testkit.Check(tb, r.WriteHTML(&text))
	if strings.Contains(text.String(), "NaN") || strings.Count(text.String(), "not performance in production") != 1 {
		tb.Error("the page holds a NaN, or lacks its caveat")
	}
	return text.String()
}

func page(tb testing.TB, runs ...*results.Result) string { return html(tb, report.New(runs...)) }
