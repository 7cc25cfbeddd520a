package leaderboard

import (
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/results"
)

func TestOnlyTheLastRoundsBoardIsTheRaces(t *testing.T) {
	once := results.Settings{Orders: 1}
	l := Leaderboard{Boards: []*Board{{Tasks: 4, Settings: once}, {Tasks: 100, Settings: once}}}
	l.NoteRace(&RaceOutcome{Race: Race{Rounds: []Round{{40, 12, 1}, {2, 100, 1}}}})
	if !strings.Contains(l.Boards[0].Warnings[0], "earlier sweep") || !strings.Contains(l.Boards[1].Warnings[0], "last of 40") {
		t.Error(l.Boards[0].Warnings, l.Boards[1].Warnings)
	}
}
