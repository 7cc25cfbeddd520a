package bench

import (
	"bytes"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// BenchmarkSimulator keeps 256 episodes of shop open, from clients that share the server's cores. The first 5,000 follow
// their reference plans. The next 100,000 make one call, and one in ten is then abandoned with its connection.
func BenchmarkSimulator(b *testing.B) {
	const atOnce, whole, batches, batch = 256, 5000, 5, 20_000
	server, url := serving(b, "suite")
	var scripts [][]string
	for _, task := range testkit.Must(shop.Load())(b).Tasks {
		script := []string{fmt.Sprintf(`{"type": "reset", "data": {"task": %q}}`, task.ID)}
		for _, call := range testkit.ReferenceCalls(&task) {
			script = append(
				script,
				fmt.Sprintf(
					`{"type": "step", "data": {"type": "call_tool", "tool_name": %q, "arguments": %s}}`,
					call.Tool,
					call.Args,
				),
			)
		}
		scripts = append(scripts, append(script, `{"type": "step", "data": {"type": "finish"}}`))
	}
	var steps atomic.Int64
	play := func(episodes int64, full bool) {
		var next atomic.Int64
		var all sync.WaitGroup
		for range atOnce {
			all.Go(func() {
				var conn *websocket.Conn
				for n := next.Add(1); n <= episodes; n = next.Add(1) {
					script, reply, err := scripts[n%int64(len(scripts))], []byte(nil), error(nil)
					if !full {
						script = script[:2]
					}
					if conn == nil {
						if conn, _, err = websocket.Dial(b.Context(), url+"/ws", nil); err == nil { //nolint:bodyclose // Dial has
							conn.SetReadLimit(-1)
						}
					}
					for i := 0; i < len(script) && err == nil; i++ {
						if err = conn.Write(b.Context(), websocket.MessageText, []byte(script[i])); err == nil {
							_, reply, err = conn.Read(b.Context())
						}
					}
					if err != nil ||
						!bytes.Contains(reply, []byte(map[bool]string{true: `"reward":1,`, false: `"result"`}[full])) {
						b.Errorf("episode %d ends in %s, %v", n, reply, err)
						return
					}
					if steps.Add(int64(len(script) - 1)); !full && n%10 == 0 {
						_, conn = conn.CloseNow(), nil
					}
				}
				if conn != nil {
					_ = conn.CloseNow()
				}
			})
		}
		all.Wait()
	}
	took := seconds(func() { play(whole, true) })
	row("steps a second, with their resets", float64(steps.Load())/took, "at least 2,000")
	for done := batch; done <= batches*batch; done += batch {
		play(batch, false)
		row(fmt.Sprintf("MB after %d more episodes", done), residentMB(b, server), "flat")
	}
}
