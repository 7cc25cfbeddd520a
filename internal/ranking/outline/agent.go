package outline

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A library has digests of a suite's tools, unedited: of what an agent is shown, and of what grades it.
type library struct {
	shown, graded map[string]string
	searched      string // of all that grades, for an agent that may find any tool
}

func libraryOf(s *suite.Suite, searches bool) library {
	l := library{shown: map[string]string{}, graded: map[string]string{}}
	for _, tool := range s.Tools {
		l.shown[tool.Name] = digest.Of(tool.Name, tool.Description, string(doc.Sorted(tool.Parameters)))
		l.graded[tool.Name] = digest.Of(tool.Name, fmt.Sprint(tool.Changes()), checksOf(tool.Checks))
	}
	if searches {
		l.searched = digest.Of(slices.Sorted(maps.Values(l.graded))...)
	}
	return l
}

func checksOf(c suite.Checks) string {
	text, _ := json.Marshal(c) // they were read as JSON
	return string(text)
}

// facts takes the whole task as the key, since its arguments and outputs decide an episode too.
func (l library) facts(t results.TaskRun) (f facts) {
	told, key := []string{t.Task.Query, t.Task.Context}, []string{fmt.Sprint(keyOf(t.Task)), l.searched}
	t.Task.Walk(func(step *suite.Step, _ int) {
		told = append(told, step.ID, step.Text)
		key = append(key, digest.Of(step.Needs...), string(step.Args), string(step.Output), checksOf(step.Checks))
	})
	var said []string
	for k, e := range t.Episodes {
		shown := slices.Clone(told)
		for _, name := range e.Tools {
			if l.searched == "" {
				shown = append(shown, l.shown[name])
			}
			if l.searched == "" && k == 0 {
				key = append(key, l.graded[name])
			}
		}
		f.questions, said = append(f.questions, digest.Sum(shown...)), append(said, fmt.Sprint(e.Messages))
	}
	f.key, f.readouts = digest.Sum(key...), digest.Sum(said...)
	return f
}
