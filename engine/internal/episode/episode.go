package episode

import (
	"cmp"
	"iter"
	"slices"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/suite"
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
		if played := it.play(answers); played.Wanted != nil {
			unanswered = append(unanswered, it)
		} else if p.Settings.SuccessOnly && it.required && !it.right(played.Verdict) {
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

	current *Item
	given   []*Part // of the current Item. One that is still wanted has failed.
}

// Episodes deals out the pending Items. In a full run each extends the prefix
// of the one before. With SuccessOnly the riskiest come first, since one failure
// decides its order.
func (p *Plan) Episodes(script Script) []*Episode {
	var episodes []*Episode
	for _, items := range p.tasks {
		if wanted := p.wanted(items, script.Answers); len(wanted) > 0 {
			episodes = append(episodes, &Episode{left: wanted, task: items, plan: p, script: script})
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
				byOrder = append(byOrder, e.of(order))
			}
		}
	}
	return byOrder
}

// Next returns the next Part that the score needs. An Item's rounds all come before the next Item.
func (e *Episode) Next() (*Part, bool) {
	for {
		if e.current != nil {
			for _, part := range e.current.Wanted(e.script.Answers) {
				if !slices.Contains(e.given, part) {
					e.given = append(e.given, part)
					return part, true
				}
			}
		}
		if e.current, e.given = nil, nil; len(e.left) == 0 {
			return nil, false
		}
		if it := e.left[0]; e.needs(it) {
			e.current = it
		} else if e.script.Needless != nil {
			e.script.Needless()
		}
		e.left = e.left[1:]
	}
}

func (e *Episode) needs(it *Item) bool {
	among := []*Item{it}
	if e.plan.Settings.SuccessOnly {
		among = slices.DeleteFunc(slices.Clone(e.task), func(other *Item) bool { return other.Order != it.Order })
	}
	return slices.Contains(e.plan.wanted(among, e.script.Answers), it)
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
	later = e.of(e.left[from:])
	e.left = e.left[:from:from]
	return later, len(later.left[0].State), true
}

// Alone returns an Episode of the Item of one of this one's Parts.
func (e *Episode) Alone(part *Part) *Episode { return e.of([]*Item{part.Item}) }

func (e *Episode) of(items []*Item) *Episode {
	return &Episode{left: items, task: e.task, plan: e.plan, script: e.script}
}

// riskiestFirst sorts each Episode's Items by how likely they are to fail.
func (p *Plan) riskiestFirst(episodes []*Episode, advisers iter.Seq[exchange.Known]) {
	var items []*Item
	for _, e := range episodes {
		items = append(items, e.left...)
	}
	risk := p.risks(items, advisers)
	for _, e := range episodes {
		slices.SortStableFunc(e.left, func(a, b *Item) int { return cmp.Compare(risk[b], risk[a]) })
	}
}

// A tally is weighted evidence of failure.
type tally struct{ wrong, weight float64 }

func (t *tally) add(wrong, weight float64) { t.wrong, t.weight = t.wrong+wrong*weight, t.weight+weight }

// risks weighs what other revisions did on the same Question most, then what
// they did on its other orders, and last a guess from word overlap.
func (p *Plan) risks(items []*Item, advisers iter.Seq[exchange.Known]) map[*Item]float64 {
	same, steps := map[*Item]*tally{}, map[*suite.Step]*tally{}
	library := suite.NewLibrary(p.Suite.Tools)
	for _, it := range items {
		same[it] = new(tally)
		if steps[it.Step] == nil {
			steps[it.Step] = new(tally)
			steps[it.Step].add(lexicalRisk(library, it), 0.1)
		}
	}
	if advisers == nil {
		advisers = func(func(exchange.Known) bool) {}
	}
	for known := range advisers {
		for _, it := range items {
			played := it.play(ReadoutsIn(known))
			if played.Wanted != nil {
				continue
			}
			wrong := 1.0
			if it.right(played.Verdict) {
				wrong = 0
			}
			same[it].add(wrong, 1)
			steps[it.Step].add(wrong, 0.15)
		}
	}
	risk := map[*Item]float64{}
	for it, own := range same {
		step := steps[it.Step]
		risk[it] = (own.wrong + step.wrong) / (own.weight + step.weight)
	}
	return risk
}

// lexicalRisk grows with the share of options that match the step's words at
// least as well as its tool does.
func lexicalRisk(library *suite.Library, it *Item) float64 {
	names := make([]string, len(it.options)) // the suite's, where the Question may have others
	for i, name := range it.options {
		names[i] = string(name)
	}
	scores := library.Scores(it.Task, it.Step, names)
	own := scores[it.Right()]
	rivals := slices.DeleteFunc(scores, func(score float64) bool { return score < own })
	return 0.15 + 0.4*float64(len(rivals))/float64(len(names))
}
