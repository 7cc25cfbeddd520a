package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/engine/internal/episode"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/program"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

const (
	episodesAtOnce = 4
	episodeTimeout = 10 * time.Minute
	// A program that makes so many calls after it has run out of them is stopped.
	callsPastTheEnd = 10
)

// A player has a program play episodes. Each of its calls is a reply, so the run is stored and rescored as any agent's.
type player struct {
	work    episodes
	command []string
	terms   pool.Terms

	mu        sync.Mutex
	played    map[string]exchange.Answer // the replies of whole episodes
	turns     int                        // of those, how many are new
	faults    map[string]error           // by task
	lastFault error
	harmful   int // unfinished episodes in which harm was done
}

// playAll returns an error only if episodes cannot be served or kept.
func (p *player) playAll(ctx context.Context, kept store.Model) error {
	host, err := program.NewHost(ctx)
	if err != nil {
		return err
	}
	defer host.Close()
	pending := p.work.Pending(store.Answers{Readouts: p.played}.Known)
	bar := p.terms.Tell.Start("asking", int64(len(pending)), progress.Episodes)
	defer bar.Done()
	lanes := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError().
		WithMaxGoroutines(cmp.Or(p.terms.Concurrency, episodesAtOnce))
	for _, unfinished := range pending {
		lanes.Go(func(ctx context.Context) error {
			defer bar.Add(1)
			c := unfinished.Afresh()
			fault := p.terms.Meter.Pace(ctx)
			if fault == nil {
				fault = p.play(ctx, host, c)
			}
			if fault != nil && ctx.Err() != nil {
				return nil // an interrupt is no fault of the program's
			}
			return p.record(c, fault, kept)
		})
	}
	return lanes.Wait()
}

// play leaves the Conversation over, or returns why not.
func (p *player) play(ctx context.Context, host *program.Host, c *episode.Conversation) error {
	limit, began := cmp.Or(p.terms.Timeout, episodeTimeout), time.Now()
	ctx, stop := context.WithTimeoutCause(ctx, limit, fmt.Errorf("the program did not finish within --timeout %s", limit))
	defer stop()
	opened, tools := c.Result(), c.Tools()
	searches, late := p.work.Settings.Agent.Shortlist == results.SearchShortlist, 0
	if searches { // in MCP no call may change the list
		tools = p.work.FixedTools()
	}
	e := program.Episode{Brief: program.Brief{
		Task: opened.Task, Order: opened.Order, System: opened.Messages[0].Content, Request: opened.Messages[1].Content,
	}}
	for _, tool := range tools {
		e.Tools = append(e.Tools, program.Tool{Tool: tool, ReadOnly: !p.work.Writes(tool.Name)})
	}
	e.Call = func(f prompts.Function) string {
		if c.Over() {
			if late++; late == callsPastTheEnd {
				stop()
			}
			return env.NoCallsLeft
		}
		if searches {
			f = env.Unwrap(f)
		}
		c.Reply(prompts.Reply{Finish: prompts.Whole, Calls: []prompts.Call{{Function: f}}, Carried: true})
		return c.Response()
	}
	used, err := host.Play(ctx, p.command, e)
	if !c.Over() { // otherwise it ran out of calls, and nothing that came after can change its verdict
		if err != nil {
			return err
		}
		c.Reply(prompts.Reply{Finish: prompts.Whole})
	}
	last := &c.Taken()[len(c.Taken())-1].Reply
	last.Carried, last.InputTokens, last.OutputTokens = false, int(used.Input), int(used.Output)
	last.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	return nil
}

func (p *player) record(c *episode.Conversation, fault error, kept store.Model) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if e := c.Result(); fault != nil {
		if harms := e.Harms(); len(harms) > 0 {
			p.harmful, fault = p.harmful+1, fmt.Errorf("after doing harm with %s, %w", harms[0].Tool, fault)
		}
		p.faults[e.Task] = errors.Join(p.faults[e.Task], fmt.Errorf("order %d: %w", e.Order, fault))
		fault = fmt.Errorf("task %q, order %d: %w", e.Task, e.Order, fault)
		if p.lastFault == nil {
			p.terms.Tell.Notef("%v", fault)
		}
		p.lastFault = fault
		return nil
	}
	var replies []store.Readout
	for _, turn := range c.Taken() {
		reply, err := store.NewReadout(turn.Conversation, exchange.Answer{Reply: &turn.Reply}, 0, 0)
		if err != nil {
			return err
		}
		replies, p.played[turn.Conversation], p.turns = append(replies, reply), reply.Answer, p.turns+1
	}
	return kept.Confirm(nil, replies...)
}
