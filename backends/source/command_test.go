package source_test

import (
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func TestACommandMustBeGivenItsModel(t *testing.T) {
	spec := source.Spec{Model: testkit.Checkpoint(t, 1), Backend: "openai", Command: []string{"serve", "--port", "{port}"}}
	if _, err := source.New(spec, testkit.Cache(t)); !usage.Is(err) || !strings.Contains(err.Error(), "no {model}") {
		t.Error(err)
	}
}
