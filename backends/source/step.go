package source

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/trainstep"
)

// Step returns the model's training step, from its trainer's state or else its name, or 0.
func (s *Source) Step() int {
	path := s.spec.Model
	if len(s.spec.LoRA) > 0 {
		path = s.spec.LoRA[0]
	}
	if s.spec.fromHub() && len(s.spec.LoRA) == 0 { // a repository's name is no step, though it may look so
		_, revision, _ := strings.Cut(s.spec.Model, "@")
		return trainstep.In(cmp.Or(s.unpinned, revision, s.spec.Revision))
	}
	var state struct {
		Step int `json:"global_step"`
	}
	if s.Launches() && weights.ReadJSON(path, "trainer_state.json", &state) == nil && state.Step > 0 {
		return state.Step
	}
	// Some trainers keep the weights a folder or two below the step's.
	parent := filepath.Dir(path)
	return cmp.Or(trainstep.In(s.spec.Revision), trainstep.In(filepath.Base(path)),
		trainstep.In(filepath.Base(parent)), trainstep.In(filepath.Base(filepath.Dir(parent))))
}
