package source

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
)

var stepInName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:checkpoint|ckpt|steps?|iter(?:ation)?)[-_=]?(\d+)(k?)(?:[^a-z\d]|$)`)

// Step returns the model's training step, from its trainer's state or else its name, or 0.
func (s *Source) Step() int {
	path := s.spec.Model
	if len(s.spec.LoRA) > 0 {
		path = s.spec.LoRA[0]
	}
	if s.spec.fromHub() && len(s.spec.LoRA) == 0 { // a repository's name is no step, though it may look so
		_, revision, _ := strings.Cut(s.spec.Model, "@")
		return stepIn(cmp.Or(s.unpinned, revision, s.spec.Revision))
	}
	var state struct {
		Step int `json:"global_step"`
	}
	if s.Launches() && weights.ReadJSON(path, "trainer_state.json", &state) == nil && state.Step > 0 {
		return state.Step
	}
	// Some trainers keep the weights a folder or two below the step's.
	parent := filepath.Dir(path)
	return cmp.Or(stepIn(s.spec.Revision), stepIn(filepath.Base(path)), stepIn(filepath.Base(parent)),
		stepIn(filepath.Base(filepath.Dir(parent))))
}

func stepIn(name string) int {
	m := stepInName.FindStringSubmatch(name)
	if m == nil {
		return 0
	}
	step, err := strconv.Atoi(m[1])
	switch {
	case err != nil:
		return 0
	case m[2] != "":
		return 1000 * step
	}
	return step
}
