package sweep

import (
	"context"
	"slices"

	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/sweep/race"
	"github.com/slate-infer/slate-infer/results"
)

func newRace(rounds []race.Round, metric results.Measure) *leaderboard.Race {
	r := &leaderboard.Race{Metric: metric, Tied: []string{}, Fallen: []leaderboard.Fallen{}}
	for _, round := range rounds {
		r.Rounds = append(r.Rounds, leaderboard.Round(round))
	}
	return r
}

// DryRace is DryRun, with the rounds that FindBest would begin with.
func (s *Sweep) DryRace(ctx context.Context, o Options) (*Report, error) {
	c, err := s.contest(o)
	if err == nil {
		err = c.survey(ctx, ask)
	}
	if err != nil {
		return nil, err
	}
	report := c.report()
	report.Race = newRace(c.rounds(), c.Metric)
	return report, nil
}

// FindBest scores all models on a few tasks, drops the worst, and goes on in rounds.
// Only the last ones get the whole suite, a run folder and a place on the leaderboard.
func (s *Sweep) FindBest(ctx context.Context, o Options) (*Report, error) {
	c, err := s.contest(o)
	if err != nil {
		return nil, err
	}
	c.fleet = c.plan.fleet(len(c.entrants) > 1)
	defer c.fleet.close()
	for _, u := range c.units {
		if u.source == nil {
			u.run(ctx, nil, nil)
		}
	}
	c.measureLoading(ctx)
	rounds := c.rounds()
	outcome := race.Run(rounds, c.Metric, c.free, func(r race.Round, models []int) []*race.Score { return c.ask(ctx, r, models) })
	c.fleet.close()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	report := c.report()
	report.Seconds, report.Race = c.fleet.seconds(), newRace(rounds, c.Metric)
	if outcome.Best >= 0 {
		c.announce(report, outcome)
	}
	if c.Metric == results.LogLoss && report.Race.Metric != c.Metric {
		c.Progress.Notef("some runs lack the values for a log loss, so the race went by %s", report.Race.Metric.Words())
	}
	page, _ := rank(report.Runs, report.Race.Metric) // only a baseline can lack it, and the board says so
	page.Race = &leaderboard.RaceOutcome{Best: report.Best, Race: *report.Race}
	page.Leaderboard.NoteRace(page.Race)
	report.Leaderboard = page.Leaderboard
	return report, publish(report.Folder, page, false)
}

func (c *contest) announce(report *Report, o race.Outcome) {
	r := report.Race
	report.Best, r.Metric = c.entrants[o.Best].title, o.Metric
	for i, place := range o.Places {
		u, final := c.entrants[i], place.Round == len(r.Rounds)-1
		switch {
		case place.Round < 0 || i == o.Best:
		case final && !place.Worse:
			r.Tied = append(r.Tied, u.title)
		default:
			r.Fallen = append(r.Fallen, leaderboard.Fallen{Name: u.title, Round: place.Round + 1, Worse: place.Worse})
		}
		if !final && u.runs[0].entry == nil {
			u.runs[0].Folder = ""
		}
	}
	slices.SortStableFunc(r.Fallen, func(a, b leaderboard.Fallen) int { return b.Round - a.Round })
}
