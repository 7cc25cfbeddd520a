package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slate-infer/slate-infer/cmd/slate-infer/internal/display"
	"github.com/slate-infer/slate-infer/internal/authoring/importer"
	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/progress"
)

func importCommand(tell progress.Func) *cobra.Command {
	var (
		config importer.Config
		out    string
		embed  embedFlags
	)
	cmd := &cobra.Command{
		Use:   "import [--format FORMAT] [--tools PATH]... --out FILE INPUT...",
		Short: "Build a suite from API specs, procedures in Markdown or a spreadsheet, logs, or a public benchmark",
		Example: `  slate-infer suite import --tools openapi.yaml --out returns.yaml procedures.md
  slate-infer suite import --tools specs/ --out library.yaml
  slate-infer suite import --format logs --tools http://localhost:8000/mcp --out logged.yaml logs/
  slate-infer suite import --format traject --out traject.yaml traject-bench/`,
		RunE: func(cmd *cobra.Command, args []string) error {
			config.Inputs = args
			if embed != (embedFlags{}) {
				config.Embed = embed.embedder(tell)
			}
			s, notes, err := importer.Import(cmd.Context(), out, config)
			var warnings []string
			for _, note := range notes {
				if warning, isWarning := strings.CutPrefix(note, importer.Warning); isWarning {
					warnings = append(warnings, warning)
				} else {
					cmd.Println(note)
				}
			}
			defer display.Warnings(cmd.ErrOrStderr(), warnings) // last, where they are seen
			if errors.As(err, new(*importer.UndecidedError)) {
				return unfinishedError{err}
			}
			if err == nil {
				shape := s.Shape()
				cmd.Printf("Wrote %s: %s, %s, %s.\n", out,
					human.Plural(shape.Tools, "tool"), human.Plural(shape.Tasks, "task"), human.Plural(shape.Substeps, "step"))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&config.Format, "format", "", "format of the inputs: "+strings.Join(importer.Formats(), ", "))
	cmd.Flags().StringArrayVar(&config.Tools, "tools", nil,
		"a file or folder (`path`) of "+importer.Catalogues+" definitions, or the URL of a running MCP server; repeatable")
	cmd.Flags().StringToStringVar(&config.Columns, "column", nil,
		"a sheet's own heading for a column, as in text=Instruction; repeatable")
	cmd.Flags().StringArrayVar(&config.NoTool, "no-tool", nil,
		"the source's own `text` for a step that needs no tool; repeatable")
	cmd.Flags().StringArrayVar(&config.ReadOnly, "read-only", nil,
		"a `pattern` such as 'get_*' of more tools that change nothing; repeatable")
	cmd.Flags().StringVar(&config.Encoding, "encoding", "", "`name` of the encoding of files that are not UTF-8, such as windows-1252")
	embed.register(cmd, "embed-", "to suggest tools by meaning for steps that have none yet")
	cmd.Flags().StringVar(&config.Name, "name", "", "the suite's name (default: the benchmark's, or that of --out)")
	cmd.Flags().StringVar(&out, "out", "", "the suite `file` to write, .yaml or .json")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
