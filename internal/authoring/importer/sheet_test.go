package importer

import (
	"archive/zip"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
)

var returnsAPI = filepath.Join(testkit.Root(), "examples", "returns", "openapi.yaml")

const cleanSheet = `task,query,step,text,tool,needs
a,Refund the café,1.1,Find it,get_order,
a,Refund the café,1.9,Think,no tool,
a,Refund the café,1.10,Pay,refund_order,1.9
b,Cancel,1,Stop it,cancel_order,
`

func importSheet(t testing.TB, text string) (*suite.Suite, []string, error) {
	t.Helper()
	return build(context.Background(), Config{Tools: []string{returnsAPI}, Inputs: []string{testkit.WriteFile(t, t.TempDir(), "p.csv", text)}})
}

func workbook(t *testing.T) string {
	book := excelize.NewFile()
	for i, row := range [][]any{
		{"Our procedures"}, {"Task", "Query", "Step", "Text", "Tool", "Needs"},
		{"a", "Refund the café", 1.1, "Find it", "get_order"}, {nil, nil, 1.9, "Think"},
		{nil, nil, 1.10, "Pay", "refund_order", 1.9},
		{}, {"b", "Cancel", 1, "Stop it", "cancel_order"},
	} {
		testkit.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("B", i+2), &row))
	}
	return testkit.Must(book.WriteToBuffer())(t).String()
}

func TestSavedFormsGiveOneSuite(t *testing.T) {
	clean, _, err := importSheet(t, cleanSheet)
	testkit.Check(t, err)
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanSheet) }
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + with("\n", "\r\n"),
		"UTF-16 tabs": testkit.Must(unicode.UTF16(unicode.LittleEndian,
			unicode.UseBOM).NewEncoder().String(with(",", "\t")))(t),
		"decimal commas": "sep=;\n" + with(",", ";", "1.", "1,"),
		"title and gaps": "Our procedures, v2\n\n" + with("\n", "\n,,,,,\n"),
		"stray spaces":   with(",", " , ", "Find it", `"Find it"`, "task", "TASK", "tool,n", "Tool , N"),
		"first row only": with("a,Refund the café,1.9", ",,1.9", "a,Refund the café,1.10", ",,1.10"),
		"routes":         with("refund_order", "post /orders/{order_id}/refund/", "get_order", "GET /orders/:id", "no tool", ""),
		"other order": "needs,tool,text,step,query,task\n,get_order,Find it,1.1,Refund the " +
			"café,a\n,–,Think,1.9\n1.9,refund_order,Pay,1.10\n,cancel_order,Stop it,1,Cancel,b",
		"a workbook": workbook(t),
	} {
		if s, _, err := importSheet(t, text); err != nil || s.Digest() != clean.Digest() {
			t.Errorf("%s gives another suite, or %v", name, err)
		}
	}
}

func TestACodePageIsNeverGuessed(t *testing.T) {
	for name, query := range map[string]string{"windows-1251": "Вернуть деньги", "windows-1252": "Größe", "shift_jis": "返金する"} {
		saved := testkit.Must(htmlindex.Get(name))(t).NewEncoder()
		text := testkit.Must(saved.String(strings.ReplaceAll(cleanSheet, "Refund the café", query)))(t)
		cfg := Config{Tools: []string{returnsAPI}, Inputs: []string{testkit.WriteFile(t, t.TempDir(), "p.csv", text)}}
		if _, _, err := build(context.Background(), cfg); !usage.Is(err) || !strings.Contains(err.Error(), "p.csv:2") ||
			!strings.Contains(err.Error(), "as UTF-8") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%s: got %v", name, err)
		}
		cfg.Encoding = name
		if s, _, err := build(context.Background(), cfg); err != nil || s.Tasks[0].Query != query {
			t.Errorf("%s: got %+v, %v", name, s, err)
		}
	}
}

