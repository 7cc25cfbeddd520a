// Package agentsim puts a perfect agent behind a hosted API with the habits and faults of real ones, on a
// fake clock and network. All from the source of models to the cache is the real code.
package agentsim

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

var listeners sync.Map // by address

func TestMain(m *testing.M) {
	wire.Dial = func(_ context.Context, _, address string) (net.Conn, error) {
		l, _ := listeners.Load(address)
		return l.(*listener).dial()
	}
	for _, name := range []string{"HTTP_PROXY", "http_proxy"} {
		_ = os.Unsetenv(name)
	}
	_ = os.Setenv("SLATE_API_KEY", apiKey)
	os.Exit(m.Run())
}

type listener struct {
	conns   chan net.Conn
	closed  chan struct{}
	refuses func() bool
}

// listen returns the URL of a handler. It is in memory, so nothing is sent anywhere.
func listen(t *testing.T, handler http.Handler, refuses func() bool) string {
	address := strings.ToLower(rand.Text()) + ".invalid:80"
	l, server := &listener{make(chan net.Conn), make(chan struct{}), refuses}, &http.Server{Handler: handler}
	listeners.Store(address, l)
	go func() { _ = server.Serve(l) }()
	t.Cleanup(func() {
		listeners.Delete(address)
		_ = server.Close()
	})
	return "http://" + address + "/v1"
}

func (l *listener) dial() (net.Conn, error) {
	ours, theirs := net.Pipe()
	if !l.refuses() {
		select {
		case l.conns <- theirs:
			return ours, nil
		case <-l.closed:
		}
	}
	return nil, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error   { close(l.closed); return nil }
func (l *listener) Addr() net.Addr { return &net.TCPAddr{} }
