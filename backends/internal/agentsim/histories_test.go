package agentsim

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/results"
)

var (
	seeds     = flag.Int("seeds", 60, "how many histories to simulate")
	firstSeed = flag.Int("first-seed", 0, "the seed of the first")
)

func TestNoFaultBecomesAScore(t *testing.T) {
	var mu sync.Mutex
	endings := map[string]int{}
	t.Run("seed", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			simulate(t, fmt.Sprint(seed), func(t *testing.T) {
				ending := history(t, rand.New(rand.NewPCG(uint64(seed), 0)))
				mu.Lock()
				defer mu.Unlock()
				endings[ending]++
			})
		}
	})
	if t.Log(endings); *seeds >= 60 && len(endings) < 3 {
		t.Error("the faults do not bite")
	}
}

// history has a user run a model amid faults, and again once they are gone. It returns how the first run ended.
func history(t *testing.T, rng *rand.Rand) (ending string) {
	tasks := 1 + rng.IntN(4)
	s := newScene(t, tasks)
	for _, habit := range habits {
		s.set(rng.IntN(5) == 0, habit)
	}
	s.config.Concurrency, s.config.Settings.Agent.Thinking = 1+rng.IntN(3), rng.IntN(4) == 0
	if rng.IntN(4) == 0 {
		s.spec.Revision = ""
	}
	parses := s.plot(rng, tasks*turnsATask)
	result, err := s.run()
	switch {
	case err != nil && (result == nil || result.Summary.TaskSuccess == nil):
		ending = "no score"
	case err == nil && result.Summary.CleanSuccess.Value == 1:
		ending = "100%"
	case err == nil && !parses && onlyUnreadCalls(result):
		ending = "failed by a parse error"
	default:
		t.Fatalf("with %v: %+v, %v", s.traits, result.Summary.Agent, err)
	}
	s.mend()
	s.wantFullScore()
	s.wantNoKeyOnDisk()
	return ending
}

// plot lays out some faults, and reports whether the server will parse every call.
func (s *scene) plot(rng *rand.Rand, turns int) (parses bool) {
	parses = true
	for range 1 + rng.IntN(3) {
		turn, lasts := 1+rng.IntN(turns), time.Duration(rng.IntN(3))*time.Duration(rng.Int64N(int64(15*time.Second)))
		faults := []trait{parseErrors, repeatLimit, fallsBack, dropsResults, cutsShort, down, failing, otherWeights, ""}
		fault := faults[rng.IntN(len(faults))]
		parses = parses && fault != parseErrors && fault != repeatLimit
		switch {
		case fault == "":
			s.killAt(turn)
		case fault == otherWeights && s.has(noZero): // then no canary can be read, and the run says so
		case fault == otherWeights: // it restarts with them
			s.at(turn, 5*time.Second, []trait{down, failing}[rng.IntN(2)])
			s.at(turn, 0, otherWeights)
		case fault == dropsResults || rng.IntN(4) == 0: // a template is there from the start
			s.set(true, fault)
		default:
			s.at(turn, lasts, fault)
		}
	}
	return parses
}

func onlyUnreadCalls(r *results.Result) bool {
	for e := range r.Run.Episodes {
		if !e.Clean && (e.Ended != results.Unparsable || e.Error == "") {
			return false
		}
	}
	return true
}
