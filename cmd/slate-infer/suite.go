package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/authoring/starter"
	"github.com/slate-infer/slate-infer/internal/grading"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func suiteCommand(tell progress.Func) *cobra.Command {
	return group(&cobra.Command{
		Use:     "suite",
		Short:   "Start, import, check, split and export suites",
		Example: "  slate-infer suite stats shop\n  slate-infer suite validate returns.yaml",
	}, initCommand(), schemaCommand(), validateCommand(), statsCommand(), auditCommand(),
		candidatesCommand(tell), splitCommand(), suiteExportCommand(), importCommand(tell))
}

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use: "init [FILE]", Short: "Write a small commented suite to start from",
		Example: "  slate-infer suite init returns.yaml", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := append(args, "suite.yaml")[0]
			err := starter.Write(path)
			if err == nil {
				cmd.Printf("Wrote %s. Try it with: slate-infer run --model baseline:bm25 --suite %[1]s\n", path)
			}
			return err
		},
	}
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of a suite file",
		Example: "  slate-infer suite schema > suite.schema.json", Args: cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) { cmd.Print(starter.Schema()) },
	}
}

// onSuite is a verb whose argument is a suite.
func onSuite(verb, short, example string, use func(*cobra.Command, *suite.Suite) error) *cobra.Command {
	return &cobra.Command{
		Use: verb + " NAME|FILE", Short: short, Example: "  slate-infer suite " + verb + " " + example, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := shop.LoadNamed(args[0])
			if err != nil {
				return err
			}
			return use(cmd, s)
		},
	}
}

func validateCommand() *cobra.Command {
	return onSuite("validate", "List all of a suite's problems, and replay its reference plans", "returns.yaml",
		func(cmd *cobra.Command, s *suite.Suite) error {
			for _, finding := range audit.Undescribed(s) {
				cmd.PrintErrln("Warning:", finding.Message)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: %s, %s, and every reference plan passes.\n",
				s.Name, human.Plural(len(s.Tools), "tool"), human.Plural(len(s.Tasks), "task"))
			return nil
		})
}

func statsCommand() *cobra.Command {
	return addJSON(onSuite("stats", "Print a suite's shape", "shop", func(cmd *cobra.Command, s *suite.Suite) error {
		return emit(cmd, s.Shape(), display.Shape)
	}))
}

func auditCommand() *cobra.Command {
	var (
		strict  bool
		options int
		against string
	)
	cmd := onSuite("audit", "Look for what would make a suite an unfair test", "returns.yaml --strict",
		func(cmd *cobra.Command, s *suite.Suite) error {
			if options < 2 {
				return usage.Errorf("--candidates must be at least 2")
			}
			if err := grading.CheckSizes(s); err != nil {
				return err
			}
			report := audit.Run(s, options)
			if against != "" {
				other, err := shop.LoadNamed(against)
				if err != nil {
					return err
				}
				report.Findings = append(report.Findings, audit.Against(s, other)...)
				audit.Sort(report.Findings)
			}
			if err := emit(cmd, report, display.Audit); err != nil || !strict || len(report.Findings) == 0 {
				return err
			}
			return gateError{fmt.Errorf("the audit has %d findings", len(report.Findings))}
		})
	cmd.Flags().IntVar(&options, "candidates", suite.DefaultOptions, "options at each step")
	cmd.Flags().StringVar(&against, "against", "",
		"also find the tasks that leak from this other `suite`, such as one to train on")
	cmd.Flags().BoolVar(&strict, "strict", false, "exit 4 if there is any finding")
	return addJSON(cmd)
}

func suiteExportCommand() *cobra.Command {
	return onSuite("export", "Print a suite as one JSON file", "shop > shop.json",
		func(cmd *cobra.Command, s *suite.Suite) error {
			text, err := s.JSON()
			if err == nil {
				_, err = cmd.OutOrStdout().Write(text)
			}
			return err
		})
}
