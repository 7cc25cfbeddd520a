package report_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func onShop(tb testing.TB, settings results.Settings, name string) *results.Result {
	return baseline(tb, engine.Config{Suite: testkit.Must(shop.Load())(tb), Settings: settings}, name)
}

func TestFullReportsAreSmall(t *testing.T) {
	weak := checkpoint(onShop(t, results.Settings{}, "random"), "m", 1, 0) // whose answers take the most room
	if size := len(page(t, weak)); size > 5e6 {
		t.Errorf("one run takes %d bytes", size)
	}
	e := report.NewEntry(weak)
	two := len(html(t, report.Ranked([]report.Entry{e, e}, results.StepAccuracy)))
	three := len(html(t, report.Ranked([]report.Entry{e, e, e}, results.StepAccuracy)))
	if forty := two + 38*(three-two); forty > 10e6 {
		t.Errorf("40 runs would take %d bytes", forty)
	}
}

func TestAnAgentThatThinksAtLengthHasASmallReport(t *testing.T) {
	r := onShop(t, results.Settings{Agent: &results.AgentSettings{}}, "oracle")
	for e := range r.Run.Episodes {
		for i := range e.Messages {
			e.Messages[i].Reasoning = fmt.Sprint(e.Task, e.Order, i, strings.Repeat(" so", 500))
		}
	}
	if size := len(page(t, r)); size > 5e6 {
		t.Errorf("it takes %d bytes", size)
	}
}

// BenchmarkReportOf40Runs times the page from its first byte until it has been drawn, and then the choice of another run.
func BenchmarkReportOf40Runs(b *testing.B) {
	bm25, rng := onShop(b, results.Settings{}, "bm25"), rand.New(rand.NewPCG(1, 1))
	entries := []report.Entry{report.NewEntry(bm25)}
	for i := 1; i <= 40; i++ {
		skill := 1 + 0.12*float64(i) - 0.002*float64(i*i) + 0.1*rng.NormFloat64()
		entries = append(entries, report.NewEntry(checkpoint(bm25, fmt.Sprint("checkpoint-", 250*i), 250*i, skill)))
	}
	text := html(b, report.Ranked(entries, results.StepAccuracy))
	tab := browse(b, text)
	const drawn = `new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000))))`
	opened := evaluate[float64](tab, drawn)
	tab.choose("#base", "checkpoint-9000")
	b.ReportMetric(evaluate[float64](tab, drawn)-opened, "s-to-pair")
	b.ReportMetric(opened, "s-to-open")
	b.ReportMetric(float64(len(text))/1e6, "MB")
	tab.wantFit("forty")
}
