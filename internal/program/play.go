package program

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"

	"github.com/slate-infer/slate-infer/internal/child"
	"github.com/slate-infer/slate-infer/internal/digest"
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
	Input  uint32 `json:"input_tokens"`
	Output uint32 `json:"output_tokens"`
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
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(append(brief, '\n')), &stdout, &stderr
	direct := strings.TrimPrefix(cmp.Or(os.Getenv("no_proxy"), os.Getenv("NO_PROXY"))+",127.0.0.1", ",")
	cmd.Env = append(os.Environ(), "SLATE_MCP_URL="+url)
	if !strings.HasPrefix(direct, "*,") { // a proxy could not reach our loopback
		cmd.Env = append(cmd.Env, "no_proxy="+direct, "NO_PROXY="+direct)
	}
	running, err := child.Start(cmd)
	if err != nil {
		end()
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
	if tail := stderr.Tail(); err != nil && tail != "" {
		return used, fmt.Errorf("%w. Its last lines:\n%s", err, tail)
	}
	if json.Unmarshal(stdout.LastLine(), &used) != nil {
		used = Tokens{}
	}
	return used, err
}

// Files returns a digest of each small file that a command names, such as its script.
func Files(command []string) map[string]string {
	const largest = 32 << 20 // a larger one is data
	executable, _ := exec.LookPath(command[0])
	digests := map[string]string{}
	for i, path := range append([]string{executable}, command[1:]...) {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || info.Size() > largest {
			continue
		}
		if text, err := os.ReadFile(path); err == nil {
			digests[command[i]] = digest.Of(string(text))
		}
	}
	return digests
}
