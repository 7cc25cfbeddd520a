package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
)

// serving starts a verb of serve, and returns its process's id and its URL. It must stop cleanly with the benchmark.
func serving(b *testing.B, args ...string) (pid int, url string) {
	cmd := exec.Command(filepath.Join(testkit.Root(), "bin", "slate-infer"),
		slices.Concat([]string{"serve"}, args, []string{"--json", "--listen", "127.0.0.1:0"})...)
	out := testkit.Must(cmd.StdoutPipe())(b)
	testkit.Check(b, cmd.Start())
	b.Cleanup(func() { testkit.Check(b, errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait())) })
	var printed struct{ URL string }
	testkit.Check(b, json.NewDecoder(out).Decode(&printed))
	return cmd.Process.Pid, printed.URL
}

func residentMB(b *testing.B, pid int) (megabytes float64) {
	_, rest, _ := strings.Cut(testkit.ReadFile(b, fmt.Sprintf("/proc/%d/status", pid)), "VmRSS:")
	testkit.Must(fmt.Sscan(rest, &megabytes))(b)
	return megabytes / 1024
}

// BenchmarkMemoryOfServing has 64 clients send 100,000 requests that all differ, each of which takes three questions.
func BenchmarkMemoryOfServing(b *testing.B) {
	const clients, batches, batch = 64, 5, 20_000
	model := standin.Start(b, standin.Config{Kind: standin.SystemOne})
	server, url := serving(b, "model", "--model", standin.Model, "--backend", "systemone", "--url", model.URL,
		"--selector", "narrow:keep=2", "--cache", b.TempDir())
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	var answered, refused atomic.Int64
	send := func(n int64) (status int) {
		own := fmt.Sprint("own", n)
		body := fmt.Sprintf(`{"state": "case %d", "questions": {"q": {"type": "choice", "instructions": "Which?",
			"criteria": {"a": "one", "b": "two", "c": null, %q: "four"}}}}`, n, own)
		resp, err := client.Post(url+"/v1/systemone", "application/json", strings.NewReader(body))
		if err != nil {
			b.Error(err)
			return 0
		}
		defer resp.Body.Close()
		var reply struct {
			Answers map[string]struct{ Probabilities map[string]*float64 }
		}
		err = json.NewDecoder(resp.Body).Decode(&reply)
		if resp.StatusCode != http.StatusTooManyRequests && (err != nil || reply.Answers["q"].Probabilities[own] == nil) {
			b.Errorf("request %d got %s, and not its own answer", n, resp.Status)
		}
		return resp.StatusCode
	}
	for done := int64(batch); done <= batches*batch; done += batch {
		var all sync.WaitGroup
		for range clients {
			all.Go(func() {
				for n := answered.Add(1); n <= done; n = answered.Add(1) {
					for send(n) == http.StatusTooManyRequests {
						refused.Add(1)
						time.Sleep(50 * time.Millisecond)
					}
				}
			})
		}
		all.Wait()
		answered.Store(done)
		row(fmt.Sprintf("MB after %d answers, and %d refusals", done, refused.Load()), residentMB(b, server), "flat")
	}
}
