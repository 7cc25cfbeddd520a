// Package seeded draws numbers that are the same on every Go version and CPU.
// It takes only raw ChaCha8 output from the standard library, since that is
// specified and the helpers built on it are not.
package seeded

import (
	"math"
	"math/rand/v2"

	"github.com/slate-infer/slate-infer/internal/digest"
)

// A Source is a stream of draws.
type Source struct{ stream *rand.ChaCha8 }

// New returns the stream that the parts name.
func New(parts ...string) Source {
	return Source{rand.NewChaCha8(digest.Sum(parts...))}
}

// Below draws uniformly from 0 to n-1.
func (s Source) Below(n int) int {
	limit := math.MaxUint64 - math.MaxUint64%uint64(n)
	for {
		if v := s.stream.Uint64(); v < limit {
			return int(v % uint64(n))
		}
	}
}

// Shuffle puts items in a uniformly drawn order.
func Shuffle[T any](s Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
