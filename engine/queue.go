package engine

import (
	"math"

	"github.com/slate-infer/slate-infer/backends"
)

// A queue hands each lane a batch of Questions that share a prefix. When none
// is left, an idle lane takes half of the longest batch in progress.
type queue struct {
	waiting [][]*item
	lanes   [][]*item
	// budget is the bytes of prefix that idle lanes may still compute again.
	budget int
}

func newQueue(batches [][]*item, id backends.Identity, inTurn bool) *queue {
	q := &queue{waiting: batches, lanes: make([][]*item, id.Lanes), budget: math.MaxInt}
	switch {
	case inTurn: // each answer decides whether the next is asked at all
		q.budget = 0
	case id.LaneCache:
		unshared := 0
		for _, batch := range batches {
			for _, it := range batch {
				unshared += it.question.Size() - len(it.question.State)
			}
		}
		q.budget = unshared / 40
	}
	return q
}

func (q *queue) add(batch []*item) {
	if len(batch) > 0 {
		q.waiting = append(q.waiting, batch)
	}
}

// postpone moves the rest of a lane's batch behind all other work.
func (q *queue) postpone(lane int) {
	q.add(q.lanes[lane])
	q.lanes[lane] = nil
}

// next returns nil when the lane has nothing more to do.
func (q *queue) next(lane int) *item {
	if len(q.lanes[lane]) == 0 {
		q.lanes[lane] = q.refill()
	}
	if len(q.lanes[lane]) == 0 {
		return nil
	}
	it := q.lanes[lane][0]
	q.lanes[lane] = q.lanes[lane][1:]
	return it
}

func (q *queue) refill() []*item {
	if len(q.waiting) > 0 {
		batch := q.waiting[0]
		q.waiting = q.waiting[1:]
		return batch
	}
	busiest := 0
	for lane := range q.lanes {
		if len(q.lanes[lane]) > len(q.lanes[busiest]) {
			busiest = lane
		}
	}
	batch := q.lanes[busiest]
	half := len(batch) / 2
	if len(batch) == 0 || len(batch[half].question.State) > q.budget {
		return nil
	}
	q.budget -= len(batch[half].question.State)
	q.lanes[busiest] = batch[:half:half]
	return batch[half:]
}

// batches returns the pending Questions in the order in which to ask them: a
// task's together, so that each extends the prefix of the one before.
func (j *job) batches(wholeTasks bool) [][]*item {
	var batches [][]*item
	for _, it := range j.pending() {
		if last := len(batches) - 1; last >= 0 && batches[last][0].task == it.task {
			batches[last] = append(batches[last], it)
		} else {
			batches = append(batches, []*item{it})
		}
	}
	if j.Settings.SuccessOnly {
		return j.riskiestFirst(batches, wholeTasks)
	}
	return batches
}
