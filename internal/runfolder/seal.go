package runfolder

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"slices"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
)

// A line is a line of the decisions file.
type line struct {
	results.Decision        // by value, or the encoder mistakes its empty fields
	Checksum         string `json:"checksum"`
}

// runMark is equal for runs of the same weights on the same questions.
func runMark(m results.Manifest) string { return digest.Of(m.Fingerprint(), m.Canaries) }

// checksum ties a decision's readout to its run. It is of the values and not of
// their text, so it outlives saving the file in another way. It never changes.
func checksum(mark string, d *results.Decision) string {
	parts := append([]string{mark, d.Task, d.Step, d.Question, string(d.Status)}, readoutParts(d.Order, d.Readout())...)
	for round, questions := range d.Rounds {
		for _, a := range questions {
			parts = append(parts, a.Question, fmt.Sprintf("%q %t", a.Options, a.Readout.Unanswered))
			parts = append(parts, readoutParts(round, a.Readout)...)
		}
	}
	sum := digest.Sum(parts...)
	return hex.EncodeToString(sum[:8])
}

func readoutParts(number int, r prompts.Readout) []string {
	values := make([]byte, 0, 8*(len(r.Logprobs)+1))
	for _, value := range append(slices.Clip(r.Logprobs), r.Mass) {
		bits := uint64(math.MaxUint64)
		if value != nil {
			bits = math.Float64bits(*value + 0) // -0 becomes 0
		}
		values = binary.BigEndian.AppendUint64(values, bits)
	}
	choice := -1
	if r.Choice != nil {
		choice = *r.Choice
	}
	return []string{fmt.Sprint(number, choice, r.Renormalised, r.Rounded), string(values)}
}

// describes reports whether a manifest and a summary can be of one run.
func describes(m results.Manifest, s *results.Summary) bool {
	other := m
	other.Model.Revision, other.Suite.Digest, other.Settings = s.Model.Revision, s.Suite.Digest, s.Settings
	return m.Fingerprint() == other.Fingerprint()
}
