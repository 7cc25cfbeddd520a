package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/sweep"
	"github.com/slate-infer/slate-infer/internal/usage"
)

type sweepFlags struct {
	options              sweep.Options
	gpus, shard          string
	dryRun, slurm, merge bool
	findBest, watch      bool
}

func sweepCommand(tell progress.Func) *cobra.Command {
	s := sweepFlags{options: sweep.Options{Progress: tell}}
	cmd := &cobra.Command{
		Use:   "sweep FILE",
		Short: "Score and rank the models of a sweep file",
		Long: `Score and rank the models of a sweep file. A model that fails is reported and
the others go on; the exit code is then 3, and the same command tries it again.`,
		Example: `  slate-infer sweep checkpoints.yaml --dry-run
  slate-infer sweep checkpoints.yaml --gpus 0,1,2,3
  slate-infer sweep checkpoints.yaml --find-best
  slate-infer sweep checkpoints.yaml --watch --sample 20 --metric log_loss
  slate-infer sweep checkpoints.yaml --slurm
  slate-infer sweep checkpoints.yaml --shard 2/4    # and, after all four, --merge`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			load := sweep.Load
			if s.watch {
				load = sweep.LoadToWatch
			}
			file, err := load(args[0])
			if err != nil {
				return err
			}
			if err := s.parse(cmd.Context()); err != nil {
				return err
			}
			open := cache.Open
			if s.shard != "" {
				open = cache.OpenShard
			}
			return withCache(cmd, open, func(c *cache.Cache) error {
				s.options.Cache, s.options.Command = c, redact.Args(os.Args)
				if s.watch {
					return file.Watch(cmd.Context(), s.options, func(one sweep.Scored) error { return printScored(cmd, one) })
				}
				report, err := s.do(cmd.Context(), file)
				if report == nil {
					return err
				}
				if failed := report.Failed(); failed > 0 && err == nil {
					err = unfinishedError{fmt.Errorf("%d of %d runs failed", failed, len(report.Runs))}
				} else if s.findBest && !s.dryRun && report.Best == "" && err == nil {
					err = gateError{errors.New("the race has no winner, since no model has a score that is fit to rank")}
				}
				return errors.Join(err, emit(cmd, report, display.Sweep))
			})
		},
	}
	f := cmd.Flags()
	f.BoolVar(&s.dryRun, "dry-run", false, "show what is cached and what is left, and run nothing")
	f.BoolVar(&s.findBest, "find-best", false, "drop the worst models in rounds, and score only the last ones on the whole suite")
	f.BoolVar(&s.watch, "watch", false, "score checkpoints as they appear, until interrupted")
	f.IntVar(&s.options.Sample, "sample", 0, "run only so many `tasks`, drawn by the seed across categories")
	f.StringVar(&s.options.Edits, "edits", "", "YAML `file` of new names and descriptions for some tools")
	registerSelector(cmd, &s.options.Selector, "")
	registerMetric(cmd, &s.options.Metric, "what to rank by")
	f.BoolVar(&s.options.Restart, "restart", false, "start vLLM afresh for each model, and swap no weights")
	f.StringVar(&s.gpus, "gpus", "", "keep a server on each GPU of a `list` such as 0,1,2,3, or 0+1,2+3 for two each, or all")
	f.BoolVar(&s.slurm, "slurm", false, "submit a job array, and a job that merges and ranks")
	f.StringVar(&s.shard, "shard", "", "run only part `i/n` of the models, into a cache shard")
	f.BoolVar(&s.merge, "merge", false, "merge the shards and rank, with no server")
	f.BoolVar(&s.options.SuccessOnly, "success-only", false, "ask only what decides task success")
	f.StringVar(&s.options.Out, "out", "", "`folder` of the runs (default: runs/ and the sweep's name)")
	return addJSON(addCache(cmd))
}

func (s *sweepFlags) parse(ctx context.Context) (err error) {
	if s.slurm && s.shard != "" || s.merge && (s.slurm || s.dryRun || s.shard != "") {
		return usage.Errorf("pass only one of --slurm, --shard and --merge, and no --dry-run with --merge")
	}
	if (s.findBest || s.watch) && (s.slurm || s.merge || s.shard != "") || s.watch && (s.findBest || s.dryRun) {
		return usage.Errorf("--find-best and --watch each run on one machine; pass only one, with no --slurm, " +
			"--shard or --merge, " +
			"and no --dry-run with --watch")
	}
	var badShard, badGPUs error
	if s.shard != "" {
		s.options.Shard, badShard = sweep.ParseShard(s.shard)
	}
	if !s.slurm { // there the GPUs are the nodes'
		s.options.GPUs, badGPUs = source.ParseGPUs(ctx, s.gpus)
	}
	return cmp.Or(badShard, badGPUs)
}

func (s *sweepFlags) do(ctx context.Context, file *sweep.Sweep) (*sweep.Report, error) {
	switch {
	case s.slurm:
		program, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return file.Submit(ctx, s.options, sweep.Submission{Program: program, GPUs: s.gpus, DryRun: s.dryRun})
	case s.dryRun && s.findBest:
		return file.DryRace(ctx, s.options)
	case s.findBest:
		return file.FindBest(ctx, s.options)
	case s.dryRun:
		return file.DryRun(ctx, s.options)
	case s.merge:
		return file.Merge(ctx, s.options)
	}
	return file.Run(ctx, s.options)
}

// printScored prints one line for a checkpoint that was watched for.
func printScored(cmd *cobra.Command, scored sweep.Scored) error {
	if wantsJSON(cmd) {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(scored)
	}
	display.Scored(cmd.OutOrStdout(), scored)
	return nil
}
