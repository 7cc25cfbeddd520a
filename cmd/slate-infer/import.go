package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/suite/importer"
)

func importCommand() *cobra.Command {
	var (
		config importer.Config
		out    string
	)
	cmd := &cobra.Command{
		Use:   "import --format FORMAT [--tools PATH]... --out FILE INPUT...",
		Short: "Build a suite from API specs, spreadsheets or a public benchmark",
		Example: `  slate-infer suite import --format sheet --tools openapi.yaml --out returns.yaml procedures.csv
  slate-infer suite import --tools specs/ --out library.yaml
  slate-infer suite import --format traject --out traject.yaml traject-bench/`,
		RunE: func(cmd *cobra.Command, args []string) error {
			config.Inputs = args
			s, notes, err := importer.ImportTo(out, config)
			for _, note := range notes {
				cmd.Println(note)
			}
			if err == nil {
				shape := s.Shape()
				cmd.Printf("Wrote %s: %d tools, %d tasks, %d steps.\n", out, shape.Tools, shape.Tasks, shape.Substeps)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&config.Format, "format", "", "format of the inputs: "+strings.Join(importer.Formats(), ", "))
	cmd.Flags().StringArrayVar(&config.Tools, "tools", nil, "a file or folder (`path`) of OpenAPI, MCP or function definitions; repeatable")
	cmd.Flags().StringToStringVar(&config.Columns, "column", nil, "a sheet's own heading for a column, as in text=Instruction; repeatable")
	cmd.Flags().StringVar(&config.Name, "name", "", "the suite's name (default: the benchmark's, or that of --out)")
	cmd.Flags().StringVar(&out, "out", "", "the suite `file` to write, .yaml or .json")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
