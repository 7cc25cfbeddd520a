package episode

import (
	"cmp"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/selector"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// A Part is one question that an Item's selector asks. With plain it is the whole Item.
type Part struct {
	Item   *Item
	Digest string // of its Question
	Size   int    // of its Question

	places selector.Question
}

// Answers gives a Part's readout, if there is one.
type Answers func(*Part) (backends.Readout, bool)

// ReadoutsIn finds each Part's by its digest.
func ReadoutsIn(known exchange.Known) Answers {
	return func(part *Part) (backends.Readout, bool) {
		answer, ok := known(part.Digest)
		return answer.Readout, ok
	}
}

// NoAnswers knows none.
func NoAnswers(*Part) (backends.Readout, bool) { return backends.Readout{}, false }

// Question builds the Part's Question.
func (p *Part) Question() prompts.Question { return p.Item.Question().With(p.places) }

// Options is the number of the Part's options.
func (p *Part) Options() int { return len(p.places) }

// Names returns those that the suite has for its options.
func (p *Part) Names() []results.Name {
	names := make([]results.Name, len(p.places))
	for i, place := range p.places {
		names[i] = p.Item.options[place]
	}
	return names
}

func (it *Item) part(places selector.Question) *Part {
	it.mu.Lock()
	defer it.mu.Unlock()
	if i := slices.IndexFunc(it.parts, func(p *Part) bool { return slices.Equal(p.places, places) }); i >= 0 {
		return it.parts[i]
	}
	p := &Part{it, it.Digest, it.Size, places}
	if len(places) < len(it.options) || !slices.IsSorted(places) {
		q := p.Question()
		p.Digest, p.Size = q.Digest(), q.Size()
	}
	it.parts = append(it.parts, p)
	return p
}

// play takes the Item's selector as far as the answers go.
func (it *Item) play(answers Answers) selector.Outcome {
	return selector.Play(it.selector, len(it.options), func(_ int, q selector.Question) (backends.Readout, bool) {
		r, ok := answers(it.part(q))
		return r, ok && len(r.Logprobs) == len(q)
	})
}

// Wanted returns the Parts that the Item needs next, and none once it is decided.
func (it *Item) Wanted(answers Answers) (parts []*Part) {
	for _, q := range it.play(answers).Wanted {
		parts = append(parts, it.part(q))
	}
	return parts
}

// Parts returns all that the answers lead to, answered or not.
func (p *Plan) Parts(answers Answers) (parts []*Part) {
	for _, it := range p.Items {
		it.play(func(part *Part) (backends.Readout, bool) {
			parts = append(parts, part)
			return answers(part)
		})
	}
	return parts
}

// Largest returns a Part that is as large as any that the Item may come to.
func (it *Item) Largest() *Part {
	places := selector.All(len(it.options))
	if n := it.selector.Widest; n > 0 && n < len(places) {
		options := it.Question().Options
		size := func(place int) int { return len(options[place].Name) + len(options[place].Description) }
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(size(b), size(a)) })
		places = places[:n]
	}
	return it.part(places)
}

// Longest returns the longest of the Items' Largest.
func Longest(items []*Item) *Part {
	longest := items[0].Largest()
	for _, it := range items[1:] {
		if part := it.Largest(); part.Size > longest.Size {
			longest = part
		}
	}
	return longest
}
