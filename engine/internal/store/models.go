package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"os"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/results"
)

const modelScope = "models"

// A Listing says whose readouts a scope holds.
type Listing struct {
	Key    string        `json:"key"`
	Model  results.Model `json:"model"`
	Suites []string      `json:"suites"`
	Used   time.Time     `json:"used"` // when a server last answered for it
}

func (s Model) listing() (cache.Entry, error) {
	var l Listing
	known, err := s.Cache.Get(modelScope, s.Key)
	if err == nil && known != nil {
		_ = json.Unmarshal(known, &l) // it is rewritten either way
	}
	l.Key, l.Model, l.Used = s.Key, s.Model, time.Now().UTC()
	if !slices.Contains(l.Suites, s.Suite) {
		l.Suites = append(l.Suites, s.Suite)
	}
	value, err := json.Marshal(l)
	return cache.Entry{Scope: modelScope, Key: s.Key, Value: value}, err
}

// listModels returns a cache's models, the most recently used first.
func listModels(c *cache.Cache) ([]Listing, error) {
	values, err := c.All(modelScope)
	var listings []Listing
	for _, value := range values {
		var l Listing
		if json.Unmarshal(value, &l) == nil {
			listings = append(listings, l)
		}
	}
	slices.SortFunc(listings, newestFirst)
	return listings, err
}

func newestFirst(a, b Listing) int { return cmp.Or(b.Used.Compare(a.Used), cmp.Compare(a.Key, b.Key)) }

// A Holding is a model's share of a cache.
type Holding struct {
	Listing
	Readouts int   `json:"readouts"`
	Bytes    int64 `json:"bytes"`
	// Provisional readouts await a check, and are not among the Readouts.
	Provisional int `json:"provisional"`
}

// Holdings sums up a cache by model. Readouts whose Listing is lost come last,
// with only their key for a name.
func Holdings(c *cache.Cache) ([]Holding, error) {
	listings, err := listModels(c)
	if err != nil {
		return nil, err
	}
	scopes, err := c.Scopes()
	if err != nil {
		return nil, err
	}
	lost, err := unlisted(c, scopes, listings)
	holdings := []Holding{}
	for _, l := range append(listings, lost...) {
		h := Holding{Listing: l, Readouts: scopes[l.Key].Entries, Bytes: scopes[l.Key].Bytes}
		for _, path := range (Model{Cache: c, Key: l.Key}).journalFiles() {
			readouts, _ := readJournal(path)
			h.Provisional += len(readouts)
		}
		holdings = append(holdings, h)
	}
	return holdings, err
}

func unlisted(c *cache.Cache, scopes map[string]cache.Scope, listings []Listing) ([]Listing, error) {
	known := map[string]bool{}
	for _, l := range listings {
		known[l.Key], known[guardScope(l.Key)] = true, true
	}
	var lost []Listing
	for key, scope := range scopes {
		if known[key] || len(key) != len(guardScope(key)) {
			continue
		}
		values, err := c.All(key)
		if err != nil {
			return nil, err
		}
		for _, value := range values {
			if bytes.HasPrefix(value, []byte(`{"logprobs":`)) {
				lost = append(lost, Listing{key, results.Model{Name: "(unknown)"}, []string{}, scope.Written.UTC()})
			}
			break // a scope holds one kind of value
		}
	}
	slices.SortFunc(lost, newestFirst)
	return lost, nil
}

// Prune deletes all that a cache holds under the keys.
func Prune(c *cache.Cache, keys ...string) error {
	var scopes []string
	for _, key := range keys {
		scopes = append(scopes, key, guardScope(key))
	}
	if err := c.Remove(scopes...); err != nil {
		return err
	}
	var errs []error
	for _, key := range keys { // Remove has refused any that is not a plain word
		stored := Model{Cache: c, Key: key}
		for _, path := range stored.journalFiles() {
			errs = append(errs, os.RemoveAll(path))
		}
		_ = os.Remove(stored.journalDir()) // a live run may be filling it again
	}
	return errors.Join(errs...)
}

// Advisers yields the readouts of a few other models on the Model's suite, the
// most recent first. They are only advice, so what cannot be read is left out.
func Advisers(s Model, wanted Wanted) iter.Seq[exchange.Known] {
	const most = 6
	return func(yield func(exchange.Known) bool) {
		if s.Cache == nil {
			return
		}
		listings, _ := listModels(s.Cache)
		listings = slices.DeleteFunc(listings, func(l Listing) bool {
			return l.Key == s.Key || !slices.Contains(l.Suites, s.Suite) || l.Model.Readout == results.AgentReadout
		})
		for _, l := range listings[:min(most, len(listings))] {
			held, _ := Model{Cache: s.Cache, Key: l.Key}.Load(wanted)
			if !yield(held.Known) {
				return
			}
		}
	}
}
