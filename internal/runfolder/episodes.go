package runfolder

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"reflect"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/migrate"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// A replyLine is a line of the replies file, from which episodes are played again.
type replyLine struct {
	results.Turn
	Checksum string `json:"checksum"`
}

// replyChecksum ties a reply to its run. Like checksum it is of the values, and never changes.
func replyChecksum(mark string, t results.Turn) string {
	r := t.Reply
	parts := []string{mark, t.Conversation, string(r.Finish), r.Content, r.Reasoning,
		fmt.Sprint(r.Thought, r.InputTokens, r.OutputTokens, r.Seconds, r.Context)}
	for _, call := range r.Calls {
		parts = append(parts, call.Function.Name, call.Function.Arguments)
	}
	if r.Error != "" {
		parts = append(parts, r.Error)
	}
	sum := digest.Sum(parts...)
	return hex.EncodeToString(sum[:8])
}

func lineWriter(w io.Writer) *json.Encoder {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	return enc
}

func writeReplies(w io.Writer, m results.Manifest, run results.Run) error {
	enc, mark, written := lineWriter(w), runMark(m), map[string]bool{}
	for e := range run.Episodes {
		for _, turn := range e.Turns {
			if written[turn.Conversation] {
				continue
			}
			written[turn.Conversation] = true
			if err := enc.Encode(replyLine{turn, replyChecksum(mark, turn)}); err != nil {
				return err
			}
		}
	}
	return nil
}

// An unfinishedLine is that of an episode which has neither passed nor failed.
type unfinishedLine struct {
	*results.Episode
	Success  *bool `json:"success"`
	Outcomes *bool `json:"outcomes_reached"`
	Clean    *bool `json:"clean_success"`
}

func writeEpisodes(w io.Writer, run results.Run) (err error) {
	enc := lineWriter(w)
	for e := range run.Episodes {
		if e.Ended == results.Unfinished {
			err = enc.Encode(unfinishedLine{Episode: e})
		} else {
			err = enc.Encode(e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Turns returns the replies of an agent's run, as Decisions does those of any other.
func (f *Folder) Turns() ([]results.Turn, error) {
	mark := runMark(f.Manifest)
	return readLines(f.Dir, repliesFile, func(text []byte, into *results.Turn) error {
		var line replyLine
		err := json.Unmarshal(text, &line)
		if err == nil && line.Checksum != replyChecksum(mark, line.Turn) {
			return errChecksum
		}
		*into = line.Turn
		return err
	})
}

// Finished reports whether the folder has a complete run's summary and episodes.
func (f *Folder) Finished() bool {
	summary, err := readSummary(f.Dir)
	return err == nil && summary.Complete && holdsFile(f.Dir, episodesFile)
}

// Episodes returns those of the run's tasks with their stored verdicts. One that is not there is unfinished.
func (f *Folder) Episodes(tasks []*suite.Task) (results.Run, error) {
	turns, err := f.Turns()
	lines, unreadable := readLines(f.Dir, episodesFile, func(text []byte, e *results.Episode) error {
		return json.Unmarshal(text, e)
	})
	if err := errors.Join(err, unreadable); err != nil {
		return nil, err
	}
	migrate.Episodes(lines, turns, f.Manifest.Settings.Agent)
	replies, orders := map[string]results.Turn{}, f.Manifest.Settings.Orders
	for _, turn := range turns {
		replies[turn.Conversation] = turn
	}
	run, byID := make(results.Run, len(tasks)), map[string]*results.TaskRun{}
	for i, t := range tasks {
		run[i], byID[t.ID] = results.TaskRun{Task: t, Success: make([]bool, orders)}, &run[i]
		for k := range orders {
			run[i].Episodes = append(run[i].Episodes, results.Episode{Task: t.ID, Order: k, Ended: results.Unfinished})
		}
	}
	for _, e := range lines {
		r := byID[e.Task]
		if r == nil || e.Order < 0 || e.Order >= orders || !e.Fits(r.Task) {
			return nil, f.altered()
		}
		for _, conversation := range e.Conversations {
			turn, ok := replies[conversation]
			if !ok {
				return nil, f.altered()
			}
			e.Turns = append(e.Turns, turn)
		}
		r.Episodes[e.Order], r.Success[e.Order] = e, e.Success
	}
	return run, nil
}

// CheckScores refuses scores of the stored verdicts that are not those of the folder's summary.
func (f *Folder) CheckScores(s *results.Summary) error {
	written, err := readSummary(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// Its own metrics, since an older summary has fewer.
	scores := func(s *results.Summary) (all [][]float64) {
		for _, m := range append(written.Shares(), results.TaskSuccess) {
			all = append(all, cmp.Or(s.Of(m), new(results.Metric)).ByOrder)
		}
		return all
	}
	if err == nil && (!describes(f.Manifest, &written) || !reflect.DeepEqual(scores(&written), scores(s))) {
		return f.altered()
	}
	return err
}

func (f *Folder) altered() error {
	return usage.Errorf("the %s in %s does not fit the other files there, so one of them was altered; "+
		"copy the folder again, repeat the run, or grade it again with `slate-infer rescore --out`", episodesFile, f.Dir)
}
