package starter_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/slate-infer/slate-infer/internal/authoring/starter"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

func TestTheExampleAndTheSchemaAgreeWithTheLoader(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "returns.yaml")
	testkit.Check(t, starter.Write(path))
	testkit.Must(suite.Load(dir))(t) // the schema beside it does no harm
	if err := starter.Write(path); !usage.Is(err) {
		t.Errorf("writing over it gives %v", err)
	}
	schema := testkit.Must(jsonschema.NewCompiler().Compile(testkit.WriteFile(t, t.TempDir(), "schema.json",
		starter.Schema())))(t)
	example := string(testkit.Must(doc.Load(path))(t).JSON())
	for text, valid := range map[string]bool{
		example: true, string(testkit.Must(testkit.Must(shop.Load())(t).JSON())(t)): true,
		strings.Replace(example, `"needs"`, `"need"`, 1): false, strings.Replace(example, `,"tool":null`, "", 1): false,
	} {
		var value any
		testkit.Check(t, json.Unmarshal([]byte(text), &value))
		if err := schema.Validate(value); (err == nil) != valid {
			t.Errorf("%.60s: %v", text, err)
		}
	}
}
