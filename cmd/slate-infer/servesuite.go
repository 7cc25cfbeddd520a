package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/serve"
	"github.com/slate-infer/slate-infer/internal/usage"
)

func serveSuiteCommand() *cobra.Command {
	var (
		m      modelFlags
		e      episodeFlags
		s      serve.Suite
		listen string
	)
	cmd := &cobra.Command{
		Use:   "suite",
		Short: "Serve the simulator as an OpenEnv environment, for reinforcement learning",
		Long: `Serve the simulator as an OpenEnv environment, for reinforcement learning. An
episode earns 1 for success and -1 for any harm, by the grader of "agent". Any
address but loopback needs a key in ` + serve.KeyVariable + `.`,
		Example: "  slate-infer serve suite --suite shop-train --step-credit 0.5",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if !(s.Credit >= 0 && s.Credit < 1) || s.Room < 1 || s.Idle <= 0 {
				return usage.Errorf(
					"--step-credit must be from 0 to under 1, which is success; --max-episodes and --idle must be above 0",
				)
			}
			door, err := serve.Listen(listen, os.Getenv(serve.KeyVariable))
			if err != nil {
				return err
			}
			defer door.Close()
			if m.config.Settings.Agent, err = e.load(); err == nil {
				err = m.load(cmd)
			}
			if err == nil {
				err = m.config.Check()
			}
			if err != nil {
				return err
			}
			s.Name = m.config.Suite.Name
			s.Tasks, _ = m.config.Settings.Choose(m.config.Suite) // the Config was checked
			if s.Env, err = env.New(m.config.Suite, s.Tasks, m.config.Settings); err != nil {
				return err
			}
			if err := warnOfShop(cmd, s.Tasks); err != nil {
				return err
			}
			display.Warnings(cmd.ErrOrStderr(), m.config.Settings.GradingCaveats())
			err = emit(cmd, map[string]string{"url": door.URL()}, func(w io.Writer, _ map[string]string) {
				fmt.Fprintf(w, "Serving %s of %s at %s\n", human.Plural(len(s.Tasks), "task"), s.Name, door.URL())
			})
			if err != nil {
				return err
			}
			collectLess()
			return door.Serve(cmd.Context(), s.Handler(cmd.Context()))
		},
	}
	f := cmd.Flags()
	f.SortFlags = false
	m.registerSuite(cmd)
	e.register(cmd)
	f.Lookup("candidates").Usage = "tools on a reference shortlist"
	f.StringVar(&listen, "listen", "127.0.0.1:8643", listenUsage)
	f.Float64Var(&s.Credit, "step-credit", 0, "the most `reward` that the steps of a failed episode can earn")
	f.IntVar(&s.Room, "max-episodes", 1024, "connections, each with its episode, that may be open at once")
	f.DurationVar(&s.Idle, "idle", 30*time.Minute, "how long an episode may go without a message before it is dropped")
	return addJSON(cmd)
}
