package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// warnOfShop is for a verb that hands out tasks to train on. It goes by their content, since a copy may have any name.
func warnOfShop(cmd *cobra.Command, tasks []*suite.Task) error {
	scored, err := shop.Load()
	if err != nil {
		return err
	}
	// The audit compares every pair of tasks that it is given, so parts keep the work linear.
	shared := map[string]bool{}
	for part := range slices.Chunk(tasks, len(scored.Tasks)) {
		var taught suite.Suite
		for _, task := range part {
			taught.Tasks = append(taught.Tasks, *task)
		}
		for _, finding := range audit.Against(scored, &taught) {
			shared[finding.Task] = true
		}
	}
	if len(shared) > 0 {
		cmd.PrintErrf("Warning: this gives away %d of shop's %d tasks, so a model that is trained on it cannot be scored on shop. "+
			"To train on other tasks with the same tools, use --suite %s.\n", len(shared), len(scored.Tasks), shop.TrainName)
	}
	return nil
}
