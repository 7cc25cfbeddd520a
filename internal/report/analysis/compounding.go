package analysis

import "github.com/slate-infer/slate-infer/results"

// Compounding is how errors add up along the plans.
type Compounding struct {
	Accuracy float64 `json:"required_step_accuracy"`
	ByStep   []Alive `json:"by_step"`
	// Blocked is the share of all picks that were right but did not execute,
	// because a prerequisite had not.
	Blocked float64 `json:"blocked"`
}

// Alive is the share of tasks that can still succeed after so many substeps.
type Alive struct {
	Step        int     `json:"step"`
	Alive       float64 `json:"alive"`
	Independent float64 `json:"independent"`   // if each required step were right with Accuracy
	FirstFail   float64 `json:"first_failure"` // the share of tasks that first fail here
}

func compound(run results.Run) *Compounding {
	c, all := new(Compounding), allAttempts(run)
	var required, wrong, picks float64
	longest := 0
	for _, a := range all {
		longest, wrong = max(longest, len(a.steps)), wrong+float64(len(a.fatal))
		for i, d := range a.decisions {
			picks, required = picks+1, required+count(a.required[i])
			c.Blocked += count(d.Correct && !d.Executed)
		}
	}
	c.Accuracy, c.Blocked, c.ByStep = 1-wrong/required, c.Blocked/picks, make([]Alive, longest)
	for _, a := range all {
		chance, first := 1.0, append(a.fatal, longest)[0]
		for i := range c.ByStep {
			if i < len(a.steps) && a.required[i] {
				chance *= c.Accuracy
			}
			c.ByStep[i].Independent += chance
			c.ByStep[i].Alive += count(i < first)
			c.ByStep[i].FirstFail += count(i == first)
		}
	}
	for i, sum := range c.ByStep {
		n := float64(len(all))
		c.ByStep[i] = Alive{i + 1, sum.Alive / n, sum.Independent / n, sum.FirstFail / n}
	}
	return c
}
