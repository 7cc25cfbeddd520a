package main

import (
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/report/analysis"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func rescoreCommand(tell progress.Func) *cobra.Command {
	var (
		config    = engine.RescoreConfig{Progress: tell}
		suiteName string
		policies  []string
	)
	cmd := &cobra.Command{
		Use:   "rescore RUN",
		Short: "Score a run again from its readouts, with no model",
		Long: `Score a run again from its readouts, with no server, model file or network.
Editing needs, outcomes, also, category or group changes no question. An edit
that does change questions exits 3 and lists them. An agent's episodes are
played again from its replies and graded by today's rules, for as long as the
conversations stay the same.`,
		Example: "  slate-infer rescore runs/ckpt-shop-1a2b3c4d --policy all\n  slate-infer rescore " +
			"runs/ckpt-shop-1a2b3c4d --suite edited.yaml --out runs/edited",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if suiteName != "" {
				if config.Suite, err = shop.LoadNamed(suiteName); err != nil {
					return err
				}
			}
			config.CacheDir, _ = cacheDir(cmd) // a run folder needs no cache
			result, err := engine.Rescore(cmd.Context(), args[0], config)
			if err == nil && policies != nil {
				if result.Summary.Agent != nil {
					return usage.Errorf("--policy picks among labels, and this is an agent's run; drop it")
				}
				if result.Summary.Policies, err = analysis.Policies(result.Run, policies...); err != nil {
					return err
				}
			}
			return emitResult(cmd, result, err)
		},
	}
	cmd.Flags().StringVar(&suiteName, "suite", "", "score on this suite in place of the run's own")
	cmd.Flags().StringVar(&config.Out, "out", "", "write the result as a run `folder`")
	cmd.Flags().StringSliceVar(&policies, "policy", nil,
		"also score another way to pick, beside the official score: vote, debias or all")
	cmd.Flags().BoolVar(&config.ToolsOnly, "tools-only", false, toolsOnlyUsage)
	registerPrice(cmd, &config.Price)
	return addJSON(addCache(cmd))
}
