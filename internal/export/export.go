// Package export writes runs in the formats of other tools.
package export

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"reflect"

	"github.com/parquet-go/parquet-go"

	"github.com/slate-infer/slate-infer/internal/human"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A table writes the rows of runs of one Kind.
type table interface {
	parquet(io.Writer, []*results.Result) error
	csv(io.Writer, []*results.Result) error
}

var tables = map[*results.Kind]table{
	results.Labels: rowsOf[row](decisionRows),
	results.Agent:  rowsOf[episodeRow](episodeRows),
}

// Parquet writes a row for each decision, or for each episode of agents' runs.
func Parquet(w io.Writer, runs []*results.Result) error { return write(w, runs, table.parquet) }

// CSV writes the columns of Parquet, with lists as JSON.
func CSV(w io.Writer, runs []*results.Result) error { return write(w, runs, table.csv) }

func write(w io.Writer, runs []*results.Result, format func(table, io.Writer, []*results.Result) error) error {
	for _, r := range runs {
		if a, b := runs[0].Summary, r.Summary; a.Mode != b.Mode {
			return usage.Errorf("%s is %s and %s is %s, whose columns differ; export them apart",
				a.Folder, a.Settings.Kind().Noun, b.Folder, b.Settings.Kind().Noun)
		}
	}
	return format(tables[runs[0].Summary.Settings.Kind()], w, runs)
}

// A rowsOf is a table, given as the rows of one task.
type rowsOf[Row any] func(*results.Summary, results.TaskRun) []Row

func (rows rowsOf[Row]) all(runs []*results.Result) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, run := range runs {
			for _, task := range run.Run {
				for _, r := range rows(run.Summary, task) {
					if !yield(r) {
						return
					}
				}
			}
		}
	}
}

func (rows rowsOf[Row]) parquet(w io.Writer, runs []*results.Result) error {
	writer := parquet.NewGenericWriter[Row](w, parquet.Compression(&parquet.Zstd), parquet.MaxRowsPerRowGroup(100_000))
	for r := range rows.all(runs) {
		if _, err := writer.Write([]Row{r}); err != nil {
			return err
		}
	}
	return writer.Close()
}

func (rows rowsOf[Row]) csv(w io.Writer, runs []*results.Result) error {
	writer := csv.NewWriter(w)
	var header []string
	for _, field := range parquet.SchemaOf(new(Row)).Fields() {
		header = append(header, field.Name())
	}
	_ = writer.Write(header) // Error reports it
	for r := range rows.all(runs) {
		var cells []string
		for _, value := range reflect.ValueOf(r).Fields() {
			cells = append(cells, cell(value))
		}
		_ = writer.Write(cells)
	}
	writer.Flush()
	return writer.Error()
}

// cell is empty for null.
func cell(value reflect.Value) string {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Invalid:
		return ""
	case reflect.String:
		return human.Cell(value.String())
	case reflect.Slice:
		text, _ := json.Marshal(value.Interface()) // a sound readout has no NaN
		return string(text)
	}
	return fmt.Sprint(value)
}
