package report_test

import (
	"bytes"
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/results/report"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

const markup = `</script><img src="x.png" onerror="document.title='run'"><!--`

func score(t *testing.T, cfg engine.Config, baseline string) *results.Result {
	t.Helper()
	cfg.Label = markup + baseline
	return testkit.Must(engine.RunBaseline(t.Context(), cfg, "baseline:"+baseline))(t)
}

func page(t *testing.T, runs ...*results.Result) string {
	t.Helper()
	var text bytes.Buffer
	testkit.Check(t, report.New(runs...).WriteHTML(&text))
	return text.String()
}

func marked() *suite.Suite {
	s := testkit.Suite(8, 6, 4)
	s.Name, s.Tasks[3].Query, s.Tasks[3].Category = markup, "needle "+markup, markup
	s.Tools = append(s.Tools, suite.Tool{Name: markup, Description: markup})
	s.Tasks[3].Plan[1].Tool = markup
	return s
}

type tab struct {
	t   *testing.T
	ctx context.Context
}

func (b tab) do(action chromedp.Action[chromedp.Void]) {
	testkit.Check(b.t, chromedp.Do(b.ctx, action))
}

func (b tab) click(element chromedp.CSS) { b.do(chromedp.Click(element)) }

func (b tab) text(element chromedp.CSS) string {
	return testkit.Must(chromedp.Run(b.ctx, chromedp.TextContent(element)))(b.t)
}

func (b tab) count(elements string) int {
	return testkit.Must(chromedp.Run(b.ctx, chromedp.Evaluate[int](`document.querySelectorAll("`+elements+`").length`)))(b.t)
}

// browse opens a page in Chromium, and fails on any error or request that it makes.
func browse(t *testing.T, html string, use func(tab)) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.NeedProgram(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.StartTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	defer quit()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	address := "file://" + testkit.WriteFile(t, t.TempDir(), "report.html", html)
	var mu sync.Mutex
	var faults []string
	opened := false
	testkit.Check(t, chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, e.ExceptionDetails.Text)
		case *log.EventEntryAdded:
			faults = append(faults, e.Entry.Text)
		case *network.EventRequestWillBeSent:
			if opened = true; e.Request.URL != address && !strings.HasPrefix(e.Request.URL, "data:") {
				faults = append(faults, "a request for "+e.Request.URL)
			}
		}
	}))
	b := tab{t, ctx}
	b.do(chromedp.Navigate(address))
	use(b)
	images := b.count("img")
	mu.Lock()
	defer mu.Unlock()
	if faults != nil || images > 0 || !opened {
		t.Errorf("%d images came from text; faults: %q; saw the page load: %v", images, faults, opened)
	}
}

func TestTheTaskBrowser(t *testing.T) {
	cfg := engine.Config{Suite: marked()}
	var heading, count, clicked, question string
	var edges int
	browse(t, page(t, score(t, cfg, "random")), func(b tab) {
		b.click("#list button:nth-child(3)")
		heading, clicked = b.text("h1"), b.text("#task h3")
		b.do(chromedp.SendKeys(chromedp.CSS("#search"), "needle"))
		b.click(".orders button:nth-child(2)")
		b.click(".node:last-child")
		if b.count("polyline[points*=',']") != 7 {
			t.Error("the plots lack some lines")
		}
		count, question, edges = b.text("#count"), b.text("#task pre"), b.count(".edge")
	})
	if !strings.HasPrefix(heading, markup) || count != "1 of 6 tasks" || clicked != "task2" || edges != 3 {
		t.Errorf("heading %q, count %q, task %q, %d edges", heading, count, clicked, edges)
	}
	q := testkit.Must(engine.Question(cfg, "task3", "4", 1))(t)
	if want := q.State + "\n\n" + q.Text + "\n1. " + q.Options[0].Name + ": "; !strings.HasPrefix(question, want) {
		t.Errorf("the question is\n%s\nwant\n%s", question, want)
	}
}

func TestSeveralRuns(t *testing.T) {
	cfg := engine.Config{Suite: marked()}
	var text string
	browse(t, page(t, score(t, cfg, "random"), score(t, cfg, "oracle")), func(b tab) { text = b.text("main") })
	for _, want := range []string{markup + "oracle", "Scores across revisions", "Paired differences in step accuracy", "100.0%"} {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestASuccessOnlyRunSaysWhatItLacks(t *testing.T) {
	cfg := engine.Config{Suite: marked(), Settings: results.Settings{SuccessOnly: true}}
	if html := page(t, score(t, cfg, "random")); strings.Count(html, "without --success-only") != 7 {
		t.Error(html)
	}
}

func TestAFullReportIsSmall(t *testing.T) {
	html := page(t, score(t, engine.Config{Suite: testkit.Must(shop.Load())(t)}, "bm25"))
	if len(html) > 5e6 || strings.Count(html, "not performance in production") != 1 || strings.Contains(html, "NaN") {
		t.Errorf("it has %d bytes, or lacks its caveat, or holds a NaN", len(html))
	}
}
