package importer

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/slate-infer/slate-infer/internal/authoring/audit"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
)

func TestPublicData(t *testing.T) {
	for _, c := range []struct {
		folder, format      string
		tools, tasks, steps int
		notes               []string
	}{
		{"traject-bench", "traject", 674, 200, 1300, []string{"several: 22", "rows: 554", "first sentence"}},
		{"nestful", "nestful", 133 + 7, 300, 800, []string{"no earlier call: 6", "latest call: 4", "by its name: 11"}},
		{"bfcl-multi-turn", "bfcl", 128, 200, 1142 + 3, []string{"no call: 3"}},
		{"openapi-shopware-store", "openapi", 220, 0, 0, nil},
		{"openapi-medusa-admin", "openapi", 308, 0, 0, nil},
		{"mcp-livemcpbench", "mcp", 527, 0, 0, []string{"share a name: 30", "no description: 19"}},
	} {
		t.Run(c.folder, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "suite.yaml")
			imported, notes, err := Import(context.Background(), path, Config{Format: c.format, Inputs: []string{testkit.NeedData(t, c.folder)}})
			testkit.Check(t, err)
			wantNotes(t, notes, c.notes...)
			s := testkit.Must(suite.Load(path))(t) // which replays every reference plan
			shape := s.Shape()
			if shape.Tools != c.tools || shape.Tasks != c.tasks || shape.Substeps != c.steps || s.Digest() != imported.Digest() {
				t.Errorf("%+v, or the file is not the suite", shape)
			}
			for _, finding := range audit.Run(s, suite.DefaultOptions).Findings {
				if finding.Kind == audit.Leak {
					t.Errorf("%+v", finding)
				}
			}
		})
	}
}
