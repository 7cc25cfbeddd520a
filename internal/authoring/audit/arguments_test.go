package audit_test

import (
	"maps"
	"testing"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

func TestEachArgumentSaysWhyItIsCheckedOrNot(t *testing.T) {
	s := testkit.Must(suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", `
tools:
  - {name: find, read_only: true}
  - name: refund
    check: {note: false}
    parameters: {type: object, properties: {id: {}, note: {}, notify: {}, method: {enum: [card, cash]}}}
tasks:
  - id: t
    query: Refund order A-1.
    plan:
      - {id: a, tool: find, args: {order: A-1, locale: en-GB}, output: {payment: P-9}}
      - {id: b, tool: refund, needs: [a], args: {id: "${a:payment}", note: Sorry, notify: true, method: card}}
`)))(t)
	got := audit.Run(s, suite.DefaultOptions).Arguments
	reasons := map[string]string{}
	for _, u := range got.Unchecked {
		reasons[u.Name] = u.Reason
	}
	if !maps.Equal(got.CheckedBy, map[string]int{"in_text": 1, "from_output": 1, "in_enum": 1, "of_write": 1}) ||
		!maps.Equal(reasons, map[string]string{"locale": "not_given", "note": "by_suite"}) {
		t.Errorf("checked by %v, and unchecked %v", got.CheckedBy, reasons)
	}
}
