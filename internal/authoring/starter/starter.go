// Package starter has what a person needs to begin a suite by hand: an example,
// and a JSON Schema for their editor.
package starter

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/usage"
)

var (
	//go:embed example.yaml
	example string
	//go:embed schema.json
	schema string
)

// schemaFile is hidden, so that a folder of suite files does not load it as one.
const schemaFile = ".slate-suite.schema.json"

// Schema returns the JSON Schema of a suite file.
func Schema() string { return schema }

// Write writes the example to a new YAML file, and the schema beside it.
func Write(path string) error {
	if ext := filepath.Ext(path); ext != ".yaml" && ext != ".yml" {
		return usage.Errorf("the example is YAML; name a file that ends in .yaml")
	}
	if _, err := os.Lstat(path); err == nil {
		return usage.Errorf("%s already exists; name another file", path)
	}
	return errors.Join(atomicfile.Write(filepath.Join(filepath.Dir(path), schemaFile), []byte(schema)),
		atomicfile.Write(path, []byte("# yaml-language-server: $schema=./"+schemaFile+"\n"+example)))
}
