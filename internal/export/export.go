// Package export writes runs in the formats of other tools.
package export

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/parquet-go/parquet-go"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// Parquet writes a row for each decision, or for each episode of agents' runs.
func Parquet(w io.Writer, runs []*results.Result) error {
	agents, err := ofAgents(runs)
	switch {
	case err != nil:
		return err
	case agents:
		return writeParquet(w, episodeRows(runs))
	}
	return writeParquet(w, rows(runs))
}

// CSV writes the columns of Parquet, with the options as JSON.
func CSV(w io.Writer, runs []*results.Result) error {
	agents, err := ofAgents(runs)
	switch {
	case err != nil:
		return err
	case agents:
		return writeCSV(w, episodeRows(runs))
	}
	return writeCSV(w, rows(runs))
}

func ofAgents(runs []*results.Result) (bool, error) {
	isAgent := func(r *results.Result) bool { return r.Summary.Mode == results.AgentMode }
	agent := slices.IndexFunc(runs, isAgent)
	if other := slices.IndexFunc(runs, func(r *results.Result) bool { return !isAgent(r) }); agent >= 0 && other >= 0 {
		return false, usage.Errorf("%s has episodes and %s has decisions, whose columns differ; export them apart",
			runs[agent].Summary.Folder, runs[other].Summary.Folder)
	}
	return agent >= 0, nil
}

func writeParquet[Row any](w io.Writer, rows iter.Seq[Row]) error {
	writer := parquet.NewGenericWriter[Row](w, parquet.Compression(&parquet.Zstd), parquet.MaxRowsPerRowGroup(100_000))
	for r := range rows {
		if _, err := writer.Write([]Row{r}); err != nil {
			return err
		}
	}
	return writer.Close()
}

func writeCSV[Row interface{ cells() []string }](w io.Writer, rows iter.Seq[Row]) error {
	writer := csv.NewWriter(w)
	var header []string
	for _, field := range parquet.SchemaOf(new(Row)).Fields() {
		header = append(header, field.Name())
	}
	_ = writer.Write(header) // Error reports it
	for r := range rows {
		_ = writer.Write(r.cells())
	}
	writer.Flush()
	return writer.Error()
}

func number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

func optional[T any](value *T, format func(T) string) string {
	if value == nil {
		return ""
	}
	return format(*value)
}
