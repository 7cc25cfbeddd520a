package pool

import (
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/internal/retry"
)

// A large model on a few cores reads about 2 tokens a second at worst, of 3 bytes each.
const slowestPerByte = time.Second / 6

// A speed is the slowest that a replica has been seen to read. The slowest is
// that of a prompt which it had not seen before.
type speed struct {
	mu      sync.Mutex
	perByte time.Duration // 0 until it has answered
}

func (s *speed) note(size int, took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.perByte = max(s.perByte, took/time.Duration(max(size, 1)), 1)
}

// deadline allows a Question four times as long as it should take.
func (s *speed) deadline(size int) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	perByte := 4 * s.perByte
	if perByte == 0 {
		perByte = slowestPerByte
	}
	return max(retry.DefaultTimeout, perByte*time.Duration(size)).Round(time.Second)
}
