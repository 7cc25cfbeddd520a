package engine

import (
	"context"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/answerer"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/baseline"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A workload is what a run asks, and how it judges the answers: labels, or an
// agent's episodes. The rest of a run is the same for both.
type workload interface {
	// room is a guess at the tokens that a server needs room for.
	room() int
	// wanted says which stored answers will do for a model.
	wanted(backends.Identity) store.Wanted
	// left is the fewest answers that are still needed, and is 0 only if none is.
	left(exchange.Known) int
	// fit refuses, before any inference, what the servers could not take. It
	// reports whether it has seen that the prompts fit.
	fit(context.Context, *connection) (counted bool, err error)
	// requests finds all that the answers lead to.
	requests(exchange.Known) exchange.Requests
	// ask has an asker ask for all that is not known.
	ask(context.Context, *asker)
	// judge also counts the answers that it used.
	judge(*answerer.Book, results.Manifest) *outcome
	// play is ask and judge for the baseline that a manifest names.
	play(baseline.Picker, results.Manifest) *outcome
}

// A kind is all that the engine does differently for one results.Kind.
type kind struct {
	check      func(*results.Settings) error // and fill in the defaults
	pose       func(*suite.Suite, results.Settings) (workload, error)
	mark       func(*results.Manifest) // as one of this kind
	judgeAgain func(*runfolder.Folder, RescoreConfig) (*outcome, *suite.Suite, error)
	oracleOnly bool // no other baseline can play it
}

func kindOf(settings results.Settings) kind {
	if settings.Kind() == results.Agent {
		return kind{checkAgent, poseEpisodes, markAgent, judgeReplies, true}
	}
	return kind{checkLabels, poseLabels, func(*results.Manifest) {}, judgeDecisions, false}
}

// workload checks the Config and its suite, and poses the run.
func (c *Config) workload() (workload, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	return kindOf(c.Settings).pose(c.Suite, c.Settings)
}
