// Package export writes runs in the formats of other tools.
package export

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"reflect"

	"github.com/slate-infer/slate-infer/internal/human"

	"github.com/parquet-go/parquet-go"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A writer writes the rows of runs of one Kind.
type writer func(io.Writer, []*results.Result) error

type formats struct{ parquet, csv writer }

var tables = map[*results.Kind]formats{results.Labels: formatsOf(rows), results.Agent: formatsOf(episodeRows)}

func formatsOf[Row any](rows func([]*results.Result) iter.Seq[Row]) formats {
	return formats{
		func(w io.Writer, runs []*results.Result) error { return writeParquet(w, rows(runs)) },
		func(w io.Writer, runs []*results.Result) error { return writeCSV(w, rows(runs)) },
	}
}

// Parquet writes a row for each decision, or for each episode of agents' runs.
func Parquet(w io.Writer, runs []*results.Result) error {
	return ofOneKind(w, runs, tables[runs[0].Summary.Settings.Kind()].parquet)
}

// CSV writes the columns of Parquet, with lists as JSON.
func CSV(w io.Writer, runs []*results.Result) error {
	return ofOneKind(w, runs, tables[runs[0].Summary.Settings.Kind()].csv)
}

func ofOneKind(w io.Writer, runs []*results.Result, write writer) error {
	for _, r := range runs {
		if a, b := runs[0].Summary, r.Summary; a.Mode != b.Mode {
			return usage.Errorf("%s is %s and %s is %s, whose columns differ; export them apart",
				a.Folder, a.Settings.Kind().Noun, b.Folder, b.Settings.Kind().Noun)
		}
	}
	return write(w, runs)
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

func writeCSV[Row any](w io.Writer, rows iter.Seq[Row]) error {
	writer := csv.NewWriter(w)
	var header []string
	for _, field := range parquet.SchemaOf(new(Row)).Fields() {
		header = append(header, field.Name())
	}
	_ = writer.Write(header) // Error reports it
	for r := range rows {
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
