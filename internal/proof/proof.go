// Package proof is how a backend tells the engine that its weights are, or are
// no longer, the ones that it named.
package proof

import "errors"

// ErrChanged is in every error that reports weights that changed while in use.
var ErrChanged = errors.New("the weights changed during the run")

// A Prover is a backend that knows the files which its server loaded.
type Prover interface {
	// Prove returns nil if none of them has changed since it was hashed. It asks
	// no server, so it can follow every readout.
	Prove() error
}
