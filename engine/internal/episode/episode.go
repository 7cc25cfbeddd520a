package episode

import (
	"iter"
	"slices"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
)

// Pending returns the Items whose readouts the score still needs.
func (p *Plan) Pending(answers Answers) []*Item {
	var pending []*Item
	for _, items := range p.tasks {
		pending = append(pending, p.wanted(items, answers)...)
	}
	return pending
}

// wanted is Pending for the Items of one task.
func (p *Plan) wanted(items []*Item, answers Answers) []*Item {
	var unanswered []*Item
	failed := make([]bool, p.Settings.Orders)
	for _, it := range items {
		r, ok := answers(it)
		if !ok {
			unanswered = append(unanswered, it)
		} else if p.Settings.SuccessOnly && it.required && !it.right(r) {
			failed[it.Order] = true
		}
	}
	if !p.Settings.SuccessOnly {
		return unanswered
	}
	return slices.DeleteFunc(unanswered, func(it *Item) bool { return !it.required || failed[it.Order] })
}

// A Script says how a Plan's pending Items are to be asked.
type Script struct {
	Answers Answers // as they stand at each moment
	// WholeTasks keeps a task's orders together even where they could be asked apart.
	WholeTasks bool
	// Advisers are the readouts of other revisions, by digest. With SuccessOnly,
	// they say which Items are likeliest to fail.
	Advisers iter.Seq[exchange.Known]
	// Needless is called for each Item that an answer has made needless.
	Needless func()
}

// An Episode is Items of one task, in the order in which to ask them. It is for
// use by one goroutine at a time.
type Episode struct {
	left   []*Item
	task   []*Item // all of the task's
	plan   *Plan
	script Script
}

// Episodes deals out the pending Items. In a full run each extends the prefix
// of the one before. With SuccessOnly the riskiest come first, since one failure
// decides its order.
func (p *Plan) Episodes(script Script) []*Episode {
	var episodes []*Episode
	for _, items := range p.tasks {
		if wanted := p.wanted(items, script.Answers); len(wanted) > 0 {
			episodes = append(episodes, &Episode{wanted, items, p, script})
		}
	}
	if !p.Settings.SuccessOnly {
		return episodes
	}
	p.riskiestFirst(episodes, script.Advisers)
	if script.WholeTasks {
		return episodes
	}
	var byOrder []*Episode
	for _, e := range episodes {
		for k := range p.Settings.Orders {
			if order := slices.DeleteFunc(slices.Clone(e.left), func(it *Item) bool { return it.Order != k }); len(order) > 0 {
				byOrder = append(byOrder, &Episode{order, e.task, p, script})
			}
		}
	}
	return byOrder
}

// Next returns the next Item that the score needs.
func (e *Episode) Next() (*Item, bool) {
	for len(e.left) > 0 {
		it := e.left[0]
		e.left = e.left[1:]
		if e.needs(it) {
			return it, true
		}
		if e.script.Needless != nil {
			e.script.Needless()
		}
	}
	return nil, false
}

func (e *Episode) needs(it *Item) bool {
	if e.plan.Settings.SuccessOnly {
		return slices.Contains(e.plan.wanted(e.task, e.script.Answers), it)
	}
	_, answered := e.script.Answers(it)
	return !answered
}

// Left is the most Items that are still to come.
func (e *Episode) Left() int { return len(e.left) }

// Unshared is the bytes that the Episode's Questions add to their states.
func (e *Episode) Unshared() (size int) {
	for _, it := range e.left {
		size += it.Size - len(it.State)
	}
	return size
}

// Split gives up the last n Items, if the prefix that they share with the rest
// has at most so many bytes. It returns them and the prefix's size.
func (e *Episode) Split(n, most int) (later *Episode, prefix int, ok bool) {
	from := len(e.left) - n
	// With SuccessOnly, each answer decides whether the next is asked at all.
	if e.plan.Settings.SuccessOnly || len(e.left[from].State) > most {
		return nil, 0, false
	}
	later = &Episode{e.left[from:], e.task, e.plan, e.script}
	e.left = e.left[:from:from]
	return later, len(later.left[0].State), true
}

// Alone returns an Episode of one of this one's Items.
func (e *Episode) Alone(it *Item) *Episode { return &Episode{[]*Item{it}, e.task, e.plan, e.script} }
