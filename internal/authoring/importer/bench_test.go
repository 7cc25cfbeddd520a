package importer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

// BenchmarkLargeImport imports 10,000 tools of 9 parameters and 1,000 tasks, and validates the file.
func BenchmarkLargeImport(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	words := func(n int) (text string) {
		for range n {
			text += fmt.Sprintf(" word%d", rng.IntN(3000))
		}
		return text
	}
	var api, sheet strings.Builder
	api.WriteString("openapi: 3.0.3\npaths:\n")
	for i := range 10000 {
		fmt.Fprintf(&api, `  /things%d/{id}:
    post:
      description: Do%s. Then%s.
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Body%[1]d"}}}}
      responses: {"200": {description: Done}}
`, i, words(12), words(20))
	}
	api.WriteString("components:\n  schemas:\n")
	for i := range 10000 {
		fmt.Fprintf(&api, "    Body%d:\n      properties:\n", i)
		for field := range 8 {
			fmt.Fprintf(&api, "        field%d: {type: string, description: A%s.}\n", field, words(4))
		}
	}
	sheet.WriteString("task,query,step,text,tool\n")
	for i := range 11000 {
		fmt.Fprintf(&sheet, "task%d,Query %[1]d,%d,%s,POST /things%d/{id}\n", i/11, i%11, words(10), rng.IntN(10000))
	}
	dir := b.TempDir()
	config := Config{Tools: []string{testkit.WriteFile(b, dir, "api.yaml", api.String())},
		Inputs: []string{testkit.WriteFile(b, dir, "p.csv", sheet.String())}}
	for b.Loop() {
		out := filepath.Join(b.TempDir(), "suite.yaml")
		_, _, err := Import(context.Background(), out, config)
		testkit.Check(b, err)
		testkit.Must(suite.Load(out))(b)
	}
	var usage syscall.Rusage
	testkit.Check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MB") // on Linux
}
