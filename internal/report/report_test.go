package report_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

const chosenStep, chosenOrder = "#steps [aria-selected=true]", "#orders [aria-pressed=true]"

// confused is the page of a run that fails the first, third and fifth task at step 3, in order 1 only.
func confused(t *testing.T) tab {
	return browse(t, page(t, confusing(baseline(t, engine.Config{Suite: awkward()}, "random"), markup, 1)))
}

func TestTheAddressHoldsTheView(t *testing.T) {
	b := confused(t)
	b.want("h1", markup)
	b.choose("#category", "even")
	b.do(chromedp.SendKeys(chromedp.CSS("#search"), "CASE t2"))
	b.click("#list > :nth-child(2)")
	b.click("#orders > :nth-child(3)")
	b.click("#steps > :nth-child(2)")
	b.click("nav a[href='#order']")
	b.wantInView("#order")
	wantView := func() {
		t.Helper()
		b.want("#count, #task h3, "+chosenOrder+", "+chosenStep, "3 of 6 tasks|task2|Order 2: passed|✓2 Part 1")
		if b.value("#category") != "even" || b.value("#search") != "CASE t2" {
			t.Errorf("the filters are lost at %s", b.hash())
		}
	}
	b.back()
	wantView()
	b.do(chromedp.Reload())
	wantView()
	link := b.hash()
	for range 4 { // the letters of the search are one step
		b.back()
	}
	if b.value("#search") != "" || b.value("#category") != "even" {
		t.Errorf("four steps back is %s", b.hash())
	}
	b.back()
	if b.value("#category") != "" || b.count("#list > *") != 6 {
		t.Errorf("five steps back is %s", b.hash())
	}
	b.open(link)
	wantView()
	b.wantInView("#task h3")

	b.open("#" + url.Values{"task": {longTask}, "step": {longStep}, "order": {"9"}, "category": {"gone"}}.Encode())
	b.want("#count, #task h3, "+chosenOrder+", "+chosenStep, "6 of 6 tasks|"+longTask+"|Order 1: failed|⊘"+longStep)
	b.want("#task", "no order 9")
	b.do(chromedp.EmulateViewport(390, 500))
	b.open(link)
	b.wantInView("#step")
	b.open("#task=__proto__&needed=constructor")
	b.want("#task", `no task "__proto__"`)
}

func TestAClickDrawsWhatItsAddressDraws(t *testing.T) {
	b := confused(t)
	for _, control := range []string{"#orders > :first-child", "#steps > :first-child", "#confusions td a", "#list > :last-child"} {
		b.click(control)
		clicked := b.text("#tasks")
		b.do(chromedp.Reload())
		if reloaded := b.text("#tasks"); clicked != reloaded {
			t.Errorf("a click on %s drew\n%s\nand a reload\n%s", control, clicked, reloaded)
		}
	}
}

func TestBackFromAnotherPageRestoresTheListWithItsMenus(t *testing.T) {
	b := confused(t)
	b.choose("#outcome", "failed")
	b.do(chromedp.Navigate("about:blank"))
	evaluate[bool](b, "history.back(), true")
	b.do(chromedp.WaitVisible(chromedp.CSS("#steps")))
	if b.value("#outcome") != "failed" || b.count("#list > *") != 3 {
		t.Errorf("the menu shows %q, and the list %d tasks", b.value("#outcome"), b.count("#list > *"))
	}
}

func TestAConfusedPairLeadsToItsSteps(t *testing.T) {
	b := confused(t)
	b.want("#confusions", "has every pair", "would succeed if only this pair were mended")
	b.focus("#confusions td a")
	b.press(kb.Enter)
	b.back()
	b.wantFocus("#confusions td a")
	b.click("#confusions td a")
	b.wantInView("#pair")
	b.want("#pair", "Needed t2Do 2.", "Picked t1Do 1.", "3 picks at 3 steps")
	b.want("#count, "+chosenOrder+", "+chosenStep, "3 of 6 tasks|Order 1: failed|✗3 Part 2")
	b.click("#pair a:last-of-type")
	b.want("#task h3, #step", "task4|✗ wrong3 Part 2", "Do 2.", "Do 1.")
	b.wantFit("pair")
	b.click("#pair button")
	b.want("#count", "6 of 6")
	b.do(chromedp.SendKeys(chromedp.CSS("#search"), "t1 t2 task4"))
	b.want("#count, "+chosenStep, "1 of 6 tasks|✗3 Part 2")
}

func TestAStepExplainsItself(t *testing.T) {
	b := confused(t)
	b.want("#step .top > .wrong", "t1 picked71.8%")
	b.want("#step .top > .right", "t2 needed")
	b.click("#steps > :last-child")
	b.want(chosenStep, longStep)
	b.want("#blockers", "Blocked by step 3 (wrong)")
	b.wantFit("blocked")
	b.click("#blockers a")
	b.want(chosenStep, "✗3")
	if b.count(".edge") != 3 {
		t.Errorf("the graph has %d edges", b.count(".edge"))
	}
}

func TestTheKeyboard(t *testing.T) {
	b := confused(t)
	b.focus("#outcome")
	b.press(kb.Tab + kb.ArrowDown + kb.ArrowDown)
	b.wantFocus("#list > :nth-child(3)")
	b.want("#task h3", "task2")
	b.press(kb.Tab) // the whole list is one stop
	b.wantFocus("#orders > :first-child")
	b.press(" ")
	b.wantFocus(chosenOrder + ":first-child")
	b.press(kb.Tab + kb.Tab + kb.Tab + kb.End)
	b.wantFocus(chosenStep + ":last-child")
	b.focus("#steps > :first-child")
	b.press(" ")
	b.wantFocus(chosenStep + ":first-child")
	b.press(kb.Tab + kb.Enter)
	b.wantFocus("details[open] > #question")
	b.focus("#orders > :last-child")
	b.press(kb.Enter)
	b.wantFocus(chosenOrder + ":last-child")
	if b.count("details[open] > #question") != 1 {
		t.Error("the question closed with the change of order")
	}
}

