// Package store gives the cache its types: readouts, replies, canary records and models.
// It keeps provisional readouts apart from confirmed ones, and never serves a
// readout whose canaries are lost. It knows no server and no suite.
package store

import (
	"maps"
	"slices"

	"github.com/segmentio/encoding/json"
	"github.com/sourcegraph/conc/iter"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
)

// A Model is one model's part of a cache. With no Cache it is empty and keeps nothing.
type Model struct {
	Cache *cache.Cache
	Key   string // the model's cache key
	Model results.Model
	Suite string // the name under which new readouts are listed
	// Guarded is set for weights that only canaries can recognise.
	Guarded bool
}

// A Guard is a canary record, as the cache holds it.
type Guard struct {
	canary.Record
	// Strict is set when each readout made under the record names it. One that
	// names none was then made under a record that is lost.
	Strict bool   `json:"strict,omitempty"`
	ID     string `json:"-"` // its key, which is the digest of its text

	text []byte
}

type storedReadout struct {
	exchange.Answer
	Guard string `json:"guard,omitempty"` // its mark
}

// mark is the start of a Guard's ID, or "" for none.
func (g *Guard) mark() string {
	if g == nil {
		return ""
	}
	return g.ID[:min(16, len(g.ID))]
}

// guardScope holds a model's canary records. Merging caches can leave several.
func guardScope(key string) string { return digest.Of("canaries", key) }

// NewGuard returns a Guard that is not stored yet.
func NewGuard(r canary.Record) (*Guard, error) {
	text, err := json.Marshal(Guard{Record: r, Strict: true})
	return &Guard{r, true, digest.Of(string(text)), text}, err
}

// Answers are the confirmed ones to some Requests.
type Answers struct {
	Readouts map[string]exchange.Answer // by digest
	Guards   []*Guard                   // all of the same weights
	// Unguarded counts the readouts that were left out, as their canaries are lost.
	Unguarded int
}

// Known is an exchange.Known.
func (s Answers) Known(digest string) (exchange.Answer, bool) {
	answer, ok := s.Readouts[digest]
	return answer, ok
}

// Guard returns the Guard that stands for all of them, or nil.
func (s Answers) Guard() *Guard {
	if len(s.Guards) == 0 {
		return nil
	}
	return s.Guards[0]
}

// Under reports whether the Answers are of the weights that a run's Guard had. An
// empty id stands for a Guard that readouts do not name.
func (s Answers) Under(id string) bool {
	return slices.ContainsFunc(s.Guards, func(g *Guard) bool { return g.ID == id || id == "" && !g.Strict })
}

// Wanted returns the test of a stored answer to the Request with this digest, or nil if none is wanted.
type Wanted func(digest string) (sound func(exchange.Answer) bool)

// Load returns the answers that are wanted and sound.
func (s Model) Load(wanted Wanted) (Answers, error) {
	held := Answers{Readouts: map[string]exchange.Answer{}}
	if s.Cache == nil {
		return held, nil
	}
	values, err := s.Cache.All(s.Key)
	if err != nil {
		return held, err
	}
	// Read second, since a Guard is stored no later than its readouts.
	if held.Guards, err = s.guards(); err != nil {
		return held, err
	}
	digests := slices.Collect(maps.Keys(values))
	decoded := iter.Map(digests, func(digest *string) *storedReadout { return decode(values[*digest], wanted(*digest)) })
	for i, r := range decoded {
		switch {
		case r == nil:
		case s.Guarded && !slices.ContainsFunc(held.Guards, r.madeUnder):
			held.Unguarded++
		default:
			held.Readouts[digests[i]] = r.Answer
		}
	}
	return held, nil
}

func decode(value []byte, sound func(exchange.Answer) bool) *storedReadout {
	var r storedReadout
	if sound == nil || json.Unmarshal(value, &r) != nil || !sound(r.Answer) {
		return nil
	}
	return &r
}

func (r *storedReadout) madeUnder(g *Guard) bool {
	if r.Guard == "" {
		return !g.Strict
	}
	return r.Guard == g.mark()
}

// guards returns the sound records, and an error if they disagree.
func (s Model) guards() ([]*Guard, error) {
	if !s.Guarded {
		return nil, nil
	}
	values, err := s.Cache.All(guardScope(s.Key))
	if err != nil {
		return nil, err
	}
	var guards []*Guard
	for _, id := range slices.Sorted(maps.Keys(values)) {
		g := &Guard{ID: id, text: values[id]}
		if json.Unmarshal(g.text, g) == nil && g.Sound() {
			guards = append(guards, g)
		}
	}
	// A record of no readouts would let the readouts made under it pass for those of any other.
	if len(guards) > 1 {
		guards = slices.DeleteFunc(guards, func(g *Guard) bool { return g.Readouts == nil })
	}
	for _, g := range guards {
		if !guards[0].Agrees(g.Record) {
			return nil, usage.Errorf("the cache holds readouts of different weights as revision %q, as after a merge; "+
				"give each its own --revision, or drop them with: slate-infer cache prune %.12s", s.Model.Revision, s.Key)
		}
	}
	return guards, nil
}

// Confirm stores readouts that a check has passed. The model's listing and its
// Guard, if it has one, go with them every time, since a prune may have taken those.
func (s Model) Confirm(g *Guard, readouts ...Readout) error {
	if s.Cache == nil {
		return nil
	}
	listing, err := s.listing()
	if err != nil {
		return err
	}
	entries := []cache.Entry{listing}
	if g != nil {
		entries = append(entries, cache.Entry{Scope: guardScope(s.Key), Key: g.ID, Value: g.text})
	}
	for _, r := range readouts {
		entries = append(entries, cache.Entry{Scope: s.Key, Key: r.Digest, Value: r.stored(g)})
	}
	return s.Cache.PutAll(entries)
}

// Add stores one readout that needs no Guard.
func (s Model) Add(r Readout) error {
	if s.Cache == nil {
		return nil
	}
	return s.Cache.Put(s.Key, r.Digest, r.stored(nil))
}

// Retract deletes a Guard that has proved not to be of one set of weights.
func (s Model) Retract(g *Guard) error {
	if s.Cache == nil {
		return nil
	}
	return s.Cache.Discard(guardScope(s.Key), []string{g.ID})
}

// A Readout is an answer on its way to the cache.
type Readout struct {
	exchange.Answer
	Digest string // of its Request
	// Began and Ended order its request among the others of its Journal.
	Began, Ended int64

	text []byte
}

// NewReadout encodes a readout, once for its Journal and for the cache.
func NewReadout(digest string, r exchange.Answer, began, ended int64) (Readout, error) {
	text, err := json.Marshal(r)
	return Readout{r, digest, began, ended, text}, err
}

// stored is the text of a storedReadout.
func (r Readout) stored(g *Guard) []byte {
	if g == nil {
		return r.text
	}
	return slices.Concat(r.text[:len(r.text)-1], []byte(`,"guard":"`+g.mark()+`"}`))
}
