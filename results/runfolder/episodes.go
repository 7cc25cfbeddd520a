package runfolder

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/results"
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
	Success *bool `json:"success"`
	Clean   *bool `json:"clean_success"`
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
		if err := json.Unmarshal(text, &line); err != nil {
			return err
		}
		if line.Checksum != replyChecksum(mark, line.Turn) {
			return errChecksum
		}
		*into = line.Turn
		return nil
	})
}
