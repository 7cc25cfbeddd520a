// Package usage marks the errors that a user mends by changing the command or
// its input, as against failures of a server or the machine.
package usage

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Err is what errors.Is finds in every error of bad input.
var Err = errors.New("bad input")

type inputError struct{ error }

func (inputError) Is(target error) bool { return target == Err }

func (e inputError) Unwrap() error { return e.error }

// Errorf is fmt.Errorf for bad input. The message names the cause and the fix.
func Errorf(format string, args ...any) error {
	return inputError{fmt.Errorf(format, args...)}
}

// NewerFormat refuses a file that a later release wrote.
func NewerFormat(path string, its, ours int) error {
	return Errorf("%s has format %d, and this slate-infer reads format %d; upgrade slate-infer", path, its, ours)
}

// Is reports whether err comes from bad input.
func Is(err error) bool { return errors.Is(err, Err) }

// Suggest returns `did you mean "x"?` for the known word closest to word, or
// fallback when none is close.
func Suggest(word string, known []string, fallback string) string {
	best, least := "", max(2, len(word)/3)+1
	for _, k := range known {
		if gap := len(k) - len(word); gap >= least || -gap >= least {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k)); d < least {
			best, least = k, d
		}
	}
	if best == "" {
		return fallback
	}
	return fmt.Sprintf("did you mean %q?", best)
}
