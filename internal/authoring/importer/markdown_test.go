package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

const lending = `[{"name": "lend_book", "description": "Lend a book to a reader."}, {"name": "renew_loan", "description": "Renew a loan."},
	{"name": "find_reader", "description": "Find a reader by name."}, {"name": "=waive", "description": "Waive a fine."}]`

// ticks lets a test's Markdown have ' for backticks.
func ticks(text string) string { return strings.ReplaceAll(text, "'", "`") }

var handbook = ticks(`---
title: Desk
---
# Handbook

1. [Loans](#loans)

## Loans
### Lend a book
**Request:** Ada wants
*Emma*.

#### Steps
1. [ ] Look her up ('find_reader').
1. At the desk:
   1. Check the <due date> &amp; cover — no tool
   2. Hand it over. 'lend_book'
      - Smile.

Then:

3. Extend it → 'RENEW_LOAN'

Waive a fine
---
1) Forgive the 'amount'. Tool: =waive
`)

func outline(s *suite.Suite) (text string) {
	for _, task := range s.Tasks {
		text += fmt.Sprintf("%s/%s/%s", task.Category, task.ID, task.Query)
		task.Walk(func(step *suite.Step, _ int) { text += fmt.Sprintf(" | %s %s = %s", step.ID, step.Text, step.Tool) })
		text += "\n"
	}
	return text
}

// importFile imports procedures, in a folder that may hold choices already.
func importFile(t testing.TB, dir, name, text string) (*suite.Suite, []string, error) {
	return Import(context.Background(), filepath.Join(dir, "s.yaml"), Config{
		Tools:  []string{testkit.WriteFile(t, dir, "tools.json", lending)},
		Inputs: []string{testkit.WriteFile(t, dir, name, text)},
	})
}