func TestAWorkbookPastTheLimitsIsNotRead(t *testing.T) {
	for want, fill := range map[string]func(*zip.Writer){
		"unpacks to over 256 MiB": func(w *zip.Writer) {
			testkit.Must(w.CreateRaw(&zip.FileHeader{Name: "xl/big.xml", UncompressedSize64: 257 << 20}))(t)
		},
		"over 1,000,000 cells": func(w *zip.Writer) {
			fmt.Fprint(testkit.Must(w.Create("xl/wide.xml"))(t), strings.Repeat("<row><c s='1'\nr = 'XFD1'/></row>", 62))
		},
		"spans over": func(w *zip.Writer) {
			fmt.Fprint(testkit.Must(w.Create("xl/merged.xml"))(t), `<x:mergeCell ref='A1:XFD1048576'/>`)
		},
	} {
		var file strings.Builder
		w := zip.NewWriter(&file)
		fill(w)
		testkit.Check(t, w.Close())
		if _, _, err := importSheet(t, file.String()); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFaultsNameTheirCells(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{"get_order", "get_ordr", `cell E2: unknown tool "get_ordr"; did you mean "get_order"?`},
		{"Find it", `"Find it`, "cell D2: its opening quote"},
		{"Pay,", "Pay, now,", "cell G4: this cell is under no heading"},
		{"b,Cancel", ",Cancel", "cell B5: the task has another query in cell B2"},
		{"1.9,Think", "1.1,Think", "cell C3: step 1.1 is already in cell C2"},
		{"order,1.9", "order,7", `cell F4: "7" is not an earlier step`},
		{"1.10,Pay,refund_order,1.9", "1.1,Pay,refund_order,\n,,2,Tell,email_buyer,1.1",
			"cell F5: this could be step 1.1 or 1.10"},
		{"needs", "need", `cell F1: unknown column "need"; did you mean "needs"?`},
		{"text", "words", "no column text"},
		{"Find it,get_order,\na,Refund the café,1.9,Think", "\"Find it,get_order,\na,Refund the café,1.9,Think of " +
			"the 55\"", "cell D2: this cell seems to hold whole rows"},
		{"Stop it,cancel_order,", "Stop it,cancel_order,\n,,2,Head,,1\n,,2.1,Pay,refund_order", "cell F6: step 2 is a heading"},
		{"needs", "args", "cell F4: this is not JSON"},
	} {
		_, _, err := importSheet(t, strings.Replace(cleanSheet, c.old, c.replacement, 1))
		if !usage.Is(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestWhatOnlyAWorkbookShows(t *testing.T) {
	build := func(change func(*excelize.File) error) (*suite.Suite, []string, error) {
		book := excelize.NewFile()
		for i, row := range [][]any{
			{"task", "query", "step", "text", "tool", "needs"}, {"a", "q", "1.1", "One", "get_order"},
			{nil, nil, "1.10", "Two", "refund_order", "1.1"}, {nil, nil, "2", "Three", "email_buyer"},
		} {
			testkit.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
		}
		testkit.Check(t, change(book))
		return importSheet(t, testkit.Must(book.WriteToBuffer())(t).String())
	}
	if s, _, err := build(func(b *excelize.File) error { return b.MergeCell("Sheet1", "F3", "F4") }); err != nil ||
		len(s.Tasks[0].Plan[2].Needs) != 1 {
		t.Errorf("a merged cell gives %+v, %v", s, err)
	}
	for want, change := range map[string]func(*excelize.File) error{
		"cell F4: this could be step 1.1 or 1.10": func(b *excelize.File) error { return b.SetCellValue("Sheet1", "F4", 1.10) },
		"cell F4: its formula has no saved value": func(b *excelize.File) error { return b.SetCellFormula("Sheet1", "F4", "C2") },
	} {
		if _, _, err := build(change); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOwnHeadingsChainsAndNesting(t *testing.T) {
	path := testkit.WriteFile(t, t.TempDir(), "p.tsv", "Case\tquery\tstep\ttext\ttool\toutput\tOwner\n"+
		"a\tq\t1\tLook\n\t\t1.1\t\"Urgent\" first\tget_order\t{\"id\": 7}\n\t\t2\tPay\trefund_order\n")
	s, notes, err := build(context.Background(), Config{Tools: []string{returnsAPI}, Inputs: []string{path},
		Columns: map[string]string{"task": "case"}})
	testkit.Check(t, err)
	plan := s.Tasks[0].Plan
	if first := plan[0].Steps[0]; first.Text != `"Urgent" first` || string(first.Output) != `{"id":7}` ||
		plan[1].Needs[0] != "1.1" {
		t.Errorf("%+v", plan)
	}
	wantNotes(t, notes, "(Owner)", "need the one before")
}

func wantNotes(t *testing.T, notes []string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if all := strings.Join(notes, "\n"); !strings.Contains(all, want) {
			t.Errorf("the notes lack %q:\n%s", want, all)
		}
	}
}
