package main

import (
	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/results"
)

func registerPrice(cmd *cobra.Command, price **results.Price) {
	cmd.Flags().Var(parsedFlag[*results.Price]{price, results.ParsePrice, "IN,OUT", ""}, "price",
		"prices of a million input and output tokens, for the cost of a solved task")
}

const toolsOnlyUsage = "grade only which tools an agent calls, and check no argument's value"

func agentCommand(tell progress.Func) *cobra.Command {
	var (
		m         = modelFlags{config: engine.Config{Progress: tell}}
		agent     results.AgentSettings
		shortlist string
	)
	cmd := &cobra.Command{
		Use:   "agent --model MODEL",
		Short: "Score a model as an agent that calls tools and fills in their arguments",
		Long: `Score a model as it would be deployed: it calls tools natively, fills in their
arguments and sees the results, its own mistakes included. It needs no
log-probabilities. Each reply is cached as it arrives, so the same command
finishes a run that was stopped.`,
		Example: `  slate-infer agent --model ckpt.gguf
  slate-infer agent --model gpt-5.1 --backend openai --revision 2025-11-13 --price 1.25,10
  slate-infer agent --model my-model --url http://gpu1:8000 --shortlist retrieved.jsonl`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if agent.Shortlist, agent.Lists, err = engine.LoadShortlist(shortlist); err != nil {
				return err
			}
			m.spec.Agent, m.config.Settings.Agent = true, &agent
			return m.score(cmd)
		},
	}
	f := cmd.Flags()
	f.StringVar(&shortlist, "shortlist", results.ReferenceShortlist,
		"the tools offered: reference, search, or a `file` of your retriever's")
	f.IntVar(&agent.MaxCalls, "max-calls", 0, "calls in an episode (default: twice the task's tool steps, and 20 more reads)")
	f.IntVar(&agent.MaxTokens, "max-tokens", 0, "tokens in a reply (default: as many as the context allows)")
	f.BoolVar(&agent.Thinking, "thinking", false, "let the model think before it replies")
	f.BoolVar(&agent.ToolsOnly, "tools-only", false, toolsOnlyUsage)
	registerPrice(cmd, &agent.Price)
	m.registerRun(cmd)
	m.registerOut(cmd)
	f.Lookup("candidates").Usage = "tools on a reference shortlist"
	f.Lookup("model").Usage = "a GGUF file, a checkpoint or adapter folder, hf:org/repo[@revision][:file], " +
		"a name on --url, or baseline:oracle"
	return cmd
}
