package report_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/slate-infer/slate-infer/internal/testkit"
)

var screenshots = flag.String("screenshots", "", "a `folder` for pictures of the pages, light and dark")

// One Chromium serves all of the tests, and starts with the first that needs it.
var chromium struct {
	ctx  context.Context
	quit context.CancelFunc
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.ctx != nil {
		_ = chromedp.Cancel(chromium.ctx)
		chromium.quit()
	}
}

func startChromium(tb testing.TB) context.Context {
	if chromium.ctx != nil {
		return chromium.ctx
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.NeedProgram(tb, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.StartTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, quit := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.ctx, _ = chromedp.NewContext(allocator)
	chromium.quit = quit
	testkit.Check(tb, chromedp.Do(chromium.ctx, chromedp.Navigate("about:blank")))
	return chromium.ctx
}

type tab struct {
	testing.TB
	ctx  context.Context
	file string
}

// browse opens a page from a file. The test fails on any error or request that the page makes.
func browse(tb testing.TB, html string) tab {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(startChromium(tb))
	ctx, stop := context.WithTimeout(ctx, 3*time.Minute)
	b := tab{tb, ctx, "file://" + testkit.WriteFile(tb, tb.TempDir(), "report.html", html)}
	var mu sync.Mutex
	var faults []string
	opened := false
	testkit.Check(tb, chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			faults = append(faults, e.Entry.Text)
		case *network.EventRequestWillBeSent:
			opened = true
			if e.Request.URL != b.file && !strings.HasPrefix(e.Request.URL, "data:") {
				faults = append(faults, "a request for "+e.Request.URL)
			}
		}
	}))
	tb.Cleanup(func() {
		defer closeTab()
		defer stop()
		images := b.count("img")
		mu.Lock()
		defer mu.Unlock()
		if faults != nil || images > 0 || !opened {
			tb.Errorf("%d images came from text; faults: %q; saw the page load: %v", images, faults, opened)
		}
	})
	b.do(chromedp.EmulateViewport(1280, 800))
	b.do(chromedp.Navigate(b.file))
	return b
}

func (b tab) do(action chromedp.Action[chromedp.Void]) {
	b.Helper()
	testkit.Check(b, chromedp.Do(b.ctx, action))
}

// evaluate runs a script, in which each %s stands for a text.
func evaluate[T any](b tab, script string, texts ...string) T {
	b.Helper()
	var quoted []any
	for _, text := range texts {
		quoted = append(quoted, testkit.Must(json.Marshal(text))(b))
	}
	action := chromedp.Evaluate[T](fmt.Sprintf(script, quoted...), chromedp.EvalAwaitPromise)
	return testkit.Must(chromedp.Run(b.ctx, action))(b)
}

func (b tab) texts(elements string) []string {
	b.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll(%s)].map((e) => e.textContent)`, elements)
}

func (b tab) text(elements string) string { return strings.Join(b.texts(elements), "|") }
func (b tab) count(elements string) int   { return len(b.texts(elements)) }
func (b tab) hash() string                { return evaluate[string](b, "location.hash") }
func (b tab) press(keys string)           { b.do(chromedp.KeyEvent(keys)) }
func (b tab) focus(element string)        { b.do(chromedp.Focus(chromedp.CSS(element))) }

func (b tab) value(element string) string {
	return evaluate[string](b, `document.querySelector(%s).value`, element)
}

func (b tab) click(element string) {
	b.Helper()
	if b.count(element) == 0 {
		b.Fatalf("there is no %s to click", element)
	}
	b.do(chromedp.Click(chromedp.CSS(element)))
}

func (b tab) choose(menu, value string) {
	b.Helper()
	evaluate[bool](b, `{ const e = document.querySelector(%s); e.value = %s; e.dispatchEvent(new Event("input")) }`, menu, value)
}

// open loads the page afresh at an address, as one who was sent a link does.
func (b tab) open(hash string) {
	b.do(chromedp.Navigate("about:blank"))
	b.do(chromedp.Navigate(b.file + hash))
}

func (b tab) back() {
	evaluate[bool](b, `new Promise((done) => { addEventListener("popstate", () => done(true)); history.back() })`)
}

// want checks that the elements hold all of the texts between them.
func (b tab) want(elements string, wanted ...string) {
	b.Helper()
	text := strings.Join(strings.Fields(b.text(elements)), " ")
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			b.Errorf("%s lacks %q in: %.1500s", elements, want, text)
		}
	}
}

func (b tab) wantFocus(element string) {
	b.Helper()
	if !evaluate[bool](b, `document.activeElement.matches(%s)`, element) {
		b.Errorf("the focus is not on %s but on %.200s", element, evaluate[string](b, "document.activeElement.outerHTML"))
	}
}

func (b tab) wantInView(element string) {
	b.Helper()
	if !evaluate[bool](b, `{ const r = document.querySelector(%s).getBoundingClientRect(); r.top > -1 && r.top < innerHeight }`, element) {
		b.Errorf("%s is out of view", element)
	}
}

// misfits finds what sticks out of the screen or out of its box, and names that break after a few letters.
const misfits = `[...document.querySelectorAll("main *")].filter((e) => {
	const r = e.getBoundingClientRect();
	if (r.width === 0 || e.closest("svg, select") || !e.checkVisibility()) return false;
	const clipped = getComputedStyle(e).overflowX !== "visible" && e.scrollWidth > e.clientWidth + 1 && !e.matches("input");
	const shredded = e.matches("code") && e.getClientRects().length > 2 + e.textContent.length / 25;
	return r.right > document.documentElement.clientWidth || r.left < 0 || clipped || shredded;
}).map((e) => e.outerHTML.slice(0, 120))`

// wantFit checks the page on a phone's screen and on wider ones, the last of which it stays on.
func (b tab) wantFit(name string) {
	b.Helper()
	for _, width := range []int64{390, 900, 1280} {
		b.do(chromedp.EmulateViewport(width, 800))
		if found := evaluate[[]string](b, misfits); len(found) > 0 {
			b.Errorf("at %d px, %d parts do not fit, such as %s", width, len(found), found[0])
		}
		if *screenshots != "" {
			b.photograph(fmt.Sprint(name, "-", width))
		}
	}
}

func (b tab) photograph(name string) {
	for _, scheme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		testkit.Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))(b)
		picture := testkit.Must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100)))(b)
		testkit.WriteFile(b, *screenshots, name+"-"+scheme+".png", string(picture))
	}
}
