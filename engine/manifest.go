package engine

import (
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/internal/version"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// describe returns the manifest of a run on a model.
func describe(cfg Config, id backends.Identity) results.Manifest {
	m := results.Manifest{
		Format: results.Format, Program: "slate-infer " + version.String(),
		Created: time.Now().UTC().Format(time.RFC3339), Command: cfg.Command,
		Model: results.Model{
			Name: id.Name, Revision: id.Revision, Backend: id.Backend, Readout: id.Readout, Device: id.Device,
			Server: id.Server, Origin: id.Origin, Label: cfg.Label, Backbone: cfg.Backbone, Step: cfg.Step,
			DType: id.Settings["dtype"], Edited: cfg.Settings.Edits != nil,
			Selector: strings.Trim(cfg.Settings.Selector+"+"+id.Settings[backends.SelectorSetting], "+"),
		},
		Suite: suiteInfo(cfg.Suite), Settings: cfg.Settings,
		CacheKey: id.Key(), Profile: id.Profile, ServerSettings: id.Settings, ServerArgs: id.ServerArgs, Swapped: id.Swapped,
	}
	if id.Profile != nil {
		m.Model.Profile = id.Profile.Name
	}
	if id.Revision == "" {
		m.CacheKey = digest.Of(id.Key(), id.Name)
	}
	kindOf(cfg.Settings).mark(&m)
	return m
}

// checkReadout refuses a selector for a model that gives it nothing to go by.
func checkReadout(m results.Model) error {
	if m.Selector != "" && m.Generated() {
		return usage.Errorf("the selector %s needs probabilities, and the generate readout gives none; "+
			"drop --selector, or use a server that has log-probabilities", m.Selector)
	}
	return nil
}

func suiteInfo(s *suite.Suite) results.SuiteInfo {
	return results.SuiteInfo{Name: s.Name, Version: s.Version, Digest: s.Digest(), Tasks: len(s.Tasks)}
}

// storeIn returns the part of a cache that belongs to a run's model.
func storeIn(c *cache.Cache, m results.Manifest) store.Model {
	return store.Model{
		Cache: c, Key: m.CacheKey, Model: m.Model, Suite: m.Suite.Name,
		Guarded: answerer.Guarded(m.Model.Revision, m.ServerSettings),
	}
}

// sharedStore is storeIn for the user's cache, in which an unpinned model has no part.
func sharedStore(c *cache.Cache, m results.Manifest) store.Model {
	if m.Model.Revision == "" {
		c = nil
	}
	return storeIn(c, m)
}

func modelCaveats(m results.Manifest) []string {
	if m.Model.Revision != "" || m.Model.Backend == results.ProgramBackend {
		return nil
	}
	return []string{"The server cannot prove which weights it holds, so this run shares nothing with the cache. " +
		"Pin it with --revision, such as the checkpoint's SHA-256 or commit."}
}
