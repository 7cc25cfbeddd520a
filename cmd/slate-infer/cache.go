package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func cacheCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "cache",
		Short:   "List, check, merge and prune cached readouts",
		Example: "  slate-infer cache ls\n  slate-infer cache merge /mnt/other-box/slate-infer",
	}, lsCommand(), verifyCommand(), mergeCommand(), pruneCommand())
}

// openExisting keeps a misspelt --cache from passing as a sound, empty one.
func openExisting(dir string) (*cache.Cache, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, usage.Errorf("there is no cache in %s; check --cache, or run a model first", dir)
	}
	return cache.Open(dir)
}

func lsCommand() *cobra.Command {
	return addJSON(addCache(&cobra.Command{
		Use: "ls", Short: "List the models that the cache holds readouts of", Example: "  slate-infer cache ls --json",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withCache(cmd, cache.Open, func(c *cache.Cache) error {
				models, err := engine.CachedModels(c)
				if err != nil {
					return err
				}
				return emit(cmd, models, display.CachedModels)
			})
		},
	}))
}

func verifyCommand() *cobra.Command {
	var repair bool
	cmd := &cobra.Command{
		Use: "verify", Short: "Check every entry, and with --repair save what is readable", Args: cobra.NoArgs,
		Example: "  slate-infer cache verify\n  slate-infer cache verify --repair",
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := withCache(cmd, openExisting, func(c *cache.Cache) error {
				sound, err := c.Verify()
				if err == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "The cache in %s is sound: %s.\n", c.Dir(), human.Plural(sound, "record"))
				}
				return err
			})
			if err == nil || !repair || usage.Is(err) {
				return err
			}
			path, _ := cacheDir(cmd) // it was just opened
			saved, oldFiles, err := cache.Repair(path)
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Saved %s. The damaged files are in %s.\n",
					human.Plural(saved, "record"), oldFiles)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&repair, "repair", false, "rebuild a damaged cache from its sound records; nothing else may be using it")
	return addCache(cmd)
}

func mergeCommand() *cobra.Command {
	return addCache(&cobra.Command{
		Use: "merge [CACHE]...", Short: "Fold this cache's shards, and other caches, into it",
		Example: "  slate-infer cache merge\n  slate-infer cache merge box1/ box2/ --cache all/",
		RunE: func(cmd *cobra.Command, args []string) error {
			return withCache(cmd, cache.Open, func(c *cache.Cache) error {
				added, err := c.Merge(args...)
				if err == nil || added > 0 {
					fmt.Fprintf(cmd.OutOrStdout(), "Added %s to %s.\n", human.Plural(added, "record"), c.Dir())
				}
				return err
			})
		},
	})
}

func pruneCommand() *cobra.Command {
	var (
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
			return withCache(cmd, openExisting, func(c *cache.Cache) error {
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
	return addCache(cmd)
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
