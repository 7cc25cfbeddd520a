// Package simulation drives the real engine and cache through random faults on
// a fake clock, and holds every confirmed readout to the weights that it names.
package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

var (
	seeds     = flag.Int("seeds", 200, "how many worlds to simulate")
	firstSeed = flag.Int("first-seed", 0, "the seed of the first")
)

// A tally counts what happened over all seeds, to show that the faults bite.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(what string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[what]++
}

func TestEveryConfirmedReadoutIsOfItsWeights(t *testing.T) {
	happened, canaries := &tally{counts: map[string]int{}}, canaryIDs(t)
	t.Run("seed", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) { newScene(t, uint64(seed), canaries, happened).play() })
			})
		}
	})
	t.Log(happened.counts)
	for _, what := range []string{"complete", "incomplete", "cancelled", "changed", "refused", "provisional",
		"taken back", "unguarded"} {
		if *seeds >= 200 && happened.counts[what] == 0 {
			t.Errorf("no run was %s", what)
		}
	}
}

// canaryIDs maps the canary record of each checkpoint to it, by a clean run on each.
func canaryIDs(t *testing.T) map[string]int {
	ids := map[string]int{}
	synctest.Test(t, func(t *testing.T) {
		for weights := range weightSets {
			cfg := engine.Config{Suite: testkit.Suite(5, 1, 1)}
			result := testkit.Must(engine.Run(t.Context(), cfg, sourceOf(cleanWorld(claimed, weights).connect())))(t)
			ids[result.Manifest.Canaries] = weights
		}
	})
	return ids
}

func cleanWorld(k kind, weights int) *world {
	return &world{kind: k, rng: rand.New(rand.NewPCG(0, 0)),
		servers: []*server{{lanes: 2, weights: []int{weights}, turns: map[string]int{}}}}
}

func sourceOf(links []*link) (replicas backends.Replicas) {
	for _, l := range links {
		if l.kind == launched {
			replicas = append(replicas, fileLink{l})
		} else {
			replicas = append(replicas, l)
		}
	}
	return replicas
}

// A scene is one seed's world, and the users and faults that act on it.
type scene struct {
	*testing.T
	*world
	seed     uint64
	base     engine.Config
	canaries map[string]int
	happened *tally
}

func newScene(t *testing.T, seed uint64, canaries map[string]int, happened *tally) *scene {
	rng := rand.New(rand.NewPCG(seed, 0))
	kinds := []kind{claimed, claimed, claimed, claimed, unpinned, reported, reported, launched}
	w := &world{kind: kinds[rng.IntN(len(kinds))], laneCache: rng.IntN(2) == 0, glitches: 0.1 * float64(rng.IntN(2)), rng: rng}
	for range 1 + rng.IntN(3) {
		w.servers = append(w.servers, &server{lanes: 1 + rng.IntN(3), weights: []int{0}, turns: map[string]int{}})
	}
	if w.kind != launched && rng.IntN(10) == 0 {
		w.servers[0].load(0, 1)
	}
	s := &scene{T: t, world: w, seed: seed, canaries: canaries, happened: happened}
	s.base = engine.Config{Suite: testkit.Suite(5, 2+rng.IntN(5), 3), Timeout: 30 * time.Second}
	open, dir := []func(string) (*cache.Cache, error){cache.Open, cache.Open, cache.OpenShard}[rng.IntN(3)], t.TempDir()
	s.base.Cache = testkit.Must(open(filepath.Join(dir, "cache")))(t)
	t.Cleanup(func() { testkit.Check(t, s.base.Cache.Close()) })
	if w.kind == unpinned || rng.IntN(4) == 0 {
		s.base.Out = filepath.Join(dir, "run")
	}
	return s
}

func (s *scene) play() {
	rng := rand.New(rand.NewPCG(s.seed, 1))
	var actors conc.WaitGroup
	for user := range 1 + rng.IntN(2) {
		actors.Go(func() { s.use(rand.New(rand.NewPCG(s.seed, uint64(2+user)))) })
	}
	for range 2 + rng.IntN(8) {
		time.Sleep(time.Duration(rng.Int64N(int64(50 * time.Second))))
		s.disturb(rng)
	}
	actors.Wait()
	s.audit()
	if s.faults != nil {
		s.Errorf("the engine sent %q", s.faults)
	}
}