func TestMarkdownAsPeopleWriteIt(t *testing.T) {
	want := ticks("Loans/lend-a-book/Ada wants Emma. | 1 Look her up = find_reader | 2 At the desk: =  | " +
		"2.1 Check the <due date> & cover = no tool | 2.2 Hand it over. Smile. = lend_book | 3 Extend it = renew_loan\n" +
		"Handbook/waive-a-fine/Waive a fine | 1 Forgive the 'amount'. = =waive\n")
	for _, text := range []string{handbook, "\ufeff" + strings.NewReplacer("\n", "\r\n", "1. ", "1.\u00a0").Replace(handbook)} {
		s, _, err := importFile(t, t.TempDir(), "p.md", text)
		testkit.Check(t, err)
		if outline(s) != want {
			t.Error(outline(s))
		}
	}
	for text, want := range map[string]string{
		"# A\n1. Go. Tool: 'lend_bok'":                                         `p.md:2: unknown tool "lend_bok"; did you mean "lend_book"`,
		"# A\n1. 'lend_book'\n# A\n1. 'lend_book'":                             "p.md:3: this task needs a heading that no other has",
		"# A\n1. 'lend_book'\n\nOr:\n\n1. Other":                               "p.md:6: a second list",
		"# A\n1. 'lend_book'\n\n**B**\n\n- Urgent\n\n1. Other":                 "p.md:8: a second list",
		"# A\n1. Go\n2. Pay\n\nOtherwise:\n\n2. Stop":                          "p.md:7: a second list starts at 2",
		"# A\n## Step 1: Go\n## Step 1: Stop":                                  "p.md:3: step 1 comes again",
		"# A\n## Step 1a: Go\n## Step 1b: Stop":                                "p.md:3: step 1 comes again",
		"# A\n1. Go\n\n<details><summary>Old</summary>\n\n2. Stop\n</details>": "p.md:6: this step is in a collapsed block",
		"# A\n- Go": "has no procedure",
	} {
		if _, _, err := importFile(t, t.TempDir(), "p.md", ticks(text)); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAGuessNeverBecomesAReference(t *testing.T) {
	dir := t.TempDir()
	steps := ticks("# Loan\n1. Find the reader\n2. Never do it with 'lend_book'\n3. =Think\n4. Use 'lend_book' or 'renew_loan'\n")
	choices := filepath.Join(dir, "s.choices.csv")
	open := func(text string) int {
		_, _, err := importFile(t, dir, "p.md", text)
		undecided, _ := errors.AsType[*UndecidedError](err)
		if undecided == nil || atomicfile.Exists(filepath.Join(dir, "s.yaml")) {
			t.Fatalf("a suite was written, or %v", err)
		}
		return undecided.Steps
	}
	first := open(steps)
	testkit.Edit(t, choices, "reader,,find_reader — ", "reader,1,find_reader — ")
	testkit.Edit(t, choices, "'=Think,", "'=Think,No tool")
	steps = strings.Replace(steps, "1. ", "1. Waive it\n1. ", 1)
	second := open(steps)
	testkit.Edit(t, choices, "`,,lend_book", "`,renew_loan,lend_book")
	testkit.Edit(t, choices, "`,,lend_book", "`,2.0,lend_book")
	testkit.Edit(t, choices, "Waive it,", "Waive it,1")
	s, _, err := importFile(t, dir, "p.md", steps)
	testkit.Check(t, err)
	if got := fmt.Sprint(first, second, s.Tasks[0].Reference()); got != "4 3 [=waive find_reader renew_loan no tool renew_loan]" {
		t.Error(got)
	}
}

func TestOnlyAPlainMarkNamesAStepsTool(t *testing.T) {
	l := newLibrary(new(notes))
	l.add(suite.Tool{Name: "lend"})
	l.add(suite.Tool{Name: "renew"})
	for step, want := range map[string]string{
		"借书。'lend'": "lend", "借书（'lend'）": "lend", "It is not out. 'lend'": "lend", "'lend' — give it out": "lend",
		"Ausleihen → 'lend'": "lend", "Give out the wrong book ('lend')": "lend", "Look. Give it out. ('lend')": "lend",
		"Give it. API: 'lend' Tool: 'lend'": "lend",
		// No word says what these mean, in any language.
		"Do NOT use: 'lend'": "", "Give it out: 'lend'": "", "Nicht verwenden: 'lend'": "", "Werkzeug: 'lend'": "",
		"Don’t do it with 'lend'.": "", "Give it out with 'lend'.": "", "Call 'lend' now": "", "Compare with 'lend' output": "",
		"Look. If that fails: 'lend'": "", "Look. Otherwise → 'lend'": "", "Look. If it is in, give it out ('lend')": "",
		"Try 'renew' -> 'lend'": "", "Set it → 'lent'": "", "Give it out. 'lend' Escalation: no tool": "",
		"Go. Tool: 'renew' Go on. Tool: 'lend'": "",
	} {
		if _, got := l.toolOf(ticks(step)); got != want {
			t.Errorf("%s gives %q", step, got)
		}
	}
}

// answer fills in the choices whose rows hold these texts, and imports again.
func answer(t *testing.T, dir, page string, answers map[string]string) *suite.Suite {
	t.Helper()
	if _, _, err := importFile(t, dir, "p.md", page); !errors.As(err, new(*UndecidedError)) {
		t.Fatalf("nothing was asked: %v", err)
	}
	for text, choice := range answers {
		testkit.Edit(t, filepath.Join(dir, "s.choices.csv"), text+",,", text+","+choice+",")
	}
	s, _, err := importFile(t, dir, "p.md", page)
	testkit.Check(t, err)
	return s
}

func TestWhatStructureLeavesOpenIsAsked(t *testing.T) {
	page := ticks("## Loan\n### Pyyntö\nShe writes:\n~~~\nEmma, please\n~~~\n### Ehdot\n1. Find. 'find_reader'\n### Vaiheet\n1. Go. 'lend_book'")
	const request = "/loan/She writes:\nEmma, please"
	for choices, want := range map[[2]string]string{
		{"4", "1"}:     request + " | 1 Go. = lend_book\n",
		{"steps", "1"}: request + " | 1 Ehdot =  | 1.1 Find. = find_reader | 2 Vaiheet =  | 2.1 Go. = lend_book\n",
		{"Task", "2"}:  "Loan/ehdot/Ehdot | 1 Find. = find_reader\nLoan/vaiheet/Vaiheet | 1 Go. = lend_book\n",
	} {
		if got := outline(answer(t, t.TempDir(), page, map[string]string{"Ehdot": choices[0], "Vaiheet": choices[1]})); got != want {
			t.Errorf("%s gives %s", choices, got)
		}
	}
	for _, unclear := range []string{
		"# Books\n## Lend\n1. 'lend_book'\n# Films\n## Lend\n1. 'lend_book'", "# A\n## Steps\n1. 'lend_book'",
		"# A\nGo.\n1. 'lend_book'\n## Rollback\n1. 'renew_loan'", "# A\nGo.\n## Step 1: Serve\nBe kind.\n1. 'lend_book'",
		"# A\n## 1. Intro\nHello.\n## 2. Lend\nEmma.\n1. 'lend_book'",
	} {
		_, _, err := importFile(t, t.TempDir(), "p.md", ticks(unclear))
		if undecided, _ := errors.AsType[*UndecidedError](err); undecided == nil || undecided.Sections == 0 {
			t.Errorf("%q: %v", unclear, err)
		}
	}
}

func TestAnItemOfAnOutlineNeedBeNoStep(t *testing.T) {
	s := answer(t, t.TempDir(), "1. Purpose\nLend well.\n\n2. Terms\n2.1 Loan: a book that is out\n\n3. Procedure\n3.1 Find her\n3.2 Lend it\n",
		map[string]string{"Lend well.": "request", "is out": "leave out", "Find her": "find_reader", "Lend it": "lend_book"})
	if got := outline(s); got != "/p/Purpose Lend well. | 1 Procedure =  | 1.1 Find her = find_reader | 1.2 Lend it = lend_book\n" {
		t.Error(got)
	}
}

func TestWhatStandsUnderAStepDoesNotOverruleIt(t *testing.T) {
	l := newLibrary(new(notes))
	l.add(suite.Tool{Name: "lend"})
	l.add(suite.Tool{Name: "renew"})
	for step, want := range map[string]string{
		"Give it. 'lend' | If she is away, leave it (no tool)": "", "Look. | If it is late → 'renew'": "",
		"Think. | Never call this: it costs. 'lend'": "", "Settle. | Give it. 'lend' | Extend it. Tool: 'renew'": "",
		"Give it | Tool: 'lend' | Owner: desk": "Give it Owner: desk = lend", "Give it | 'lend'": "Give it = lend",
		"Give it. 'lend' | Smile": "Give it. Smile = lend", "Think | no tool": "Think = no tool",
		"Pay. Never use: | 'lend'": "", "Pay. | Do not use | 'lend'": "", "Pay. | If that fails: | 'lend'": "",
		"Give it: | 'lend'": "", "Do not wait. | 'lend'": "Do not wait. = lend",
	} {
		text, tool := l.toolOfStep(strings.Split(ticks(step), " | "))
		if got := text + " = " + tool; tool == "" && want != "" || tool != "" && got != want {
			t.Errorf("%s gives %q", step, got)
		}
	}
}

func TestOtherLayoutsOfOneProcedure(t *testing.T) {
	const steps = "1. Find. 'find_reader'\n2. Lend. 'lend_book'\n"
	const flat = "/loan/Emma, please. | 1 Find. = find_reader | 2 Lend. = lend_book\n"
	const nested = "/loan/Emma, please. | 1 Serve. =  | 1.1 Find. = find_reader | 1.2 Lend. = lend_book\n"
	for body, want := range map[string]string{
		"## Customer message\nEmma, please.\n## Steps to follow\n" + steps:                                               flat,
		"## Anfrage\nEmma, please.\n## Vorgehen\nSo geht es:\n" + steps:                                                  flat,
		"<aside>\nEmma, please.\n\n</aside>\n\n" + steps:                                                                 flat,
		"Emma, please.\n\n| # | Tool |\n|---|---|\n| 1 | 'lend_book' |\n\nTools: 'lend_book'\n\n" + steps:                flat,
		"Emma, please.\n## Step 1: Find.\nTool: 'find_reader'\n## Step 2 — Lend. 'lend_book'":                            flat,
		"Emma, please.\n\n1、Find. 'find_reader'\n2、Lend. 'lend_book'":                                                    flat,
		"Emma, please.\n\n1\\. Find. 'find_reader'\n\n2\\. Lend. 'lend_book'":                                            flat,
		"Emma, please.\n\n**1. Find.** 'find_reader'\n\n**Step 2:** Lend. 'lend_book'":                                   flat,
		"Emma, please.\n\n1. Serve.\n   a. Find. 'find_reader'\n   b) Lend. 'lend_book'":                                 nested,
		"Emma, please.\n\n1. Serve.\n1.1 Find. 'find_reader'\n1.2. Lend. 'lend_book'":                                    nested,
		"Emma, please.\n\n1.1 Find. 'find_reader'\n2.1 Lend. 'lend_book'":                                                flat,
		"Emma, please.\n\n0. Find. 'find_reader'\n\nWait.\n\n1. Lend. 'lend_book'":                                       flat,
		"Emma, please.\n## Step 1.1: Find. 'find_reader'\n## Step 1.2: Lend. 'lend_book'":                                flat,
		"Emma, please.\n## 第1步：Find. 'find_reader'\n## 第2步：Lend. 'lend_book'":                                            flat,
		"Emma, please.\n## Steps\n### 1. Find.\n'find_reader'\n### 2. Lend. 'lend_book'\n## Examples\n### One\n" + steps: flat,
		"Emma, please.\n\n<details><summary>Steps</summary>\n\n" + steps + "</details>":                                  flat,
		"## Workflow description\nEmma, please.\n## Steps\n" + steps:                                                     flat,
		"## When to follow\nEmma, please.\n## Steps\n" + steps:                                                           flat,
		"Emma, please.\n3.1 Find. 'find_reader'\n3.2 Lend. 'lend_book'":                                                  flat,
		"Emma, please.\n1. Serve.\n2.1 Find. 'find_reader'\n2.2 Lend. 'lend_book'":                                       nested,
		"## Pyyntö\nEmma, please.\n## Vaiheet\n" + steps + "# B\n## Pyyntö\nMore.\n## Vaiheet\n1. 'lend_book'":           flat + "/b/More. | 1  = lend_book\n",
	} {
		s, _, err := importFile(t, t.TempDir(), "p.md", ticks("# Loan\n"+body))
		if err != nil {
			t.Errorf("%q: %v", body, err)
		} else if outline(s) != want {
			t.Errorf("%q: %s", body, outline(s))
		}
	}
}

func TestWhatOnlyLooksLikeAPartOrANumber(t *testing.T) {
	const lend, lent = "1. Lend. 'lend_book'\n", " | 1 Lend. = lend_book\n"
	for page, want := range map[string]string{
		"# Desk\n## Process a request\nGo.\n" + lend + "## Take a message\nGo.\n" + lend: "Desk/process-a-request/Go." + lent +
			"Desk/take-a-message/Go." + lent,
		"# Desk\n## Tier 1 loan\nGo.\n" + lend + "## Tier 2 loan\n" + lend: "Desk/tier-1-loan/Go." + lent + "Desk/tier-2-loan/Tier 2 loan" + lent,
		"# Loan\nIt weighs\n2.1 kg.\n\n" + lend:                            "/loan/It weighs 2.1 kg." + lent,
		"# Loan\nGo.\n1. Lend all\n   4.1 kg. 'lend_book'":                 "/loan/Go. | 1 Lend all 4.1 kg. = lend_book\n",
		"# Loan\nGo.\n1. A\n   1. B\n      a. C. 'lend_book'\n   2. D\n      a. E. 'renew_loan'": "/loan/Go. | 1 A =  | " +
			"1.1 B =  | 1.1.1 C. = lend_book | 1.2 D =  | 1.2.1 E. = renew_loan\n",
	} {
		s, _, err := importFile(t, t.TempDir(), "p.md", ticks(page))
		if err != nil {
			t.Errorf("%q: %v", page, err)
		} else if outline(s) != want {
			t.Errorf("%q: %s", page, outline(s))
		}
	}
}

func TestAProcedureThatMayMisleadIsRemarkedOn(t *testing.T) {
	_, notes, err := importFile(t, t.TempDir(), "p.md",
		ticks("# A loan\n1. Call find_reader. 'find_reader'\n2. Use lend_book. 'lend_book'\n3. Run renew_loan. 'renew_loan'"))
	testkit.Check(t, err)
	wantNotes(t, notes, Warning+"3 of 3 steps name their own tool", "their headings as the requests")
}

func TestNotesBesideSheetsAreNoProcedures(t *testing.T) {
	dir := t.TempDir()
	testkit.WriteFile(t, dir, "p.csv", "task,query,step,text,tool\na,q,1,Go,lend_book")
	testkit.WriteFile(t, dir, "howto.md", "# To update\n1. Open the sheet")
	s, notes, err := build(context.Background(), Config{Tools: []string{testkit.WriteFile(t, dir, "tools.json", lending)}, Inputs: []string{dir}})
	wantNotes(t, notes, "beside sheets")
	if err != nil || len(s.Tasks) != 1 {
		t.Error(err)
	}
}

func TestOpenStepsAreOfferedAfreshByMeaning(t *testing.T) {
	dir := t.TempDir()
	_, _, _ = importFile(t, dir, "p.md", "# A loan\n1. Let her off")
	embed := func(_ context.Context, texts []string) (vectors [][]float64, _ error) {
		for _, text := range texts {
			vector := []float64{1, 0}
			if strings.Contains(text, "fine") || strings.Contains(text, "off") {
				vector = []float64{0, 1}
			}
			vectors = append(vectors, vector)
		}
		return vectors, nil
	}
	_, _, _ = Import(context.Background(), dir+"/s.yaml", Config{Tools: []string{dir + "/tools.json"}, Inputs: []string{dir + "/p.md"}, Embed: embed})
	if offered := testkit.ReadFile(t, dir+"/s.choices.csv"); !strings.Contains(offered, "off,,'=waive") {
		t.Error(offered)
	}
}

func TestOpenStepsInASheet(t *testing.T) {
	const header = "task,query,step,text,tool\n"
	for rows, waits := range map[string]bool{
		"a,q,1,Renew it,?\n,,2,Lend it,lend_book": true, "a,q,1,Renew it,\n,,2,Lend it,": true,
		"a,q,1,Renew it,\n,,2,Lend it,lend_book": false,
	} {
		dir := t.TempDir()
		if _, _, err := importFile(t, dir, "p.csv", header+rows); errors.As(err, new(*UndecidedError)) != waits {
			t.Errorf("%q: %v", rows, err)
		}
		offered, _ := os.ReadFile(filepath.Join(dir, "s.choices.csv"))
		if !strings.Contains(string(offered), "Renew it,,renew_loan") {
			t.Errorf("%q: %s", rows, offered)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	tools := testkit.WriteFile(f, f.TempDir(), "tools.json", lending)
	fuzzImport(f, "p.md", handbook, func(path string) Config { return Config{Tools: []string{tools}, Inputs: []string{path}} })
}

func FuzzChoices(f *testing.F) {
	f.Add("task;step;text;tool;1\na;1;Go;1;lend_book — Lend.\nb;2;Gone;x\n")
	f.Fuzz(func(t *testing.T, text string) {
		dir := t.TempDir()
		testkit.WriteFile(t, dir, "s.choices.csv", text)
		if _, _, err := importFile(t, dir, "p.md", "# A\n1. Go"); err != nil && !usage.Is(err) {
			t.Fatal(err)
		}
	})
}
