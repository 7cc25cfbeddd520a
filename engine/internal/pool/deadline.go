package pool

import (
	"cmp"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/engine/internal/exchange"
	"github.com/slate-infer/slate-infer/internal/retry"
)

// A large model on a few cores reads about 2 tokens a second at worst, of 3 bytes each.
// It writes about half as many.
const (
	slowestPerByte  = time.Second / 6
	slowestPerToken = time.Second
)

// A speed is the slowest that a replica has been seen to read. The slowest is
// that of a prompt which it had not seen before.
type speed struct {
	mu      sync.Mutex
	perByte time.Duration // 0 until it has answered
	// perToken is the least that a written token has taken, since each reply's time also holds that of reading.
	perToken time.Duration
}

func (s *speed) note(q exchange.Request, a exchange.Answer, took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.perByte = max(s.perByte, took/time.Duration(max(q.Size(), 1)), 1)
	if a.Reply != nil && a.Reply.OutputTokens > 0 {
		s.perToken = min(cmp.Or(s.perToken, slowestPerToken), max(took/time.Duration(a.Reply.OutputTokens), 1))
	}
}

// deadline allows a Request four times as long as it should take.
func (s *speed) deadline(q exchange.Request) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	perByte := 4 * s.perByte
	if perByte == 0 {
		perByte = slowestPerByte
	}
	allowed := perByte * time.Duration(q.Size())
	if q.Chat != nil {
		allowed += cmp.Or(4*s.perToken, slowestPerToken) * time.Duration(q.Chat.MaxTokens)
	}
	return max(retry.DefaultTimeout, allowed).Round(time.Second)
}
