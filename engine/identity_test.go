package engine_test

import (
	"context"
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slate-infer/slate-infer/engine"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

func TestUnpinnedModelsOfOneNameShareNoFolder(t *testing.T) {
	cfg := config(t)
	cfg.Out, cfg.OutRoot = "", t.TempDir()
	kind := standin.Config{Kind: standin.LlamaCpp}
	a, b := run(t, cfg, on("", standin.Start(t, kind))), run(t, cfg, on("", standin.Start(t, kind)))
	if a.Summary.Folder == b.Summary.Folder {
		t.Error("both are in", a.Summary.Folder)
	}
	cfg = config(t)
	var second error
	_, _, err := interrupt(t, cfg, "", 20, func(*standin.Server, context.CancelFunc) {
		_, second = runIn(t.Context(), cfg, on("", standin.Start(t, kind)))
	})
	testkit.Check(t, err)
	wantRefusal(t, second, "another run is using")
}

func TestASwapBeforeAnInterruptLeavesNothing(t *testing.T) {
	cfg := config(t)
	server, _, _ := interrupt(t, cfg, "r1", 20, func(s *standin.Server, cancel context.CancelFunc) {
		s.Weights.Store(1)
		cancel()
	})
	server.Weights.Store(0)
	wantWork(t, run(t, cfg, on("r1", server)), 36, 0)
}

func TestAMergeOfOtherWeightsUnderOneRevisionIsCaught(t *testing.T) {
	for weights := range uint64(2) {
		server, cfg, other := standin.Start(t, standin.Config{Kind: standin.VLLM}), config(t), config(t)
		run(t, cfg, on("r1", server))
		server.Weights.Store(weights)
		other.Settings.Limit = 1
		run(t, other, on("r1", server))
		testkit.Must(cfg.Cache.Merge(other.Cache.Dir()))(t)
		if result, err := runIn(t.Context(), cfg, on("r1", server)); weights == 0 {
			wantWork(t, testkit.Must(result, err)(t), 0, 36)
		} else {
			wantRefusal(t, err, "different weights as revision")
		}
	}
}

func TestAGatewayThatLosesItsServerCostsNoReadouts(t *testing.T) {
	var requests atomic.Int64
	cfg := config(t)
	gateway := standin.Start(t, standin.Config{Kind: standin.SystemOne, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if requests.Add(1) > 30 {
				http.NotFound(w, r)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}})
	stopped, err := runIn(t.Context(), cfg, on("r1", gateway))
	if !errors.As(err, new(*engine.IncompleteError)) || stopped.Summary.Work.Inferred < 10 {
		t.Fatal(err)
	}
	kept := stopped.Summary.Work.Inferred
	wantWork(t, run(t, cfg, on("r1", standin.Start(t, standin.Config{Kind: standin.SystemOne}))), 36-kept, kept)
}

func TestAskingAgainKeepsTheCompleteRun(t *testing.T) {
	cfg := config(t)
	run(t, cfg, on("r1", standin.Start(t, standin.Config{Kind: standin.LlamaCpp})))
	cfg.Cache = testkit.Cache(t)
	_, _, _ = interrupt(t, cfg, "r1", 20, func(_ *standin.Server, cancel context.CancelFunc) { cancel() })
	aside := testkit.Must(filepath.Glob(filepath.Join(cfg.Out, "replaced-*")))(t)
	testkit.Must(engine.Rescore(t.Context(), strings.Join(aside, ""), engine.RescoreConfig{}))(t)
}
