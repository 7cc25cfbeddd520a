package audit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

func has(r audit.Report, kind audit.Kind, text string) bool {
	return slices.ContainsFunc(r.Findings, func(f audit.Finding) bool {
		return f.Kind == kind && strings.Contains(f.Message, text)
	})
}

func TestPlantedFlawsAreFound(t *testing.T) {
	report := audit.Run(testkit.Must(suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", `
tools:
  - {name: get_order, description: Look up one order by its id.}
  - {name: fetch_order, description: Look up one order by id.}
  - {name: send_refund, description: Send money back to the original card.}
  - {name: close_case, description: End a support case.}
tasks:
  - &first
    id: a
    query: The kettle broke.
    plan:
      - {id: "1", text: Find the purchase, tool: get_order, output: {next: close_case}}
      - {id: "2", text: Send the money back to her original card, tool: send_refund, needs: ["1"]}
      - {id: "3", text: Now use get_order, tool: close_case, after: ["1"]}
  - {<<: *first, id: b}
`)))(t), 52)
	for _, want := range []audit.Finding{
		{Kind: audit.DuplicateTool, Message: "get_order and fetch_order"},
		{Kind: audit.DuplicateTask, Message: `task "a"`},
		{Kind: audit.Ambiguous, Message: "fetch_order reads like"},
		{Kind: audit.Ambiguous, Message: "names get_order, but its tool is close_case"},
		{Kind: audit.Leak, Message: "repeats the description of send_refund"},
		{Kind: audit.Leak, Message: `output of step "1" names its tool`},
		{Kind: audit.IdleNeed, Message: `needs "1"`},
	} {
		if !has(report, want.Kind, want.Message) {
			t.Errorf("no %+v in %+v", want, report.Findings)
		}
	}
	if slices.ContainsFunc(report.Findings, func(f audit.Finding) bool { return f.Kind == audit.IdleNeed && f.Step == "3" }) {
		t.Errorf("step 3 says that it only waits: %+v", report.Findings)
	}
}

func TestAStyleThatMarksUsedToolsIsALeak(t *testing.T) {
	s := testkit.Suite(400, 20, 2)
	if has(audit.Run(s, 10), audit.Leak, "longest description") {
		t.Error("found before it was planted")
	}
	for i := range 40 {
		s.Tools[i].Description += " With great care."
	}
	if !has(audit.Run(s, 10), audit.Leak, "longest description") {
		t.Error("not found")
	}
}

func TestOnlyWhatMattersIsAFindingAndTheWeightiestComesFirst(t *testing.T) {
	s := testkit.Suite(8, 1, 4) // a chain
	for i := range s.Tasks[0].Plan {
		s.Tasks[0].Plan[i].Output = []byte(`{"id":1}`)
	}
	s.Tools[5].Description, s.Tools[6].Description, s.Tools[7].Description = "", "Mend a roof.", "Mend a roof."
	s.Tools[3].Description, s.Tasks[0].Plan[3].Text = "Paint the garden fence.", "Paint the garden fence"
	r := audit.Run(s, 52)
	if len(r.UnusedTwins) != 1 || has(r, audit.IdleNeed, "") || r.Findings[0].Kind != audit.Leak ||
		!has(r, audit.NoDescription, "t5") {
		t.Errorf("%+v", r)
	}
}
