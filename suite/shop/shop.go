// Package shop has the built-in suites: a large retailer's APIs and procedures,
// in the published shape of SLATE v1. Their scores are not SLATE v1 scores.
package shop

import (
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/internal/shoptrain"
)

// What users call the suites.
const (
	Name      = "shop"       // the default, and the one to score on
	TrainName = "shop-train" // other tasks on the same tools, to train on
	AllName   = "shop-500"   // the tasks of both
)

// Names lists the built-in suites, the default first.
func Names() []string { return []string{Name, TrainName, AllName} }

// trainVersion is that of the suites which hold shop-train's tasks.
const trainVersion = "1"

var (
	//go:embed tools
	tools embed.FS
	//go:embed suite.yaml tasks
	tasks embed.FS
)

// Load returns a fresh copy of shop.
func Load() (*suite.Suite, error) { return suite.LoadFS(tools, Name, tasks) }

// LoadNamed loads what a user calls a suite: one of Names, or any other by its path.
func LoadNamed(name string) (*suite.Suite, error) {
	switch name {
	case Name:
		return Load()
	case TrainName:
		return withTrain(name)
	case AllName:
		return withTrain(name, tasks)
	}
	s, err := suite.Load(name)
	if hint := usage.Suggest(filepath.Base(name), Names(), ""); hint != "" && errors.Is(err, fs.ErrNotExist) {
		return nil, usage.Errorf("%s is no file and no built-in suite; %s", name, hint)
	}
	return s, err
}

// withTrain loads shop's tools, any other tasks, and then shop-train's.
func withTrain(name string, others ...fs.FS) (*suite.Suite, error) {
	s, err := suite.LoadFS(tools, name, append(others, shoptrain.Tasks)...)
	if err != nil {
		return nil, err
	}
	s.Name, s.Version = name, trainVersion
	for i := len(s.Tasks) - shoptrain.Count; i < len(s.Tasks); i++ {
		s.Tasks[i].Context = strings.TrimSpace(s.Tasks[i].Context + " " + shoptrain.Context)
	}
	return s, nil
}
