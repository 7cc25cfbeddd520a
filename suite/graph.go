package suite

// A graph is a task's substeps and the needs between them.
type graph struct {
	steps []*Step
	index map[string]int
}

func newGraph(t *Task) graph {
	g := graph{steps: t.Substeps(), index: map[string]int{}}
	for i, step := range g.steps {
		if _, repeated := g.index[step.ID]; !repeated {
			g.index[step.ID] = i
		}
	}
	return g
}

// needs returns the direct prerequisites of substep i. It leaves out the ones
// that validation refuses.
func (g graph) needs(i int) []int {
	var needs []int
	for _, id := range g.steps[i].Needs {
		if j, ok := g.index[id]; ok && j < i {
			needs = append(needs, j)
		}
	}
	return needs
}

// required marks the given substeps and all that they need.
func (g graph) required(from []int) []bool {
	marked := make([]bool, len(g.steps))
	for _, i := range from {
		marked[i] = true
	}
	for i := len(g.steps) - 1; i >= 0; i-- {
		if marked[i] {
			for _, j := range g.needs(i) {
				marked[j] = true
			}
		}
	}
	return marked
}

func (g graph) goals(t *Task) []int {
	var goals []int
	if len(t.Outcomes) > 0 {
		for _, id := range t.Outcomes {
			goals = append(goals, g.index[id])
		}
		return goals
	}
	var direct []int
	for i, step := range g.steps {
		if step.Tool != NoTool {
			direct = append(direct, g.needs(i)...)
		}
	}
	needed := g.required(direct)
	for i, step := range g.steps {
		if step.Tool != NoTool && !needed[i] {
			goals = append(goals, i)
		}
	}
	return goals
}

// Goals returns the positions, among Substeps, of the task's outcomes. Unless
// the task lists them, they are the tool steps that no other tool step needs,
// directly or indirectly.
func (t *Task) Goals() []int { return newGraph(t).goals(t) }

// Required reports for each substep whether the task fails without it.
func (t *Task) Required() []bool {
	g := newGraph(t)
	return g.required(g.goals(t))
}
