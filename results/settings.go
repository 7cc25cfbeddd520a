package results

import (
	"slices"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

// Settings choose which Questions a run poses.
type Settings struct {
	Orders      int      `json:"orders"`
	Candidates  int      `json:"candidates"`
	Seed        int64    `json:"seed"`
	Limit       int      `json:"limit,omitempty"`  // the first so many tasks
	Sample      int      `json:"sample,omitempty"` // so many tasks, drawn by Seed across categories
	Tasks       []string `json:"task_ids,omitempty"`
	SuccessOnly bool     `json:"success_only"`
	// Edits reword some tools. The run is still paired with one that has none.
	Edits suite.Edits `json:"edits,omitempty"`
	// Agent, if set, has the model call tools in episodes, and not pick labels.
	Agent *AgentSettings `json:"agent,omitempty"`
}

// Choose returns the tasks of a suite that the Settings take.
func (settings Settings) Choose(s *suite.Suite) ([]*suite.Task, error) {
	var ids []string
	var chosen []*suite.Task
	for i := range s.Tasks {
		ids = append(ids, s.Tasks[i].ID)
		if len(settings.Tasks) == 0 || slices.Contains(settings.Tasks, s.Tasks[i].ID) {
			chosen = append(chosen, &s.Tasks[i])
		}
	}
	for _, id := range settings.Tasks {
		if !slices.Contains(ids, id) {
			hint := usage.Suggest(id, ids, "its first is "+ids[0]+", and `slate-infer suite export` shows all")
			return nil, usage.Errorf("the suite %q has no task %q; %s", s.Name, id, hint)
		}
	}
	if settings.Sample > 0 {
		drawn := map[*suite.Task]bool{}
		for _, t := range suite.Draw(chosen, settings.Seed)[:min(settings.Sample, len(chosen))] {
			drawn[t] = true
		}
		chosen = slices.DeleteFunc(chosen, func(t *suite.Task) bool { return !drawn[t] })
	}
	if settings.Limit > 0 {
		chosen = chosen[:min(settings.Limit, len(chosen))]
	}
	return chosen, nil
}
