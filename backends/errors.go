package backends

import (
	"fmt"
	"time"

	"github.com/slate-infer/slate-infer/internal/retry"
)

// NoLabel ends the error that `serve model` gives, and --backend systemone reads, for a question that went unanswered.
const NoLabel = "the model's server listed no label among its likeliest tokens"

// Retryable marks an error of a Backend as one that may pass, so that the engine
// makes the call again. wait is how long the server asked to be left alone, as in
// a rate limit, or 0. The engine goes on for 12 seconds, or with a wait for 10 minutes.
func Retryable(err error, wait time.Duration) error {
	switch {
	case err == nil:
		return nil
	case wait > 0:
		return &retry.Error{Kind: retry.Busy, After: wait, Err: err, Throttled: true}
	}
	return retry.Garbled(err)
}

// IsRetryable reports whether err is a fault that may pass: one that Retryable
// marked, or such a one from this module's own backends.
func IsRetryable(err error) bool {
	_, passing := retry.KindOf(err)
	return passing
}

// A TooLongError says that a prompt does not fit the model's context.
type TooLongError struct {
	Tokens, Limit int    // when known
	Detail        string // otherwise the server's words
	Midway        bool   // the prompt did fit, and the reply ran into the end of the context
}

func (e *TooLongError) Error() string {
	if e.Tokens > 0 {
		return fmt.Sprintf("the prompt has %d tokens and the context has room for %d", e.Tokens, e.Limit)
	}
	return "the prompt does not fit the context: " + e.Detail
}
