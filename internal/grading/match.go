package grading

import (
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/doc"
)

// A Fit is how a call's arguments compare with a step's.
type Fit struct {
	Wrong    []string // the arguments that are wrong, missing or unasked for
	Breaches []Breach // but for those that the reference has too
	// Nearness tells apart steps that both match: it counts the arguments that are the reference's, or pass a check.
	Nearness int
}

// Matches reports whether the call is the step's.
func (f Fit) Matches() bool { return len(f.Wrong)+len(f.Breaches) == 0 }

// Fit takes what Schema.Read returned.
func (r *Rules) Fit(args *doc.Node, breaches []Breach) (f Fit) {
	if !r.toolsOnly {
		f.Wrong = r.wrongFields("", r.reference, args, r.schema.top)
	}
	excused := slices.Clone(r.excused)
	for _, name := range r.reference.Names() {
		want, got := r.reference.Get(name), args.Get(name)
		if !got.Empty() && fold(string(want.JSON())) == fold(string(got.JSON())) || r.spelt(name, want, got) {
			f.Nearness, excused = f.Nearness+2, append(excused, name) // a pattern may not allow this spelling
		} else if r.Holds(name) {
			f.Nearness++
		}
	}
	f.Breaches = slices.DeleteFunc(slices.Clone(breaches), func(b Breach) bool { return slices.Contains(excused, b.Name) })
	return f
}

func (r *Rules) spelt(name string, want, got *doc.Node) bool {
	return !want.Empty() && !got.Empty() && r.schema.top.field(name).same(want, got)
}

// Arguments returns the step's own.
func (r *Rules) Arguments() *doc.Node { return r.reference }

// Holds reports whether some values of an argument are wrong.
func (r *Rules) Holds(name string) bool {
	return !r.checks[name].Free && !r.loose(name, r.reference.Get(name))
}

// Basis says why the Rules hold an argument, or why they do not.
func (r *Rules) Basis(name string) string {
	value := r.reference.Get(name)
	switch {
	case r.checked(name):
		return "by_suite"
	case slices.Contains(r.excused, name):
		return "breaks_schema"
	case !r.Holds(name):
		return "not_given"
	case r.given[value] && strings.Contains(string(r.written.Get(name).JSON()), "${"):
		return "from_output"
	case r.given[value]:
		return "in_text"
	case r.schema.top.field(name).member(value) != nil:
		return "in_enum"
	}
	return "of_write"
}

// loose is true of a read's value that nothing gives, and of which the suite says nothing.
func (r *Rules) loose(path string, want *doc.Node) bool {
	if r.schema.tool.Changes() || r.given[want] {
		return false
	}
	for other := range r.checks {
		if within(path, other) || within(other, path) {
			return false
		}
	}
	return true
}

func (r *Rules) accepts(path string, want, got *doc.Node, s shape) bool {
	check := r.checks[path]
	if check.Free || r.loose(path, want) || r.equal(path, want, got, s) {
		return true
	}
	if check.Contains != nil {
		text := passageOf(texts(got)...)
		return !slices.ContainsFunc(Parse(check.Contains).Items, func(part *doc.Node) bool { return !text.holds(part) })
	}
	return slices.ContainsFunc(Parse(check.OneOf).Values(), func(other *doc.Node) bool { return r.equal(path, other, got, s) })
}

func (r *Rules) equal(path string, want, got *doc.Node, s shape) bool {
	want, got = s.orDefault(want), s.orDefault(got)
	switch {
	case want.Empty() || got.Empty():
		return want.Empty() && got.Empty()
	case want.Kind == doc.Map:
		return got.Kind == doc.Map && r.wrongFields(path+".", want, got, s) == nil
	case want.Kind == doc.List:
		return got.Kind == doc.List && slices.EqualFunc(want.Items, got.Items, func(a, b *doc.Node) bool {
			return r.itemIs(path, a, b, s)
		})
	}
	return s.same(want, got)
}

func (r *Rules) itemIs(path string, want, got *doc.Node, list shape) bool {
	return r.loose(path, want) || r.equal(path, want, got, list.item())
}

func (r *Rules) wrongFields(prefix string, want, got *doc.Node, s shape) (wrong []string) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(append(want.Names(), got.Names()...)))) {
		if _, said := r.checks[prefix+name]; !said && !s.takes(name) && got.Get(name).Empty() {
			continue // nothing tells an agent of it
		}
		var right bool
		if group := r.unordered(prefix, name, want); group != nil {
			right = r.pairedUp(prefix, group, want, got, s)
		} else {
			right = r.accepts(prefix+name, want.Get(name), got.Get(name), s.field(name))
		}
		if !right {
			wrong = append(wrong, name)
		}
	}
	return wrong
}

// unordered returns the fields whose items may move together with this one's, or nil if its order counts.
func (r *Rules) unordered(prefix, name string, want *doc.Node) (group []string) {
	movable := func(field string) bool {
		list := want.Get(field)
		return len(list.Values()) > 1 && list.Kind == doc.List && len(list.Items) == len(want.Get(name).Values()) &&
			r.checks[prefix+field].Equal() && !r.loose(prefix+field, list)
	}
	if !movable(name) {
		return nil
	}
	for _, field := range want.Names() {
		switch check := r.checks[prefix+field]; {
		case !slices.Contains(r.group(prefix+name), prefix+field):
		case movable(field):
			group = append(group, field)
		case !check.Free && !check.Equal(): // its items cannot be told apart, so no pair could be
			return nil
		}
	}
	if group == nil && !r.schema.tool.Changes() && !r.checked(prefix+name) { // nothing gives the order of a read's list
		return []string{name}
	}
	return group
}

// pairedUp reports whether some one order of the given lists' items makes all of them right.
func (r *Rules) pairedUp(prefix string, group []string, want, got *doc.Node, s shape) bool {
	n := len(want.Get(group[0]).Items)
	given := func(field string) *doc.Node { return s.field(field).orDefault(got.Get(field)) }
	if slices.ContainsFunc(group, func(f string) bool { return len(given(f).Values()) != n || given(f).Kind != doc.List }) {
		return false
	}
	return matchable(n, func(i, j int) bool {
		return !slices.ContainsFunc(group, func(f string) bool {
			return !r.itemIs(prefix+f, want.Get(f).Items[i], given(f).Items[j], s.field(f))
		})
	})
}

// matchable reports whether n things can each take a different one of n others. An item with free parts fits several.
func matchable(n int, fits func(i, j int) bool) bool {
	takenBy := map[int]int{}
	var place func(i int, tried []bool) bool
	place = func(i int, tried []bool) bool {
		for j := range n {
			if tried[j] || !fits(i, j) {
				continue
			}
			tried[j] = true
			if other, taken := takenBy[j]; !taken || place(other, tried) {
				takenBy[j] = i
				return true
			}
		}
		return false
	}
	for i := range n {
		if !place(i, make([]bool, n)) {
			return false
		}
	}
	return true
}
