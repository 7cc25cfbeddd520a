package export

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slate-infer/slate-infer/internal/stats"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

type modelEntry struct {
	Name    string        `yaml:"name"`
	Results []resultEntry `yaml:"results"`
}

type resultEntry struct {
	Task struct {
		Type string `yaml:"type"`
		Name string `yaml:"name"`
	} `yaml:"task"`
	Dataset struct {
		Type     string `yaml:"type"`
		Name     string `yaml:"name"`
		Config   string `yaml:"config"`
		Revision string `yaml:"revision"`
	} `yaml:"dataset"`
	Metrics []metricEntry `yaml:"metrics"`
}

type metricEntry struct {
	Type  string  `yaml:"type"`
	Name  string  `yaml:"name"`
	Value float64 `yaml:"value"`
}

// ModelIndex writes the scores of fit runs, in percent, as the model-index
// of a Hugging Face model card.
func ModelIndex(w io.Writer, runs []*results.Result) error {
	var models []modelEntry
	for _, run := range runs {
		s := run.Summary
		if s.Unfit != "" {
			return usage.Errorf("%s has no score to publish: %s", s.Model.Title(), s.Unfit)
		}
		name := strings.TrimPrefix(s.Model.Title(), "hf:")
		i := slices.IndexFunc(models, func(m modelEntry) bool { return m.Name == name })
		if i < 0 {
			i, models = len(models), append(models, modelEntry{Name: name})
		}
		models[i].Results = append(models[i].Results, newResultEntry(s))
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	if err := encoder.Encode(map[string][]modelEntry{"model-index": models}); err != nil {
		return err
	}
	return encoder.Close()
}

func newResultEntry(s *results.Summary) (e resultEntry) {
	e.Task.Type, e.Task.Name = "text-generation", "Tool selection in long procedures"
	e.Dataset.Type, e.Dataset.Name = "slate-infer-"+s.Suite.Name, "slate-infer suite "+s.Questions()
	e.Dataset.Config, e.Dataset.Revision = fmt.Sprintf("%s readout", s.Model.Readout), s.Suite.Digest
	if s.Model.Profile != "" {
		e.Dataset.Config += ", " + s.Model.Profile + " profile"
	}
	if s.Model.Selector != "" {
		e.Dataset.Config += ", selector " + s.Model.Selector
	}
	if a := s.Settings.Agent; a != nil {
		e.Task.Name = "Tool calls in long procedures"
		e.Dataset.Config = fmt.Sprintf("agent, %s shortlist, replies: %s, %s", a.Shortlist, a.Replies(), a.Grading())
	}
	add := func(kind, words string, score stats.Interval) {
		name := fmt.Sprintf("%s, %% (95%% interval %s)", words, score.Bounds())
		e.Metrics = append(e.Metrics, metricEntry{kind, name, math.Round(1e4*score.Value) / 100})
	}
	for _, m := range s.Shares() {
		add(string(m), m.Words(), s.Of(m).Interval)
	}
	if s.Agent != nil && s.Agent.Harm != nil {
		add("harm", "episodes with harm", s.Agent.Harm.Interval)
	}
	return e
}
