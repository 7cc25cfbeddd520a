package leaderboard

import (
	"fmt"

	"github.com/slate-infer/slate-infer/results"
)

// A Race is how a sweep narrowed many models down to the few that it scored in full.
type Race struct {
	Metric results.Measure `json:"metric"`
	Rounds []Round         `json:"rounds"`
	// Tied were scored in full too, and cannot be told from the best.
	Tied   []string `json:"tied"`
	Fallen []Fallen `json:"fallen"`
}

// A Round had some models answer some tasks. The last has them all.
type Round struct {
	Models int `json:"models"`
	Tasks  int `json:"tasks"`
	Orders int `json:"orders"`
}

// A Fallen is a model that was dropped.
type Fallen struct {
	Name  string `json:"name"`
	Round int    `json:"round"` // its last, from 1
	// Worse is set if that round showed it to be worse than the best. Otherwise it only looked so.
	Worse bool `json:"worse"`
}

// Verdict sets the model against the best, on the tasks of its last round.
func (f Fallen) Verdict() string {
	if f.Worse {
		return "worse"
	}
	return "too few answers to tell"
}

// A RaceOutcome is a Race and its winner.
type RaceOutcome struct {
	Best string `json:"best"`
	Race
}

// NoteRace warns on the finalists' board that they were chosen by a race, if there was one.
// Other boards hold what earlier sweeps left in the same folder.
func (l *Leaderboard) NoteRace(race *RaceOutcome) {
	if race == nil || len(race.Rounds) < 2 {
		return
	}
	final := race.Rounds[len(race.Rounds)-1]
	for _, b := range l.Boards {
		if b.Tasks != final.Tasks || b.Settings.Orders != final.Orders {
			b.Warnings = append(b.Warnings, "These runs are from an earlier sweep into this folder, and not from its race.")
			continue
		}
		b.Warnings = append(b.Warnings, fmt.Sprintf("These are the last of %d models in a race. "+
			"They were chosen on the same tasks, which flatters their scores a little.", race.Rounds[0].Models))
	}
}
