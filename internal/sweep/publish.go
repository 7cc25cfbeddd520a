package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/results"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
	"github.com/slate-infer/slate-infer/internal/report"
	"github.com/slate-infer/slate-infer/internal/runfolder"
)

// rank also returns why, if some run that is complete lacks the metric.
func rank(runs []*Run, metric results.Measure) (page *report.Report, refusal error) {
	var done []report.Entry
	unranked := []leaderboard.Unranked{}
	for _, r := range runs {
		reason := cmp.Or(r.Error, r.Unfit)
		if r.entry != nil {
			err := leaderboard.Require(metric, r.summary)
			if err == nil || r.summary.Unfit != "" { // which the leaderboard lists itself
				done = append(done, *r.entry)
				continue
			}
			reason, refusal = err.Error(), cmp.Or(refusal, err)
		}
		if reason != "" {
			unranked = append(unranked, leaderboard.Unranked{Name: fmt.Sprintf("%s on %s", r.Name, r.Suite), Reason: reason})
		}
	}
	page = report.Ranked(done, metric)
	page.Leaderboard.Unranked = append(page.Leaderboard.Unranked, unranked...)
	return page, refusal
}

// publish writes the leaderboard, and leaves nothing of an earlier sweep that says otherwise.
func publish(dir string, page *report.Report, withHTML bool) error {
	in := func(name string) string { return filepath.Join(dir, name) }
	board := page.Leaderboard
	errs := []error{
		atomicfile.Fill(in("leaderboard.md"), board.WriteMarkdown),
		atomicfile.Fill(in("leaderboard.csv"), board.WriteCSV),
		atomicfile.Fill(in("leaderboard.json"), func(w io.Writer) error { return runfolder.WriteJSON(w, board) }),
		runfolder.WriteRace(dir, page.Race),
	}
	if _, err := os.Stat(in("report.html")); withHTML || err == nil {
		errs = append(errs, atomicfile.Fill(in("report.html"), page.WriteHTML))
	}
	return errors.Join(errs...)
}
