// Package launch starts inference servers on loopback and makes sure that they
// stop again.
package launch

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/child"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// Host is the only address that launched servers listen on.
const Host = "127.0.0.1"

// A Command is a server to start.
type Command struct {
	Argv, Env []string
	URL       string // where it listens
	// Scratch lists folders that are deleted when it ends, however it does.
	Scratch []string
	Tell    progress.Func
}

// A Process is a running server and everything that it has spawned.
type Process struct {
	Command
	*child.Child
	Log *child.Log

	linger sync.Once
}

// Ports that this process has handed out. A server can take minutes to bind its
// port, and until then the system would offer it again.
var taken sync.Map

// FreePort returns a loopback port that nothing listens on.
func FreePort() (int, error) {
	for {
		listener, err := net.Listen("tcp", net.JoinHostPort(Host, "0"))
		if err != nil {
			return 0, err
		}
		port := listener.Addr().(*net.TCPAddr).Port
		if err := listener.Close(); err != nil {
			return 0, err
		}
		if _, repeated := taken.LoadOrStore(port, true); !repeated {
			return port, nil
		}
	}
}

// Start runs a server, and waits until it is ready.
func Start(ctx context.Context, c Command) (*Process, error) {
	p := &Process{Command: c, Log: new(child.Log)}
	server := exec.Command(c.Argv[0], c.Argv[1:]...)
	server.Env, server.Stdout, server.Stderr = c.Env, p.Log, p.Log
	var err error
	if p.Child, err = child.Start(server, c.Scratch...); err != nil {
		return nil, fmt.Errorf("starting the server: %w", err)
	}
	if err := p.awaitReady(ctx); err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

// A large model can take this long to load from a slow disk and compile.
const startLimit = 45 * time.Minute

func (p *Process) awaitReady(ctx context.Context) error {
	defer p.Tell.While("waiting for the server to load the model")()
	url, transport := p.URL, &http.Transport{DisableKeepAlives: true}
	if socket, ok := strings.CutPrefix(url, wire.SocketScheme); ok {
		url, transport.DialContext = "http://localhost", wire.DialSocket(socket)
	}
	client := http.Client{Timeout: 5 * time.Second, Transport: transport}
	for start := time.Now(); time.Since(start) < startLimit; {
		if resp, err := client.Get(url + "/health"); err == nil {
			_ = resp.Body.Close()
			if resp.StatusCode < 500 || resp.StatusCode == http.StatusNotImplemented { // not every server has this route
				return nil
			}
		}
		select {
		case <-time.After(min(time.Second, 10*time.Millisecond+time.Since(start)/20)):
		case <-p.Exited():
			return p.Failure()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return fmt.Errorf("%s was not ready after %s. Its last lines:\n%s", p.Argv[0], startLimit, p.Log.Tail())
}

// Failure says how the server ended, or is nil while it runs.
func (p *Process) Failure() error {
	if state := p.State(); state != nil {
		return fmt.Errorf("%s stopped (%s). Its last lines:\n%s", p.Argv[0], state, p.Log.Tail())
	}
	return nil
}

// AwaitExit is for a server that refuses connections. One that is dying may
// close its port some seconds before it exits. Only the first call waits.
func (p *Process) AwaitExit() {
	p.linger.Do(func() {
		select {
		case <-p.Exited():
		case <-time.After(20 * time.Second):
		}
	})
}
