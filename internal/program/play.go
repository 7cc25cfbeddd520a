package program

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/internal/child"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Brief is what a program reads on its standard input.
type Brief struct {
	Task    string `json:"task"`
	Order   int    `json:"order"`
	Request string `json:"request"`
	System  string `json:"system"`
}

// An Episode is all that a program can learn or do.
type Episode struct {
	Brief
	Tools []Tool
	// Call answers one at a time, and none once Play has returned.
	Call func(prompts.Function) string
}

// Tokens are those that a program says it used, or 0.
type Tokens struct {
	Input  float64 `json:"input_tokens"`
	Output float64 `json:"output_tokens"`
}

// Play runs the command until it exits or ctx ends. Unless it exited with 0, the error has the end of its standard error.
func (h *Host) Play(ctx context.Context, command []string, e Episode) (used Tokens, err error) {
	var mu sync.Mutex
	url, shut := h.open(e.Tools, func(f prompts.Function) string {
		mu.Lock()
		defer mu.Unlock()
		return e.Call(f)
	})
	end := func() { // so that nothing which the program has left behind can go on playing
		shut()
		mu.Lock()
		defer mu.Unlock()
		e.Call = func(prompts.Function) string { return "the episode is over" }
	}
	brief, _ := json.Marshal(e.Brief) // it is only text
	var stdout, stderr child.Log
	cmd := exec.Command(command[0], command[1:]...)
	drain, err := plumb(cmd, append(brief, '\n'), &stdout, &stderr)
	direct := strings.TrimPrefix(cmp.Or(os.Getenv("no_proxy"), os.Getenv("NO_PROXY"))+",127.0.0.1", ",")
	cmd.Env = append(os.Environ(), "SLATE_MCP_URL="+url)
	if !strings.HasPrefix(direct, "*,") { // a proxy could not reach our loopback
		cmd.Env = append(cmd.Env, "no_proxy="+direct, "NO_PROXY="+direct)
	}
	var running *child.Child
	if err == nil {
		running, err = child.Start(cmd)
	}
	if err != nil {
		end()
		drain()
		return used, fmt.Errorf("starting the program: %w", err)
	}
	select {
	case <-running.Exited():
		if state := running.State(); !state.Success() {
			err = fmt.Errorf("the program stopped (%s)", state)
		}
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	end()
	running.Stop()
	drain()
	if tail := stderr.Tail(); err != nil && tail != "" {
		return used, fmt.Errorf("%w. Its last lines:\n%s", err, tail)
	}
	if json.Unmarshal(stdout.LastLine(), &used) != nil || min(used.Input, used.Output) < 0 ||
		used.Input+used.Output > 1e12 {
		used = Tokens{}
	}
	return used, err
}

// plumb gives a command pipes of our own. With exec's, it would not count as exited while a process that it left behind
// held one open. drain is for when all of those have been stopped.
func plumb(cmd *exec.Cmd, input []byte, stdout, stderr io.Writer) (drain func(), err error) {
	var readers, writers [3]*os.File
	for i := 0; i < 3 && err == nil; i++ {
		readers[i], writers[i], err = os.Pipe()
	}
	var flowing sync.WaitGroup
	flowing.Go(func() { _, _ = writers[0].Write(input); _ = writers[0].Close() }) // it need not read it
	flowing.Go(func() { _, _ = io.Copy(stdout, readers[1]); _ = readers[1].Close() })
	flowing.Go(func() { _, _ = io.Copy(stderr, readers[2]); _ = readers[2].Close() })
	cmd.Stdin, cmd.Stdout, cmd.Stderr = readers[0], writers[1], writers[2]
	return func() {
		_, _, _ = readers[0].Close(), writers[1].Close(), writers[2].Close()
		for _, ours := range []*os.File{writers[0], readers[1], readers[2]} {
			_ = ours.SetDeadline(time.Now().Add(time.Second)) // in case one has got away
		}
		flowing.Wait()
	}, err
}
