package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// applyEnvironment gives an unset flag the value of its SLATE_ twin. On verbs
// that ask no model only --cache has one, so that a SLATE_SUITE meant for run
// cannot change what rescore scores.
func applyEnvironment(cmd *cobra.Command) error {
	var errs []error
	asksModel := cmd.Flags().Lookup("server-bin") != nil
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		name := twinOf(flag.Name)
		values := []string{os.Getenv(name)}
		if flag.Changed || values[0] == "" || !asksModel && flag.Name != "cache" {
			return
		}
		if flag.Value.Type() == "stringArray" {
			values = strings.FieldsFunc(values[0], func(r rune) bool { return r == ' ' || r == ',' && flag.Name != "server-arg" })
		}
		for _, value := range values {
			if err := cmd.Flags().Set(flag.Name, value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}

func twinOf(flag string) string {
	return "SLATE_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

// addCache gives a verb the flag that cacheDir reads.
func addCache(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().String("cache", "", "cache `folder` (default: slate-infer in the user's cache folder)")
	return cmd
}

func cacheDir(cmd *cobra.Command) (string, error) {
	if dir, err := cmd.Flags().GetString("cache"); dir != "" || err != nil {
		return dir, err
	}
	return cache.DefaultDir()
}

// withCache opens the cache for the length of use.
func withCache(cmd *cobra.Command, open func(string) (*cache.Cache, error), use func(*cache.Cache) error) error {
	dir, err := cacheDir(cmd)
	if err != nil {
		return err
	}
	c, err := open(dir)
	if err != nil {
		return err
	}
	return errors.Join(use(c), c.Close())
}

// addJSON gives a verb the flag that wantsJSON reads.
func addJSON(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Bool("json", false, "print JSON")
	return cmd
}

func wantsJSON(cmd *cobra.Command) bool {
	json, _ := cmd.Flags().GetBool("json") // a verb without the flag prints text
	return json
}

// emit prints a value as JSON, or else as text does.
func emit[T any](cmd *cobra.Command, value T, text func(io.Writer, T)) error {
	if wantsJSON(cmd) {
		return runfolder.WriteJSON(cmd.OutOrStdout(), value)
	}
	text(cmd.OutOrStdout(), value)
	return nil
}

// A parsedFlag is the value of a flag that has a parser of its own.
type parsedFlag[T any] struct {
	value           *T
	parse           func(string) (T, error)
	kind, byDefault string // as the help shows them
}

func (p parsedFlag[T]) Type() string   { return p.kind }
func (p parsedFlag[T]) String() string { return p.byDefault }

func (p parsedFlag[T]) Set(text string) (err error) {
	*p.value, err = p.parse(text)
	return err
}

// modelFlags are those of every verb that asks a model about a suite.
type modelFlags struct {
	spec           source.Spec
	config         engine.Config
	suite, profile string
	edits          string
	gpuList        string
	gpus           []string
	gate           minScore
	dropConverted  bool
}

func (m *modelFlags) register(cmd *cobra.Command) {
	m.registerModel(cmd)
	m.registerSuite(cmd)
}

// registerSuite adds the flags that say what is posed.
func (m *modelFlags) registerSuite(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&m.suite, "suite", shop.Name, strings.Join(shop.Names(), ", ")+", or a suite's file or folder")
	f.StringVar(&m.edits, "edits", "", "YAML `file` of new names and descriptions for some tools")
	f.IntVar(&m.config.Settings.Candidates, "candidates", suite.DefaultOptions, "options at each step, \"no tool\" included")
	f.Int64Var(&m.config.Settings.Seed, "seed", 0, "seed of the option orders")
}

// registerModel adds the flags that name a model and say how to reach it.
func (m *modelFlags) registerModel(cmd *cobra.Command) {
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&m.spec.Model, "model", "", "a GGUF file, a checkpoint or adapter folder, "+
		"hf:org/repo[@revision][:file], a name on --url, or baseline:bm25|random|oracle")
	f.StringVar(&m.spec.Backend, "backend", "",
		strings.Join(source.Backends(), ", ")+" (default: what suits the model or the --url)")
	f.StringArrayVar(&m.spec.URLs, "url", nil, "`address` of a running server; repeat it for replicas")
	f.StringVar(&m.spec.Revision, "revision", "", "a name for the weights on a server that cannot prove them")
	f.StringVar(&m.spec.Base, "base", "", "base model of an adapter folder (default: from adapter_config.json)")
	f.StringArrayVar(&m.spec.LoRA, "lora", nil, "GGUF adapter `file`, with an optional :SCALE; repeatable")
	f.StringVar(&m.spec.ServerBin, "server-bin", "",
		"the llama-server or vllm `program` to start, or a python that has vLLM or transformers")
	f.StringArrayVar(&m.spec.ServerArgs, "server-arg", nil,
		"an `argument` for that program, as in --server-arg=--dtype=float16; repeatable")
	f.StringVar(&m.spec.Converter, "converter", "", "llama.cpp's convert_hf_to_gguf.py, as a `program`, "+
		"for checkpoints that the built-in converter does not know")
	f.DurationVar(&m.config.Timeout, "timeout", 0,
		"deadline of each request (default: 5m, or longer for a server that proves slow)")
	addJSON(addCache(cmd))
	_ = cmd.RegisterFlagCompletionFunc("backend", cobra.FixedCompletions(source.Backends(), cobra.ShellCompDirectiveNoFileComp))
}

// registerLabels adds the flags that say how labels are asked for and read.
func (m *modelFlags) registerLabels(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&m.profile, "profile", "", "YAML `file` that lays out the prompt")
	f.StringVar(&m.spec.Readout, "readout", "",
		"for --backend openai: a readout to use in place of the best, or generate for a model with no logprobs")
	f.StringVar(&m.spec.Head, "head", "", "safetensors `file` of a pointer head")
}

