package main

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func pruneCommand() *cobra.Command {
	var (
		dir                        cacheDir
		pruning                    engine.Pruning
		days                       uint16
		converted, damaged, dryRun bool
	)
	cmd := &cobra.Command{
		Use: "prune [MODEL]...", Short: "Delete the readouts of some models, or converted weights",
		Long: `Delete the readouts of some models, named as ` + "`cache ls`" + ` shows them, or converted
weights. Run folders keep their own readouts. Every prune also deletes what
killed conversions and repairs have left.`,
		Example: "  slate-infer cache prune --days 90 --dry-run\n  slate-infer cache prune 3f9a1c07b2de\n  " +
			"slate-infer cache prune --converted",
		RunE: func(cmd *cobra.Command, args []string) error {
			pruning.Models, pruning.OlderThan = args, time.Duration(days)*24*time.Hour
			readouts := len(args) > 0 || days > 0
			if !readouts && !converted && !damaged {
				return usage.Errorf("say what to delete: name models, or pass --days, --converted or --damaged")
			}
			return dir.with(openExisting, func(c *cache.Cache) error {
				var models []engine.CachedModel
				files, err := filesToPrune(c.Dir(), converted, damaged)
				if readouts && err == nil {
					models, err = pruning.Choose(c)
				}
				if err == nil && !dryRun {
					err = prune(c, models, files)
				}
				if err == nil {
					display.Pruned(cmd.OutOrStdout(), models, files, dryRun)
				}
				return err
			})
		},
	}
	cmd.Flags().Uint16Var(&days, "days", 0, "only models that no server has answered for in so many `days`")
	cmd.Flags().BoolVar(&converted, "converted", false,
		"delete the GGUF files converted from checkpoints, which are made again when needed")
	cmd.Flags().BoolVar(&damaged, "damaged", false, "delete the damaged files that repairs have set aside")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "list, and delete nothing")
	dir.register(cmd)
	return cmd
}

func filesToPrune(dir string, converted, damaged bool) ([]string, error) {
	ofConversions, templates := source.Leftovers(dir)
	ofRepairs, setAside := cache.Leftovers(dir)
	files := slices.Concat(ofConversions, ofRepairs)
	if damaged {
		files = append(files, setAside...)
	}
	if !converted {
		return files, nil
	}
	models, err := source.Converted(dir)
	return slices.Concat(files, models, templates), err
}

func prune(c *cache.Cache, models []engine.CachedModel, files []string) error {
	errs := []error{engine.Prune(c, models)}
	for _, path := range files {
		errs = append(errs, os.RemoveAll(path))
	}
	return errors.Join(errs...)
}
