package agentsim

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

var habits = []trait{
	strict, orderedGrammar, needsItems, plainKeys, namedIDs, shortIDs, signedCalls, details, needsReasoning, refusesOwn, noZero,
	responsesOnly, noNone, thinksByDefault, noneOrHigh, sumsContext, outputCap, longThoughts, inParts, doubleEncoded,
	splitChoices, datedName, echoesKey,
}

func simulate(t *testing.T, name string, play func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		synctest.Test(t, play)
	})
}

func TestAPerfectAgentScoresInFullWhateverItsServiceIsLike(t *testing.T) {
	for _, habit := range append(habits, budget) { // which no service has with so low a cap or context
		for _, thinking := range []bool{false, true} {
			simulate(t, fmt.Sprint(habit, ", thinking ", thinking), func(t *testing.T) {
				s := newScene(t, 1, habit)
				s.config.Settings.Agent.Thinking = thinking
				s.wantFullScore()
				if n := s.facts[fmt.Sprint("thinks ", thinking)]; n != turnsATask {
					t.Errorf("it saw %v", s.facts)
				}
				if again := s.wantFullScore(); again.Summary.Work.Inferred > 0 {
					t.Errorf("a second run did %+v", again.Summary.Work)
				}
				s.wantNoKeyOnDisk()
			})
		}
	}
}

func TestAnAgentMayFindMoreToolsThanAnAPITakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 1, fewTools)
		for i := range 170 {
			s.suite.Tools = append(s.suite.Tools, suite.Tool{Name: fmt.Sprint("other", i), Description: fmt.Sprint("kind", i/8)})
		}
		s.config.Settings.Agent = &results.AgentSettings{Shortlist: results.SearchShortlist, MaxCalls: 40}
		if e := s.wantFullScore().Run[0].Episodes[0]; len(e.Tools) < 150 || s.facts["most tools"] != 128 {
			t.Errorf("it found %d tools, and saw %v", len(e.Tools), s.facts)
		}
	})
}

func TestOnlyTheUsersLimitCountsAgainstTheModel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 1, longThoughts)
		if effort := s.wantFullScore().Summary.Agent.PerTask; *effort.OutputTokens != turnsATask*thoughtTokens {
			t.Errorf("a task takes %v tokens", *effort.OutputTokens)
		}
		s.config.Settings.Agent.MaxTokens = 1024
		if result, err := s.run(); err != nil || result.Summary.Agent.Failures["cut_off"] != 1 {
			t.Errorf("got %+v, %v", result, err)
		}
	})
}

func TestAFaultOfTheServerGivesNoScoreAndIsNamed(t *testing.T) {
	for fault, want := range map[trait]string{
		fallsBack: `the reply is from "m-mini"`, dropsResults: "leaves out what tools return", cutsShort: "after 7 tokens",
	} {
		for _, limit := range []int{0, 500} {
			simulate(t, fmt.Sprint(fault, limit), func(t *testing.T) {
				s := newScene(t, 2, fault)
				s.config.Settings.Agent.MaxTokens = limit
				if _, err := s.run(); !strings.Contains(fmt.Sprint(err), want) ||
					!usage.Is(err) && !errors.As(err, new(*engine.IncompleteError)) {
					t.Errorf("got %v", err)
				}
				s.mend()
				s.wantFullScore()
			})
		}
	}
}

func TestAnAliasIsScoredOnceTheUserNamesItsModel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 1)
		s.spec.Model = "production"
		if _, err := s.run(); !strings.Contains(fmt.Sprint(err), `--revision "m"`) {
			t.Errorf("got %v", err)
		}
		s.spec.Revision = "m"
		s.wantFullScore()
	})
}

func TestACallThatTheServerCannotReadFailsOneRunOnly(t *testing.T) {
	for fault, want := range map[trait]string{parseErrors: "at pos 12", repeatLimit: "repeat limit"} {
		simulate(t, string(fault), func(t *testing.T) {
			s := newScene(t, 1, fault)
			result, err := s.run()
			if err != nil || result.Summary.Agent.Failures["malformed_call"] != 1 ||
				!strings.Contains(result.Run[0].Episodes[0].Error, want) || !strings.Contains(result.Summary.Warnings[0], want) {
				t.Fatalf("got %+v, %v", result.Summary, err)
			}
			s.mend()
			if s.wantFullScore(); s.paid != turnsATask {
				t.Errorf("%d turns were paid for", s.paid)
			}
		})
	}
}

func TestABreakCostsOnlyTheTurnsInFlight(t *testing.T) {
	const tasks, midway = 40, 150
	for name, disturb := range map[string]func(*scene){
		"refused": func(s *scene) { s.at(midway, 2*time.Second, down) },
		"502":     func(s *scene) { s.at(midway, 2*time.Second, failing) },
		"long":    func(s *scene) { s.at(midway, 0, down) },
		"killed":  func(s *scene) { s.killAt(midway) },
	} {
		for _, revision := range []string{"r", ""} {
			simulate(t, name+" "+revision, func(t *testing.T) {
				s := newScene(t, tasks)
				s.spec.Revision = revision
				disturb(s)
				if _, err := s.run(); err != nil {
					s.mend()
					s.wantFullScore()
				}
				if s.paid > tasks*turnsATask+s.config.Concurrency {
					t.Errorf("%d turns were paid for", s.paid)
				}
			})
		}
	}
}

func TestWeightsThatComeAndGoInBreaksAreNotScored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 10)
		s.at(8, 2*time.Second, failing)
		s.at(8, 8*time.Second, otherWeights)
		s.at(11, 9*time.Second, failing)
		if _, err := s.run(); !errors.Is(err, engine.ErrWeightsChanged) {
			t.Errorf("got %v", err)
		}
		s.mend()
		s.wantFullScore()
	})
}

func TestNoCheckIsSilentForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 1, slow)
		last, asking := time.Now(), false
		s.config.Progress = func(p engine.Progress) {
			if silence := time.Since(last); silence > 10*time.Second && !asking {
				t.Errorf("%s passed before %+v", silence, p)
			}
			last, asking = time.Now(), p.Stage == "asking" && p.Done < p.Total
		}
		s.wantFullScore()
	})
}

func TestWeightsThatARestartTakesAwayAreNotScored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 10)
		s.at(8, 2*time.Second, otherWeights)
		s.at(14, 3*time.Second, down)
		if _, err := s.run(); !errors.Is(err, engine.ErrWeightsChanged) {
			t.Errorf("got %v", err)
		}
		s.mend()
		s.wantFullScore()
	})
}

func TestOneRefusalDropsNoFieldThatWasTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScene(t, 1, details)
		s.at(1, time.Second, badSignature)
		if _, err := s.run(); !strings.Contains(fmt.Sprint(err), "invalid reasoning_details") || s.facts["without details"] > 0 {
			t.Errorf("got %v after %v", err, s.facts)
		}
	})
}
