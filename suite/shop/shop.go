// Package shop is the built-in suite: a large retailer's APIs and procedures,
// in the published shape of SLATE v1. Its scores are not SLATE v1 scores.
package shop

import (
	"embed"

	"github.com/slate-infer/slate-infer/suite"
)

// Name is what users call the suite.
const Name = "shop"

//go:embed suite.yaml tools tasks
var files embed.FS

// Load returns a fresh copy of the suite.
func Load() (*suite.Suite, error) { return suite.LoadFS(files, Name) }

// LoadNamed loads what a user calls a suite: this one by its Name, and any
// other by its path.
func LoadNamed(name string) (*suite.Suite, error) {
	if name == Name {
		return Load()
	}
	return suite.Load(name)
}