// disturb does one thing that a trainer, an operator or a disk might.
func (s *scene) disturb(rng *rand.Rand) {
	target, weights := s.servers[rng.IntN(len(s.servers))], rng.IntN(weightSets)
	switch event := rng.IntN(12); {
	case event == 0:
		testkit.Check(s, engine.Prune(s.base.Cache, testkit.Must(engine.CachedModels(s.base.Cache))(s)))
	case event == 1:
		s.loseCanaries()
	case event == 2: // every server gets a new checkpoint
		s.do(func() {
			for _, each := range s.servers {
				each.load(weights)
			}
		})
	case event == 3 && s.kind != launched:
		s.do(func() { target.load(target.weights[0], (target.weights[0]+1)%weightSets) })
	case event <= 5:
		s.do(func() { target.load(weights) })
	case event <= 8: // perhaps swapped, then stopped, and then started on the first weights or on others
		if event > 6 {
			s.do(func() { target.load(weights) })
			time.Sleep(time.Duration(rng.Int64N(int64(25 * time.Second))))
		}
		s.do(func() { target.down = true })
		time.Sleep(time.Duration(rng.Int64N(int64(60 * time.Second))))
		s.do(func() {
			target.down, target.starts = false, target.starts+1
			target.load(rng.IntN(4) / 3)
		})
	default:
		flag := []*bool{&target.hung, &target.noCheck, &target.noCheck}[event-9]
		s.do(func() { *flag = true })
		time.AfterFunc(time.Duration(rng.Int64N(int64(90*time.Second))), func() { s.do(func() { *flag = false }) })
	}
}

// loseCanaries stands for a flipped bit, which makes a record count as absent.
func (s *scene) loseCanaries() {
	for _, m := range testkit.Must(engine.CachedModels(s.base.Cache))(s) {
		scope := digest.Of("canaries", m.Key)
		for id := range testkit.Must(s.base.Cache.All(scope))(s) {
			testkit.Check(s, s.base.Cache.Discard(scope, []string{id}))
		}
	}
}

// use runs the model a few times, and now and then interrupts or kills the run.
func (s *scene) use(rng *rand.Rand) {
	for range 2 + rng.IntN(2) {
		time.Sleep(time.Duration(rng.Int64N(int64(30 * time.Second))))
		cfg, links := s.base, s.connect()
		cfg.Concurrency, cfg.Settings = rng.IntN(6),
			results.Settings{Limit: rng.IntN(2) * rng.IntN(4), SuccessOnly: rng.IntN(6) == 0}
		cfg.Progress = s.listen
		ctx, cancel := context.WithCancel(s.Context())
		fate := rng.IntN(4)
		ending := time.AfterFunc(time.Duration(rng.Int64N(int64(90*time.Second))), func() {
			for _, l := range links {
				s.do(func() { l.killed = fate == 0 })
			}
			if fate <= 1 {
				cancel()
			}
		})
		result, err := engine.Run(ctx, cfg, sourceOf(links))
		ending.Stop()
		cancel()
		s.count(result, err)
		s.judge(result)
		s.judgeCache()
	}
}

func (s *scene) listen(p engine.Progress) {
	for text, what := range map[string]string{"may be of other weights": "taken back", "canaries are lost": "unguarded"} {
		if strings.Contains(p.Note, text) {
			s.happened.add(what)
		}
	}
}

func (s *scene) count(result *results.Result, err error) {
	what := "failed"
	switch {
	case err == nil:
		what = "complete"
	case errors.Is(err, context.Canceled):
		what = "cancelled"
	case errors.Is(err, engine.ErrWeightsChanged):
		what = "changed"
	case errors.As(err, new(*engine.IncompleteError)):
		what = "incomplete"
	case errors.Is(err, engine.ErrInput):
		what = "refused"
	}
	s.happened.add(what)
	if result != nil && result.Summary.Work.Provisional > 0 {
		s.happened.add("provisional")
	}
	if (err == nil) != (result != nil && result.Summary.Complete) {
		s.Errorf("the error %v does not go with its result", err)
	}
}

