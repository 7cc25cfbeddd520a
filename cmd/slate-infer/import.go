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
		Use:     "import --format FORMAT [--tools PATH]... --out FILE INPUT...",
		Short:   "Build a suite from API specs, spreadsheets or a public benchmark",
		Example: "  slate-infer suite import --format traject --out traject.yaml traject-bench/",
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
	cmd.Flags().StringArrayVar(&config.Tools, "tools", nil, "a file or folder (`path`) of tools; repeatable")
	cmd.Flags().StringVar(&config.Name, "name", "", "the suite's name (default: the format's, or the first input's)")
	cmd.Flags().StringVar(&out, "out", "", "the suite `file` to write, .yaml or .json")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
