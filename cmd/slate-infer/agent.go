package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

func registerPrice(cmd *cobra.Command, price **results.Price) {
	cmd.Flags().Var(parsedFlag[*results.Price]{price, results.ParsePrice, "IN,OUT", ""}, "price",
		"prices of a million input and output tokens, for the cost of a solved task")
}

const toolsOnlyUsage = "grade only which tools an agent calls, and check no argument's value"

// episodeFlags say how episodes are posed and graded.
type episodeFlags struct {
	agent             results.AgentSettings
	shortlist, system string
}

func (e *episodeFlags) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&e.shortlist, "shortlist", results.ReferenceShortlist,
		"the tools offered: reference, search, or a `file` of your retriever's")
	f.IntVar(
		&e.agent.MaxCalls,
		"max-calls",
		0,
		"calls in an episode (default: twice the task's tool steps, and 20 more reads)",
	)
	f.StringVar(&e.system, "system", "", "`file` of your own system text, in place of ours")
	f.BoolVar(&e.agent.NoPlan, "no-plan", false, "give the request without its procedure")
	f.BoolVar(&e.agent.ToolsOnly, "tools-only", false, toolsOnlyUsage)
}

func (e *episodeFlags) load() (_ *results.AgentSettings, err error) {
	if e.agent.System, err = engine.LoadSystem(e.system); err == nil {
		e.agent.Shortlist, e.agent.Lists, err = engine.LoadShortlist(e.shortlist)
	}
	return &e.agent, err
}

// A program has its own model, and takes none of these.
var ofAModel = strings.Fields(`model backend url revision base lora server-bin server-arg converter gpus drop-converted
	max-tokens thinking`)

func agentCommand(tell progress.Func) *cobra.Command {
	m, e := modelFlags{config: engine.Config{Progress: tell}}, episodeFlags{}
	cmd := &cobra.Command{
		Use:   "agent --model MODEL | --name NAME -- PROGRAM ARG...",
		Short: "Score a model, or a program of your own, as an agent that calls tools",
		Long: `Score a model as it would be deployed: it calls tools natively, fills in their
arguments and sees the results, its own mistakes included. It needs no
log-probabilities. Each reply is cached as it arrives, so the same command
finishes a run that was stopped.

A PROGRAM is started once for each episode. It reads the task as JSON on its
standard input, calls the tools of the MCP server at SLATE_MCP_URL, and exits
with 0. --concurrency (4) and --timeout (10m) then count whole episodes.`,
		Example: `  slate-infer agent --model ckpt.gguf
  slate-infer agent --model gpt-5.1 --backend openai --revision 2025-11-13 --price 1.25,10
  slate-infer agent --model my-model --url http://gpu1:8000 --shortlist retrieved.jsonl
  slate-infer agent --name support-bot --no-plan -- python agent.py`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && cmd.ArgsLenAtDash() != 0 {
				return usage.Errorf("%q is no flag; a program and its arguments go after --", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, command []string) (err error) {
			if len(command) == 0 && m.spec.Model == "" {
				return usage.Errorf("there is no agent; pass --model, or --name NAME -- PROGRAM ARG...")
			}
			for _, name := range ofAModel {
				if len(command) > 0 && cmd.Flags().Changed(name) && os.Getenv(twinOf(name)) == "" {
					return usage.Errorf(
						"--%s is for a model that slate-infer asks, and a program has its own; drop one of the two",
						name,
					)
				}
			}
			if m.config.Settings.Agent, err = e.load(); err != nil {
				return err
			}
			m.spec.Agent = true
			return m.score(cmd, command...)
		},
	}
	f := cmd.Flags()
	e.register(cmd)
	f.IntVar(&e.agent.MaxTokens, "max-tokens", 0, "tokens in a reply (default: as many as the context allows)")
	f.BoolVar(&e.agent.Thinking, "thinking", false, "let the model think before it replies")
	registerPrice(cmd, &e.agent.Price)
	m.registerRun(cmd)
	m.registerOut(cmd)
	f.Lookup("candidates").Usage = "tools on a reference shortlist"
	f.Lookup("model").Usage = "a GGUF file, a checkpoint or adapter folder, hf:org/repo[@revision][:file], " +
		"a name on --url, or baseline:oracle"
	return cmd
}
