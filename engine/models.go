package engine

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A CachedModel is one model's share of a cache: its Key, Model and Suites, when it was last Used,
// and counts of its Readouts, their Bytes, and the Provisional ones that are not among them.
type CachedModel = store.Holding

// CachedModels lists a cache's models, the most recently used first, and counts their readouts.
func CachedModels(c *cache.Cache) ([]CachedModel, error) { return store.Holdings(c) }

// A Pruning chooses models of a cache. It takes those that meet both conditions.
type Pruning struct {
	Models    []string      // names, or the starts of revisions or keys; none is any
	OlderThan time.Duration // since a server last answered for it
}

// Prune deletes all that a cache holds for the models.
func Prune(c *cache.Cache, models []CachedModel) error {
	var keys []string
	for _, m := range models {
		keys = append(keys, m.Key)
	}
	return store.Prune(c, keys...)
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
			len(name) >= shortest && (strings.HasPrefix(m.Key, name) ||
				isHash(m.Model.Revision) && strings.HasPrefix(m.Model.Revision, name))
	}
	for _, name := range p.Models {
		if !slices.ContainsFunc(models, func(m CachedModel) bool { return is(m, name) }) {
			return nil, usage.Errorf("the cache has no model %q; `slate-infer cache ls` lists them", name)
		}
	}
	return slices.DeleteFunc(models, func(m CachedModel) bool {
		return time.Since(m.Used) < p.OlderThan ||
			len(p.Models) > 0 && !slices.ContainsFunc(p.Models, func(name string) bool { return is(m, name) })
	}), nil
}

var isHash = regexp.MustCompile(`^[0-9a-f]{40,}$`).MatchString
