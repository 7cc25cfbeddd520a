package answerer

import (
	"cmp"
	"context"
	"slices"

	workers "github.com/sourcegraph/conc/pool"

	"github.com/slate-infer/slate-infer/engine/internal/canary"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/engine/internal/pool"
	"github.com/slate-infer/slate-infer/engine/internal/store"
	"github.com/slate-infer/slate-infer/internal/human"
)

// A hearing decides on a Journal that missed its check, and that no later check vouches for. Its witnesses are the
// last Questions in it. If a checked server answers those alike, the Journal's
// server still had the right weights when it was asked them, and so before.
type hearing struct {
	journal   *store.Journal
	witnesses []store.Readout
	vouched   []store.Readout // the witnesses, and what ended before they began
	replies   []pool.Reply    // to the witnesses
}

// witnessCount is higher for a readout with no values, since other weights may well pick alike.
func witnessCount(r store.Readout) int {
	if r.Reply != nil || canary.HasValues(r.Readout) {
		return 4
	}
	return 8
}

// newHearing calls only witnesses whose Question can be had. It returns nil if there is none.
func newHearing(j *store.Journal, questions exchange.Requests) *hearing {
	h := &hearing{journal: j}
	latestFirst := slices.Clone(j.Readouts)
	slices.SortFunc(latestFirst, func(a, b store.Readout) int { return cmp.Compare(b.Began, a.Began) })
	var before int64 // all that ended earlier is vouched for
	for _, r := range latestFirst {
		enough := len(h.witnesses) > 0 && len(h.witnesses) >= witnessCount(h.witnesses[0])
		if enough && r.Ended < before {
			h.vouched = append(h.vouched, r)
			continue
		}
		// One that was in flight beside the witnesses may have been computed after them.
		if q, ok := questions(r.Digest); ok && r.Fits(q) == nil {
			h.witnesses, h.vouched = append(h.witnesses, r), append(h.vouched, r)
			if !enough {
				before = r.Began
			}
		}
	}
	if h.witnesses == nil {
		return nil
	}
	slices.Reverse(h.witnesses) // so that each extends the prefix of the one before
	h.replies = make([]pool.Reply, len(h.witnesses))
	return h
}

// hearsay gives the answers of the Book, and else those of the Journals.
func (a *Answerer) hearsay(journals []*store.Journal) exchange.Known {
	doubtful := map[string]exchange.Answer{}
	for _, j := range journals {
		for _, r := range j.Readouts {
			doubtful[r.Digest] = r.Answer
		}
	}
	return func(digest string) (exchange.Answer, bool) {
		if answer, standing := a.Lookup(digest); standing != Absent {
			return answer, true
		}
		answer, ok := doubtful[digest]
		return answer, ok
	}
}

// hear asks a replica the witnesses of the Journals, and then checks it. It
// returns the Journals that are still in doubt, and why if the replica is to blame.
func (a *Answerer) hear(ctx context.Context, r *pool.Replica, journals []*store.Journal,
	questions exchange.Requests) ([]*store.Journal, error) {
	var hearings []*hearing
	var doubtful []*store.Journal
	stake := 0
	for _, j := range journals {
		if h := a.prepare(j, questions); h != nil {
			hearings, doubtful, stake = append(hearings, h), append(doubtful, j), stake+len(h.vouched)
		}
	}
	if hearings == nil {
		return nil, nil
	}
	if err := examine(ctx, r, hearings, questions); err != nil {
		return doubtful, err
	}
	f := a.check(ctx, r, stake)
	if f.Mismatch != "" {
		a.condemn(r, f)
		return doubtful, nil
	}
	doubtful = nil
	for _, h := range hearings {
		if slices.ContainsFunc(h.replies, func(reply pool.Reply) bool { return !f.passes(reply.Uptime) }) {
			doubtful = append(doubtful, h.journal)
		} else {
			a.decide(h)
		}
	}
	return doubtful, f.silence
}

// prepare returns nil, and ends the Journal, if nothing in it is of use here.
func (a *Answerer) prepare(j *store.Journal, questions exchange.Requests) *hearing {
	unconfirmed := slices.DeleteFunc(slices.Clone(j.Readouts), func(r store.Readout) bool {
		_, standing := a.Lookup(r.Digest)
		return standing == Confirmed
	})
	if len(unconfirmed) == 0 {
		j.Remove()
		return nil
	}
	wanted := slices.ContainsFunc(unconfirmed, func(r store.Readout) bool {
		_, ok := questions(r.Digest)
		return ok
	})
	h := newHearing(j, questions)
	if !wanted || h == nil {
		j.Close()
		return nil
	}
	return h
}

// examine asks every witness again.
func examine(ctx context.Context, r *pool.Replica, hearings []*hearing, questions exchange.Requests) error {
	lanes := workers.New().WithContext(ctx).WithCancelOnError().WithFirstError()
	for lane := range r.Width() {
		lanes.Go(func(ctx context.Context) (err error) {
			for _, h := range hearings {
				for i := lane; i < len(h.witnesses) && err == nil; i += r.Width() {
					q, _ := questions(h.witnesses[i].Digest)
					h.replies[i], err = r.Probe(ctx, lane, q)
				}
			}
			return err
		})
	}
	return lanes.Wait()
}

func (a *Answerer) decide(h *hearing) {
	tolerance := 0.0
	if a.guard != nil {
		tolerance = a.guard.Allowed()
	}
	for i, witness := range h.witnesses {
		if !alike(witness.Answer, h.replies[i].Answer, tolerance) {
			a.pool.Tell.Notef("%s that no check followed may be of other weights, and will be asked again",
				human.Plural(len(h.journal.Readouts), "readout"))
			a.discard(h.journal)
			return
		}
	}
	a.commit(h.journal, h.vouched)
}

// alike holds a reply to the letter, since close weights may well call the same tools.
func alike(a, b exchange.Answer, tolerance float64) bool {
	if a.Reply != nil {
		return a.Reply.Same(*b.Reply)
	}
	return canary.Same(a.Readout, b.Readout, tolerance)
}
