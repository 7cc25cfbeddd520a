package agentsim

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/backends/source"
	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/results"
)

// A scene is an API, and a user who keeps giving one command.
type scene struct {
	*testing.T
	*api
	dir    string
	config engine.Config
	spec   source.Spec
	kill   context.CancelFunc // ends the run that is under way
}

const turnsATask = 4

func newScene(t *testing.T, tasks int, traits ...trait) *scene {
	s := &scene{T: t, dir: t.TempDir(), api: &api{
		suite: awkward(tasks), labels: standin.New(standin.Config{Kind: standin.Hosted}),
		traits: map[trait]bool{}, facts: map[string]int{}, onTurn: func(int) {},
	}}
	s.set(true, traits...)
	url := listen(t, s.api, func() bool { return s.has(down) })
	s.spec = source.Spec{Model: "m", Backend: "openai", URLs: []string{url}, Revision: "r", Agent: true}
	s.config = engine.Config{
		Suite: s.suite, Settings: results.Settings{Orders: 1, Agent: &results.AgentSettings{}}, Concurrency: 2,
		Cache: testkit.Must(cache.Open(filepath.Join(s.dir, "cache")))(t), Out: filepath.Join(s.dir, "run"),
	}
	t.Cleanup(func() {
		time.Sleep(time.Hour) // so that the requests and timers under way end
		testkit.Check(t, s.config.Cache.Close())
	})
	return s
}

func (s *scene) run() (*results.Result, error) {
	ctx, kill := context.WithCancel(s.Context())
	defer kill()
	s.mu.Lock()
	s.kill = kill
	s.mu.Unlock()
	model := testkit.Must(source.New(s.spec, s.config.Cache))(s.T)
	defer model.Close()
	return engine.Run(ctx, s.config, model)
}

func (s *scene) wantFullScore() *results.Result {
	s.Helper()
	result, err := s.run()
	if err != nil {
		s.Fatalf("with %v: %v", s.traits, err)
	}
	if result.Summary.CleanSuccess.Value != 1 {
		s.Fatalf("with %v: %+v", s.traits, result.Summary.Agent)
	}
	return result
}

// at starts a fault once so many turns are paid for, and ends it after a while, or with 0 never.
func (s *scene) at(turn int, lasts time.Duration, traits ...trait) {
	s.after(turn, func() {
		for _, t := range traits {
			s.traits[t] = true
		}
		if lasts > 0 {
			time.AfterFunc(lasts, func() { s.set(false, traits...) })
		}
	})
}

// killAt leaves the run no way to make a last check, as kill -9 would.
func (s *scene) killAt(turn int) {
	s.at(turn, 0, down)
	s.after(turn, func() { s.kill() })
}

func (s *scene) after(turn int, do func()) {
	before := s.onTurn
	s.onTurn = func(paid int) {
		if before(paid); paid == turn {
			do()
		}
	}
}

// mend ends every fault.
func (s *scene) mend() {
	time.Sleep(time.Minute)
	s.mu.Lock()
	s.onTurn = func(int) {}
	s.mu.Unlock()
	s.set(false, parseErrors, repeatLimit, fallsBack, dropsResults, cutsShort, down, failing, otherWeights)
}

func (s *scene) wantNoKeyOnDisk() {
	testkit.Check(s, filepath.WalkDir(s.dir, func(path string, entry fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(path); bytes.Contains(content, []byte(apiKey)) {
			s.Errorf("%s holds the key", entry.Name())
		}
		return err
	}))
}
