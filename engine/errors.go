package engine

import (
	"fmt"

	"github.com/slate-infer/slate-infer/internal/proof"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// errors.Is finds these in the errors of this module's packages.
var (
	// ErrInput is a fault in a Config, a file or the choice of model, which
	// the same call would meet again.
	ErrInput = usage.Err
	// ErrWeightsChanged says that a model's weights changed during a run. The
	// readouts that may be false were discarded.
	ErrWeightsChanged = proof.ErrChanged
)

// An IncompleteError comes with the Result of a run that lacks some readouts.
type IncompleteError struct {
	Missing int
	Cause   error
}

func (e *IncompleteError) Error() string {
	return fmt.Sprintf("the run is incomplete, with %d decisions missing: %v", e.Missing, e.Cause)
}

func (e *IncompleteError) Unwrap() error { return e.Cause }
