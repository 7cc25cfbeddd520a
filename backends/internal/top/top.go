// Package top reads labels out of a server's list of its likeliest tokens.
package top

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// An Entry is one token of the list. A nil Logprob was null.
type Entry struct {
	Token   string   `json:"token"`
	Logprob *float64 `json:"logprob"`
}

// Servers write minus infinity as -9999 or less.
const impossible = -9000

// Readout matches tokens to labels by their exact text, since " A", "A" and "a"
// are different tokens. The best label in the list is the true argmax; those
// outside it are unknown.
func Readout(entries []Entry, labels []string) (backends.Readout, error) {
	readout := Silent(len(labels))
	var values []float64
	for _, entry := range entries {
		if entry.Logprob == nil {
			return readout, retry.Garbled(errors.New("the reply has a null log-probability"))
		}
		if *entry.Logprob < impossible {
			continue
		}
		values = append(values, *entry.Logprob)
		// Of two tokens that print alike, the likelier stands for the label.
		i := slices.Index(labels, entry.Token)
		if i >= 0 && (readout.Logprobs[i] == nil || *readout.Logprobs[i] < *entry.Logprob) {
			readout.Logprobs[i], readout.Unanswered = entry.Logprob, false
		}
	}
	if len(values) == 0 {
		return readout, retry.Garbled(errors.New("the reply has no log-probabilities"))
	}
	if err := prompts.CheckLogprobs(values, len(values) > 2, false); err != nil {
		return readout, retry.Garbled(err)
	}
	return readout, nil
}

// Likeliest returns the text of the likeliest entry, or "".
func Likeliest(entries []Entry) string {
	var best Entry
	for _, e := range entries {
		if e.Logprob != nil && (best.Logprob == nil || *e.Logprob > *best.Logprob) {
			best = e
		}
	}
	return best.Token
}

// Space returns the space that a model clearly puts before its labels, as the
// server spells it, or "" if it writes them bare.
func Space(entries []Entry, labels []string) string {
	mass := func(prefix string) (sum float64) {
		for _, e := range entries {
			if label, ok := strings.CutPrefix(e.Token, prefix); ok && e.Logprob != nil && slices.Contains(labels, label) {
				sum += math.Exp(*e.Logprob)
			}
		}
		return sum
	}
	for _, space := range []string{" ", "\u2581"} {
		if mass(space) > max(0.1, 3*mass("")) {
			return space
		}
	}
	return ""
}

// Silent is the readout of a model that ends its reply at once.
func Silent(options int) backends.Readout {
	return backends.Readout{Logprobs: make([]*float64, options), Unanswered: true}
}

var (
	opening = regexp.MustCompile(`^[\s\pP\x60]*(Answer[*_]*:[\s\pP\x60]*)?`)
	// A mark between two letters joins them, as in "I'm" and "E-mail".
	setOff = regexp.MustCompile(`^( *(\r?\n|$)| +[\pP\x60]|[\pP\x60](\PL|$)|[.:)])`)
)

// Written is the readout of a reply in words. It takes a label that stands
// alone or is set off by punctuation, so "A good tool is..." names none.
func Written(reply string, labels []string) backends.Readout {
	readout := Silent(len(labels))
	reply = opening.ReplaceAllString(reply, "")
	for i, label := range labels {
		if rest, ok := strings.CutPrefix(reply, strings.TrimSpace(label)); ok && setOff.MatchString(rest) {
			readout.Choice, readout.Unanswered = &i, false
		}
	}
	return readout
}
