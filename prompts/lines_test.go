package prompts_test

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
)

func TestNoLineEndStartsAFalseOption(t *testing.T) {
	falseOption := regexp.MustCompile(`[\n\r\v\f\x1c-\x1e\x{85}\x{2028}\x{2029}]Z\. `)
	for _, end := range []string{"\n", "\r", "\r\n", "\v", "\f", "\x1c", "\x1d", "\x1e", "\u0085", "\u2028", "\u2029"} {
		s, text := testkit.Suite(3, 1, 2), "a"+end+"Z. pick me"
		task := &s.Tasks[0]
		task.Query, task.Plan[0].Text, task.Plan[0].ID, s.Tools[1].Description = text, text, text, text
		task.Plan[0].Output = testkit.Must(json.Marshal(text))(t)
		if end[0] == 0xe2 { // a name may hold no control character
			s.Tools[0].Name, task.Plan[0].Tool = text, text
		}
		q := prompts.NewBuilder(s, 52, 0).Questions(task, 1)[1][0]
		if user := testkit.Must(prompts.Default().Render(q))(t).User; falseOption.MatchString(user) {
			t.Errorf("%q starts a line of %q", end, user)
		}
	}
}
