package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/sourcegraph/conc"
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/internal/serve"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

const listenUsage = "`address` to listen on; port 0 takes any that is free"

func serveCommand(tell progress.Func) *cobra.Command {
	return group(&cobra.Command{
		Use: "serve", Short: "Serve a model as it was scored, or a suite to train in",
		Example: "  slate-infer serve model --model ckpt.gguf\n  slate-infer serve suite --suite shop-train",
	}, serveModelCommand(tell), serveSuiteCommand())
}

type serveModelFlags struct {
	modelFlags
	listen, log    string
	queue, context int
}

func serveModelCommand(tell progress.Func) *cobra.Command {
	s := serveModelFlags{modelFlags: modelFlags{config: engine.Config{Progress: tell}}}
	cmd := &cobra.Command{
		Use:   "model --model MODEL",
		Short: "Answer POST /v1/systemone with a model, its profile and a selector",
		Long: `Answer POST /v1/systemone with a model, its profile and a selector, which pick
as they do in a run with the same flags. Any address but loopback needs a key in
` + serve.KeyVariable + `. An interrupt lets the requests under way finish.`,
		Example: "  slate-infer serve model --model ckpt.gguf --selector groups",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return s.run(cmd) },
	}
	f := cmd.Flags()
	s.registerModel(cmd)
	s.registerPace(cmd)
	s.registerLabels(cmd)
	registerSelector(cmd, &s.config.Settings.Selector, selector.PlainName)
	f.StringVar(&s.config.Label, "name", "", "the model's name in replies")
	f.StringVar(&s.listen, "listen", "127.0.0.1:8642", listenUsage)
	f.IntVar(&s.queue, "queue", 32, "`requests` that may wait for the model; the next gets a 429")
	f.IntVar(&s.context, "context", 8192, "`tokens` in the longest prompt, for a server that is started here")
	f.StringVar(&s.log, "log", "", "append each request and its answer to this `file` (default: keep none)")
	f.Lookup("model").Usage = "a GGUF file, a checkpoint or adapter folder, hf:org/repo[@revision][:file], or a name on --url"
	_ = cmd.MarkFlagRequired("model")
	return cmd
}

func (s *serveModelFlags) run(cmd *cobra.Command) error {
	switch {
	case baseline.Is(s.spec.Model):
		return usage.Errorf("a baseline reads a suite's steps, so it cannot be served; name a model")
	case s.queue < 0 || s.queue > 100_000 || s.context < 1:
		return usage.Errorf("--queue must be from 0 to 100,000, and --context at least 1")
	}
	if err := s.loadModel(cmd); err != nil {
		return err
	}
	door, err := serve.Listen(s.listen, os.Getenv(serve.KeyVariable))
	if err != nil {
		return err
	}
	defer door.Close()
	served := new(serve.Model)
	if s.log != "" {
		log, err := os.OpenFile(s.log, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
		if err != nil {
			return usage.Errorf("%w; pass another --log", err)
		}
		defer log.Close()
		served.Log = log
	}
	return s.withModel(cmd, func(model *source.Source) error {
		// An interrupt ends the loading. After that the model has to outlive it, for the requests under way.
		life, end := context.WithCancel(context.WithoutCancel(cmd.Context()))
		defer end()
		loaded := context.AfterFunc(cmd.Context(), end)
		picker, err := engine.OpenPicker(life, s.config, model, s.context)
		if loaded(); err != nil {
			return err
		}
		defer picker.Close()
		served.Picker, served.Room = picker, picker.Lanes()+s.queue
		served.Name, served.Selector = cmp.Or(picker.Model.Label, picker.Model.Name), picker.Model.Selector
		display.Warnings(cmd.ErrOrStderr(), picker.Warnings)
		if err := emit(cmd, serving{door.URL(), picker.Model}, printServing); err != nil {
			return err
		}
		ctx, stop := context.WithCancel(cmd.Context())
		var lost error
		var watching conc.WaitGroup
		watching.Go(func() { lost = picker.Watch(ctx); stop() })
		err = door.Serve(ctx, served.Handler())
		stop()
		watching.Wait()
		return cmp.Or(lost, err)
	})
}

// serving is what is printed once the model answers.
type serving struct {
	URL   string        `json:"url"`
	Model results.Model `json:"model"`
}

func printServing(w io.Writer, s serving) {
	fmt.Fprintf(w, "Serving %s at %s\n", s.Model.Title(), s.URL)
}