// named returns the weights that a revision, or the start of a canary record's id, stands for.
func (s *scene) named(revision, canaries string) (weights int, ok bool) {
	if s.kind == reported || s.kind == launched {
		_, err := fmt.Sscanf(revision, "weights%d", &weights)
		return weights, err == nil
	}
	for id, weights := range s.canaries {
		if canaries != "" && strings.HasPrefix(id, canaries) {
			return weights, true
		}
	}
	return 0, false
}

// hold is the invariant for one readout.
func (s *scene) hold(where, digest string, logprobs []*float64, revision, canaries string) {
	named, ok := s.named(revision, canaries)
	if !ok {
		s.Errorf("%s has a readout under canaries that are of no one checkpoint. The servers' replies:\n%s", where, s.history())
		return
	}
	for weights := range weightSets {
		switch {
		case !reflect.DeepEqual(logprobs, readoutOf(weights, digest, len(logprobs)).Logprobs):
		case weights == named:
			return
		case s.unseen(digest, weights, named):
			s.happened.add("readouts of a swap that was undone between two checks")
			return
		}
	}
	s.Errorf("%s has a readout of %.6s that weights %d do not give. The servers' replies:\n%s", where, digest, named, s.history())
}

// judge holds each decision to the truth, and so the score, which is made of nothing else.
func (s *scene) judge(result *results.Result) {
	if result == nil {
		return
	}
	for _, d := range result.Run.Each {
		if d.Status != results.Skipped && !s.Failed() {
			s.hold("a run", d.Question, d.Logprobs, result.Manifest.Model.Revision, result.Manifest.Canaries)
		}
		if d.Status == results.Skipped && result.Summary.Complete && !result.Manifest.Settings.SuccessOnly {
			s.Errorf("a complete run lacks task %s, step %s", d.Task, d.Step)
		}
	}
}

func (s *scene) judgeCache() {
	for _, m := range testkit.Must(engine.CachedModels(s.base.Cache))(s) {
		for digest, value := range testkit.Must(s.base.Cache.All(m.Key))(s) {
			var stored struct {
				Logprobs []*float64
				Guard    string
			}
			testkit.Check(s, json.Unmarshal(value, &stored))
			// One that a launched server gave after a prune may not be listed yet.
			if !s.Failed() && m.Model.Name == "m" {
				s.hold("the cache", digest, stored.Logprobs, m.Model.Revision, stored.Guard)
			}
		}
	}
}

// audit rescores what is left, and then runs on a sound server of each checkpoint.
// That may be refused as other weights, but nothing may keep all of them out.
func (s *scene) audit() {
	if s.base.Out != "" {
		result, err := engine.Rescore(s.Context(), s.base.Out, engine.RescoreConfig{CacheDir: s.base.Cache.Dir()})
		if result == nil && !strings.Contains(err.Error(), "not a run folder") &&
			!strings.Contains(err.Error(), "different weights") {
			s.Errorf("the run folder does not open: %v", err)
		}
		s.judge(result)
	}
	var refusals []error
	for i := range weightSets {
		cfg := s.base
		if s.kind != unpinned {
			cfg.Out = ""
		}
		result, err := engine.Run(s.Context(), cfg, sourceOf(cleanWorld(s.kind, (int(s.seed)+i)%weightSets).connect()))
		s.judge(result)
		if err == nil {
			s.judgeCache()
			return
		}
		refusals = append(refusals, err)
	}
	// Two first runs at once can each store their own weights, and the error then says what to do.
	if err := errors.Join(refusals...); !strings.Contains(err.Error(), "cache prune") || !errors.Is(err, engine.ErrInput) {
		s.Errorf("no checkpoint can be run: %v", err)
	}
	s.happened.add("caches that need a prune")
}
