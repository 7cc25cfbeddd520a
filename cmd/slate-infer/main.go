// Command slate-infer measures whether a language model can follow a long
// procedure through a large library of APIs.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/internal/version"
)

const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitIncomplete  = 3
	exitGate        = 4
	exitInterrupted = 130
)

// A gateError is a check that ran and did not pass.
type gateError struct{ error }

// An unfinishedError says that some of many runs are not complete.
type unfinishedError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	paceCollector()
	context.AfterFunc(ctx, stop) // a second signal kills at once
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := rootCommand(display.Progress(stderr))
	root.SetArgs(args)
	root.SetOut(display.Safe(stdout))
	root.SetErr(display.Safe(stderr))
	parsed := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := applyEnvironment(cmd)
		if err == nil {
			err = cmd.ValidateRequiredFlags()
		}
		parsed = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitDone
	}
	code := exitFailed
	switch {
	case ctx.Err() != nil:
		code, err = exitInterrupted, errors.New("interrupted; what was answered is kept, and the same command goes on from there")
	case !parsed:
		code, err = exitUsage, fmt.Errorf("%w\nSee `%s --help`", err, cmd.CommandPath())
	case errors.As(err, new(*engine.IncompleteError)), errors.As(err, new(unfinishedError)):
		code = exitIncomplete
	case errors.As(err, new(gateError)):
		code = exitGate
	case usage.Is(err):
		code = exitUsage
	}
	root.PrintErrln("slate-infer:", err)
	return code
}

func rootCommand(tell progress.Func) *cobra.Command {
	root := &cobra.Command{
		Use:   "slate-infer",
		Short: "Measure whether a model can follow long procedures through 1,000 APIs",
		Long: `Measure whether a model can follow long procedures through 1,000 APIs.

Results go to stdout and progress to stderr. Exit codes: 0 done, 1 failed,
2 bad usage or input, 3 incomplete, 4 gate failed, 130 interrupted.`,
		Example:       "  slate-infer run --model hf:Qwen/Qwen3-4B-GGUF:Q8_0\n  slate-infer run --model baseline:bm25",
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(runCommand(tell), agentCommand(tell), rescoreCommand(tell), promptCommand(tell), doctorCommand(tell),
		sweepCommand(tell), compareCommand(), leaderboardCommand(), reportCommand(), showCommand(),
		exportCommand(), serveCommand(tell), suiteCommand(tell), cacheCommand())
	return root
}

// group is a verb that only holds other verbs.
func group(cmd *cobra.Command, verbs ...*cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return usage.Errorf("%s needs a verb\n%s", cmd.Name(), cmd.UsageString())
	}
	cmd.AddCommand(verbs...)
	return cmd
}
