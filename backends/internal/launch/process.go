// Package launch starts inference servers on loopback and makes sure that they
// stop again.
package launch

import (
	"context"
	"crypto/rand"
	_ "embed"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/progress"
)

// Host is the only address that launched servers listen on.
const Host = "127.0.0.1"

// The watchdog leads the server's process group, and ends the server once our end of its input closes.
// The system closes that even when we die by kill -9.
//
//go:embed watchdog.sh
var watchdog string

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
	Log *Log

	watchdog *exec.Cmd
	server   *exec.Cmd // once it has started
	lifeline io.WriteCloser
	mark     string // in the environment of all that the server starts
	exited   chan struct{}
	stop     sync.Once
	linger   sync.Once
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
	p := &Process{Command: c, Log: new(Log), exited: make(chan struct{}), mark: "SLATE_LAUNCH_" + rand.Text() + "=1"}
	if err := p.startWatchdog(); err != nil {
		return nil, fmt.Errorf("starting the server's watchdog: %w", err)
	}
	server := exec.Command(c.Argv[0], c.Argv[1:]...)
	server.Env, server.Stdout, server.Stderr = c.Env, p.Log, p.Log
	server.Env = append(server.Environ(), p.mark)
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: p.watchdog.Process.Pid}
	server.WaitDelay = time.Second // its children may keep the log's pipe open
	if err := server.Start(); err != nil {
		close(p.exited)
		p.Stop()
		return nil, fmt.Errorf("starting the server: %w", err)
	}
	p.server = server
	go func() {
		_ = server.Wait() // its ProcessState says how it ended
		close(p.exited)
	}()
	if err := p.awaitReady(ctx); err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

func (p *Process) startWatchdog() (err error) {
	p.watchdog = exec.Command("/bin/sh", append([]string{"-c", watchdog, "watchdog", p.mark}, p.Scratch...)...)
	p.watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if p.lifeline, err = p.watchdog.StdinPipe(); err != nil {
		return err
	}
	ready, err := p.watchdog.StdoutPipe()
	if err != nil {
		return err
	}
	if err := p.watchdog.Start(); err != nil {
		return err
	}
	_, err = ready.Read(make([]byte, 1))
	return err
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
		case <-p.exited:
			return p.Failure()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return fmt.Errorf("%s was not ready after %s. Its last lines:\n%s", p.Argv[0], startLimit, p.Log.Tail())
}

// Failure says how the server ended, or is nil while it runs.
func (p *Process) Failure() error {
	select {
	case <-p.exited:
		return fmt.Errorf("%s stopped (%s). Its last lines:\n%s", p.Argv[0], p.server.ProcessState, p.Log.Tail())
	default:
		return nil
	}
}

// AwaitExit is for a server that refuses connections. One that is dying may
// close its port some seconds before it exits. Only the first call waits.
func (p *Process) AwaitExit() {
	p.linger.Do(func() {
		select {
		case <-p.exited:
		case <-time.After(20 * time.Second):
		}
	})
}

// Stop ends the server and its children, and waits for that.
func (p *Process) Stop() {
	p.stop.Do(func() {
		fmt.Fprintln(p.lifeline, "stop")
		select {
		case <-p.exited:
		case <-time.After(3 * time.Second):
		}
		_ = p.lifeline.Close()
		_ = p.watchdog.Wait()
		if p.server != nil { // in case the watchdog was itself killed
			_ = p.server.Process.Kill()
		}
		<-p.exited
		for _, dir := range p.Scratch {
			_ = os.RemoveAll(dir)
		}
	})
}
