package suite

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/seeded"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Draw returns the tasks in a seeded order whose every start is a fair sample:
// first one of each category, and then of each in proportion to its size. It
// does not depend on the order in which the tasks are given.
func Draw(tasks []*Task, seed int64) []*Task {
	drawn := slices.SortedFunc(slices.Values(tasks), func(a, b *Task) int { return cmp.Compare(a.ID, b.ID) })
	seeded.Shuffle(seeded.New("sample", strconv.FormatInt(seed, 10)), drawn)
	sizes, before := map[string]int{}, map[*Task]int{}
	for _, t := range drawn {
		before[t] = sizes[t.Category]
		sizes[t.Category]++
	}
	slices.SortStableFunc(drawn, func(a, b *Task) int { return before[a]*sizes[b.Category] - before[b]*sizes[a.Category] })
	return drawn
}

// Split parts a valid suite's tasks into two suites with all of its tools. About
// the given share go to test, across categories, and a group is never parted.
func (s *Suite) Split(share float64, seed int64) (train, test *Suite, err error) {
	if !(share > 0 && share < 1) {
		return nil, nil, usage.Errorf("--test is a share of the tasks between 0 and 1, such as 0.2")
	}
	var firsts []*Task // of each cluster
	sizes := map[string]int{}
	for i := range s.Tasks {
		t := &s.Tasks[i]
		if sizes[t.Cluster()] == 0 {
			firsts = append(firsts, t)
		}
		sizes[t.Cluster()]++
	}
	if len(firsts) < 2 {
		return nil, nil, usage.Errorf("the suite %q has fewer than two tasks or groups, so it cannot be split", s.Name)
	}
	wanted, held := share*float64(len(s.Tasks)), map[string]bool{}
	for _, t := range Draw(firsts, seed) {
		size := float64(sizes[t.Cluster()])
		if len(held) == 0 || len(held) < len(firsts)-1 && math.Abs(wanted-size) < math.Abs(wanted) {
			held[t.Cluster()], wanted = true, wanted-size
		}
	}
	train = &Suite{Name: s.Name + "-train", Version: s.Version, Tools: s.Tools}
	test = &Suite{Name: s.Name + "-test", Version: s.Version, Tools: s.Tools}
	for _, t := range s.Tasks {
		if held[t.Cluster()] {
			test.Tasks = append(test.Tasks, t)
		} else {
			train.Tasks = append(train.Tasks, t)
		}
	}
	return train, test, nil
}
