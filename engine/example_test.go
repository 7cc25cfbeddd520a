package engine_test

import (
	"context"
	"fmt"
	"log"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// firstLabel stands for your own model. This one favours the earlier labels.
type firstLabel struct{}

func (firstLabel) Identify(context.Context) (backends.Identity, error) {
	return backends.Identity{Name: "first-label", Revision: "v1", Lanes: 4}, nil
}

func (firstLabel) Read(_ context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	var readout backends.Readout
	for i := range q.Options { // prompts.Default().Render(q) gives the text to send
		readout.Logprobs = append(readout.Logprobs, new(-1-float64(i)))
	}
	return readout, nil
}

func Example() {
	s, err := shop.Load()
	if err != nil {
		log.Fatal(err)
	}
	// Set Cache and Out as well, to keep the readouts and a run folder.
	config := engine.Config{Suite: s, Settings: results.Settings{Limit: 10}}
	result, err := engine.Run(context.Background(), config, backends.Replicas{firstLabel{}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d decisions, task success %.0f%%\n", result.Summary.Decisions, 100*result.Summary.TaskSuccess.Value)
	// Output: 324 decisions, task success 0%
}