func registerSelector(cmd *cobra.Command, name *string, byDefault string) {
	parse := func(text string) (string, error) {
		way, err := selector.Parse(text)
		return cmp.Or(way.Name, selector.PlainName), err
	}
	cmd.Flags().Var(parsedFlag[string]{name, parse, "name", byDefault}, "selector",
		"how to ask: plain, narrow or groups, with any settings, as in groups:size=13,keep=2")
	_ = cmd.RegisterFlagCompletionFunc("selector", cobra.FixedCompletions(selector.Names(), cobra.ShellCompDirectiveNoFileComp))
}

func (m *modelFlags) registerSuccessOnly(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&m.config.Settings.SuccessOnly, "success-only", false, "ask only what decides task success")
}

// registerOut adds the flags of the verbs that give a score.
func (m *modelFlags) registerOut(cmd *cobra.Command) {
	m.gate.register(cmd)
	cmd.Flags().BoolVar(&m.dropConverted, "drop-converted", false, "afterwards, delete the GGUF that was made of this checkpoint")
	cmd.Flags().StringVar(&m.config.Label, "name", "", "the model's name in tables")
	cmd.Flags().StringVar(&m.config.Out, "out", "", "run `folder` (default: one named after the run, in runs/)")
}

// registerRun adds the flags that say how much to ask, and how fast.
func (m *modelFlags) registerRun(cmd *cobra.Command) {
	f, s := cmd.Flags(), &m.config.Settings
	f.IntVar(&s.Orders, "orders", engine.DefaultOrders, "option orders to average over")
	f.IntVar(&s.Limit, "limit", 0, "run only the first so many `tasks`")
	f.IntVar(&s.Sample, "sample", 0, "run only so many `tasks`, drawn by --seed across categories")
	f.StringArrayVar(&s.Tasks, "task", nil, "run only the task with this `id`; repeatable")
	m.registerPace(cmd)
	m.register(cmd)
}

// registerPace adds the flags of the verbs that keep a model busy.
func (m *modelFlags) registerPace(cmd *cobra.Command) {
	f := cmd.Flags()
	f.IntVar(&m.config.Concurrency, "concurrency", 0, "requests in flight (default: what the servers have room for)")
	f.Float64Var(&m.config.Rate, "rate", 0, "the most requests a second")
	f.StringVar(&m.gpuList, "gpus", "", "start a replica on each GPU of a `list` such as 0,1,2,3, or all")
}

// load reads the files that the flags name.
func (m *modelFlags) load(cmd *cobra.Command) (err error) {
	// To the engine, 0 means the default.
	for _, name := range []string{"max-calls", "max-tokens", "orders", "candidates"} {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "0" {
			return usage.Errorf("--%s cannot be 0; leave it out for the %s", name,
				strings.TrimSuffix("default of "+flag.DefValue, " of 0"))
		}
	}
	if m.config.Suite, err = shop.LoadNamed(m.suite); err != nil {
		return err
	}
	if m.config.Settings.Edits, err = suite.LoadEdits(m.edits); err != nil {
		return err
	}
	m.reviewEdits(cmd)
	return m.loadModel(cmd)
}

// loadModel is the part of load that needs no suite.
func (m *modelFlags) loadModel(cmd *cobra.Command) (err error) {
	if m.gpus, err = source.ParseGPUs(cmd.Context(), m.gpuList); err != nil {
		return err
	}
	profile, err := prompts.LoadProfile(m.profile)
	m.spec.Profile, m.spec.Slots = &profile, m.config.Concurrency
	return err
}

// reviewEdits warns of edits that do something else than they seem to. The engine refuses bad ones.
func (m *modelFlags) reviewEdits(cmd *cobra.Command) {
	edits := m.config.Settings.Edits
	changes, err := edits.For(m.config.Suite)
	if m.edits != "" && changes == nil && err == nil {
		cmd.PrintErrf("Warning: %s changes no tool of this suite.\n", m.edits)
	}
	for _, name := range slices.Sorted(maps.Keys(edits)) {
		now := edits[name].Name
		if _, listed := edits[now]; !listed && changes[now] != (suite.Edit{}) {
			cmd.PrintErrf("Warning: the suite has no %s, so its edit goes to %s, which has its new name.\n", name, now)
		}
	}
}

// withModel opens the cache and the model for the length of use.
func (m *modelFlags) withModel(cmd *cobra.Command, use func(*source.Source) error) error {
	collectLess()
	return withCache(cmd, cache.Open, func(c *cache.Cache) error {
		m.config.Cache = c
		model, err := source.New(m.spec, c)
		if err != nil {
			return err
		}
		if m.dropConverted {
			defer model.DropConversion()
		}
		defer model.Close()
		model.UseGPUs(m.gpus)
		return use(model)
	})
}
