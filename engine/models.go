package engine

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

const modelScope = "models"

// A CachedModel is one model's share of a cache.
type CachedModel struct {
	Key    string        `json:"key"`
	Model  results.Model `json:"model"`
	Suites []string      `json:"suites"`
	Used   time.Time     `json:"used"` // when a server last answered for it

	Readouts int   `json:"readouts"`
	Bytes    int64 `json:"bytes"`
}

// register notes whose readouts the job's scope holds.
func (j *job) register() error {
	if j.store == nil {
		return nil
	}
	var m CachedModel
	if known, err := j.store.Get(modelScope, j.manifest.CacheKey); err == nil && known != nil {
		_ = json.Unmarshal(known, &m) // it is rewritten either way
	}
	m.Key, m.Model, m.Used = j.manifest.CacheKey, j.manifest.Model, time.Now().UTC()
	if !slices.Contains(m.Suites, j.Suite.Name) {
		m.Suites = append(m.Suites, j.Suite.Name)
	}
	value, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return j.store.Put(modelScope, m.Key, value)
}

// registered lists a cache's models, the most recently used first.
func registered(c *cache.Cache) ([]CachedModel, error) {
	values, err := c.All(modelScope)
	models := []CachedModel{}
	for _, value := range values {
		var m CachedModel
		if json.Unmarshal(value, &m) == nil {
			models = append(models, m)
		}
	}
	slices.SortFunc(models, func(a, b CachedModel) int { return cmp.Or(b.Used.Compare(a.Used), cmp.Compare(a.Key, b.Key)) })
	return models, err
}

// CachedModels lists a cache's models and counts their readouts.
func CachedModels(c *cache.Cache) ([]CachedModel, error) {
	models, err := registered(c)
	if err != nil {
		return nil, err
	}
	scopes, err := c.Scopes()
	for i, m := range models {
		models[i].Readouts, models[i].Bytes = scopes[m.Key].Entries, scopes[m.Key].Bytes
	}
	return models, err
}

// A Pruning chooses models of a cache. It takes those that meet both conditions.
type Pruning struct {
	Models    []string      // names, or the starts of revisions or keys; none is any
	OlderThan time.Duration // since a server last answered for it
}

// Prune deletes all that a cache holds for the models.
func Prune(c *cache.Cache, models []CachedModel) error {
	var scopes []string
	for _, m := range models {
		scopes = append(scopes, m.Key, canaryScope(m.Key))
	}
	return c.Remove(scopes...)
}

// Choose returns the cache's models that p takes.
func (p Pruning) Choose(c *cache.Cache) ([]CachedModel, error) {
	models, err := CachedModels(c)
	if err != nil {
		return nil, err
	}
	is := func(m CachedModel, name string) bool {
		const shortest = 8 // so that a name is not taken for the start of a hash
		return name == m.Model.Name || name != "" && (name == m.Model.Label || name == m.Model.Revision) ||
			len(name) >= shortest && (strings.HasPrefix(m.Key, name) || isHash(m.Model.Revision) && strings.HasPrefix(m.Model.Revision, name))
	}
	for _, name := range p.Models {
		if !slices.ContainsFunc(models, func(m CachedModel) bool { return is(m, name) }) {
			return nil, usage.Errorf("the cache has no model %q; `slate-infer cache ls` lists them", name)
		}
	}
	return slices.DeleteFunc(models, func(m CachedModel) bool {
		return time.Since(m.Used) < p.OlderThan || len(p.Models) > 0 && !slices.ContainsFunc(p.Models, func(name string) bool { return is(m, name) })
	}), nil
}

var isHash = regexp.MustCompile(`^[0-9a-f]{40,}$`).MatchString
