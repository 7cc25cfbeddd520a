package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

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
	var (
		dir  cacheDir
		json asJSON
	)
	cmd := &cobra.Command{
		Use: "ls", Short: "List the models that the cache holds readouts of", Example: "  slate-infer cache ls --json",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return dir.with(cache.Open, func(c *cache.Cache) error {
				models, err := engine.CachedModels(c)
				if err != nil {
					return err
				}
				return emit(cmd, json, models, display.CachedModels)
			})
		},
	}
	dir.register(cmd)
	json.register(cmd)
	return cmd
}

func verifyCommand() *cobra.Command {
	var (
		dir    cacheDir
		repair bool
	)
	cmd := &cobra.Command{
		Use: "verify", Short: "Check every entry, and with --repair save what is readable", Args: cobra.NoArgs,
		Example: "  slate-infer cache verify\n  slate-infer cache verify --repair",
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := dir.with(openExisting, func(c *cache.Cache) error {
				sound, err := c.Verify()
				if err == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "The cache in %s is sound: %s.\n", c.Dir(), human.Plural(sound, "record"))
				}
				return err
			})
			if err == nil || !repair || usage.Is(err) {
				return err
			}
			path, _ := dir.path() // it was just opened
			saved, oldFiles, err := cache.Repair(path)
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Saved %s. The damaged files are in %s.\n",
					human.Plural(saved, "record"), oldFiles)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&repair, "repair", false, "rebuild a damaged cache from its sound records; nothing else may be using it")
	dir.register(cmd)
	return cmd
}

func mergeCommand() *cobra.Command {
	var dir cacheDir
	cmd := &cobra.Command{
		Use: "merge [CACHE]...", Short: "Fold this cache's shards, and other caches, into it",
		Example: "  slate-infer cache merge\n  slate-infer cache merge box1/ box2/ --cache all/",
		RunE: func(cmd *cobra.Command, args []string) error {
			return dir.with(cache.Open, func(c *cache.Cache) error {
				added, err := c.Merge(args...)
				if err == nil || added > 0 {
					fmt.Fprintf(cmd.OutOrStdout(), "Added %s to %s.\n", human.Plural(added, "record"), c.Dir())
				}
				return err
			})
		},
	}
	dir.register(cmd)
	return cmd
}