func TestTheQuestionIsThePromptWordForWord(t *testing.T) {
	own := prompts.Default()
	own.Name, own.System, own.Option = "own", "Be $1 brief.", "({label}) {name} [{label}] - {description}"
	own.User = "{state}\n{options}\nOf {labels}: {question} {{now}}"
	for _, profile := range []prompts.Profile{prompts.Default(), own} {
		edits := suite.Edits{"t5": {Name: "fifth_tool", Description: "Do the fifth."}}
		cfg := engine.Config{Suite: awkward(), Settings: results.Settings{Edits: edits}}
		r := served(t, cfg, standin.Config{Kind: standin.VLLM}, source.Spec{Profile: &profile})
		b := browse(t, page(t, r))
		b.open("#task=task3&step=4&order=1&question=open")
		var want []string
		for _, m := range testkit.Must(profile.Render(testkit.Must(engine.Question(cfg, "task3", "4", 1))(t)))(t).Messages() {
			want = append(want, m.Content)
		}
		if got := b.texts("#task pre"); !slices.Equal(got, want) {
			t.Errorf("the question is\n%q\nwant\n%q", got, want)
		}
		b.want("header", "revision r1", "label mass 0.")
		b.want("#edits", "t5 Do 5.", "fifth_tool Do the fifth.")
		b.want("#confusions", "top 12 of "+human.Number(len(analysis.Confusions(r.Run)))+" pairs")
		if b.count("polyline[points*=',']") != 7 {
			t.Error("the plots lack some lines")
		}
		b.wantFit("run")
	}
}

func TestUnansweredSteps(t *testing.T) {
	rambling := func(prompt string, logits []float64) {
		for id := 100; id < 130 && strings.Contains(prompt, "Case 0"); id++ {
			logits[id] += 20
		}
	}
	r := served(t, engine.Config{Suite: awkward()}, standin.Config{Kind: standin.Ollama, Adjust: rambling}, source.Spec{})
	b := browse(t, page(t, r))
	b.want(".cards", "Step accuracy, at least", "unanswered, 16.7%")
	b.want("#step", "? unanswered", "named no option")
	b.want("#calibration", "Not shown: it needs every option's probability")
	b.wantFit("unanswered")
}

func TestASuccessOnlyRunSaysWhatItLacks(t *testing.T) {
	cfg := engine.Config{Suite: awkward(), Settings: results.Settings{SuccessOnly: true}}
	b := browse(t, page(t, served(t, cfg, standin.Config{Kind: standin.VLLM}, source.Spec{})))
	b.want("#success-only", "Not measured", "grey", "without --success-only")
	b.want(chosenStep, "✗")
	b.click("#steps > .skipped")
	b.want("#step", "not asked", "success-only")
	b.wantFit("success-only")
}

func TestAnAgentsRun(t *testing.T) {
	b := browse(t, page(t, played(t, "clumsy", clumsy)))
	b.want("#count, "+chosenStep, "4 of 4 tasks|✓1 Find it")
	b.click("#failures a[href='#outcome=wrong_argument']")
	b.want("#count, #task h3", "1 of 4 tasks|task1")
	b.want("#step", `wrong argument (order_id was "9999")`)
	b.click("#steps > :last-child")
	b.want("#blockers", "Blocked by step 1 (missed).")
	b.click("#blockers a")
	b.want(".episode .hit", `get_order_status {"order_id":"9999"}`)
	b.click("#confusions td a")
	b.want("#pair", "Send money back.", "Work out a refund.", "2 picks at 1 step")
	b.focus(chosenStep)
	b.press(kb.ArrowDown)
	b.do(chromedp.Reload())
	b.want("#task h3, #blockers", "task2|Blocked by step 2 (missed)")
	b.wantFit("agent")
	b.back()
	b.want(chosenStep, "✗2 Return the money")
}

func TestASelectorsPageHasEachQuestionThatWasSent(t *testing.T) {
	cfg, sent := engine.Config{Suite: awkward()}, make(chan string, 2000)
	server := standin.Config{Kind: standin.VLLM, Adjust: func(prompt string, logits []float64) {
		logits[standin.Token('B')] += 3 // for enough label mass on so few options
		sent <- prompt
	}}
	cfg.Settings.Orders = 1
	plain := served(t, cfg, server, source.Spec{})
	cfg.Settings.Selector = "groups:size=4"
	r := served(t, cfg, server, source.Spec{})
	var all strings.Builder
	for len(sent) > 0 {
		all.WriteString(<-sent)
	}
	b := browse(t, page(t, r))
	b.open("#task=task3&step=4&order=0&question=open")
	shown := b.texts("#task pre")
	if len(shown) != len(r.Run[3].Decisions[3][0].Asked()) ||
		slices.ContainsFunc(shown, func(text string) bool { return !strings.Contains(all.String(), text) }) {
		t.Errorf("the questions are %q", shown)
	}
	b.want("#task h4", "Round 1", "Round 2")
	b = browse(t, page(t, plain, r))
	b.want("#selectors", "tokens computed", "m (selector groups:size=4)")
	b.wantFit("selectors")
}
