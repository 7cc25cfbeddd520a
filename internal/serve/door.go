// Package serve puts a model or a suite behind HTTP, for other programs to ask.
package serve

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// KeyVariable holds the key that clients must send. It is no flag, since others can read a command line.
const KeyVariable = "SLATE_SERVE_KEY"

// HealthPath needs no key.
const HealthPath = "/health"

// Grace is how long requests under way may take to finish, once a server is told to stop.
const Grace = 30 * time.Second

// A Door is an address that is listened on, and who may come in by it.
type Door struct {
	net.Listener
	key string
}

// Listen takes an address. Without a key it refuses any but loopback.
func Listen(address, key string) (*Door, error) {
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil || address == "" {
		return nil, usage.Errorf("--listen %q is no address; write a host and a port, as in 127.0.0.1:8642", address)
	}
	key = strings.TrimSpace(key)
	if key == "" && !at.IP.IsLoopback() {
		return nil, usage.Errorf("other machines can reach %s, so it needs a key; set %s to a secret, "+
			"or pass --listen 127.0.0.1:%d", address, KeyVariable, at.Port)
	}
	listener, err := net.ListenTCP("tcp", at)
	if err != nil {
		return nil, usage.Errorf("%w; pass another --listen", err)
	}
	return &Door{listener, key}, nil
}

// URL is that of the server's root.
func (d *Door) URL() string { return "http://" + d.Addr().String() }

// Serve answers until ctx ends. It then takes no more requests, and gives those under way the Grace.
func (d *Door) Serve(ctx context.Context, handler http.Handler) error {
	server := &http.Server{
		Handler: d.guard(
			handler,
		), MaxHeaderBytes: 64 << 10, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	defer server.Close()
	broken := make(chan error, 1)
	go func() { broken <- server.Serve(d) }()
	select {
	case err := <-broken:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), Grace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return fmt.Errorf("some requests were still under way after %s, and were dropped", Grace)
	}
	return nil
}

func (d *Door) guard(next http.Handler) http.Handler {
	wanted := sha256.Sum256([]byte(d.key))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if _, password, basic := r.BasicAuth(); basic { // as a WebSocket client sends what is in its URL
			scheme, key = "Bearer", password
		}
		given := sha256.Sum256([]byte(key))
		switch {
		case r.URL.Path == HealthPath:
		case d.key == "" && !fromThisMachine(r):
			refuse(w, &refusal{http.StatusForbidden, "a request from a web page, or by another name than localhost, " +
				"needs a key; start the server with " + KeyVariable + " set"})
			return
		case d.key != "" && (!strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(given[:], wanted[:]) == 0):
			w.Header().Set("WWW-Authenticate", "Bearer")
			refuse(w, &refusal{http.StatusUnauthorized, "send the server's key as Authorization: Bearer KEY"})
			return
		}
		next.ServeHTTP(w, r)
	})
}

// fromThisMachine is false of a web page, which can reach loopback through its visitor's browser.
func fromThisMachine(r *http.Request) bool {
	local := func(u *url.URL) bool {
		ip, _ := netip.ParseAddr(u.Hostname())
		return ip.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")
	}
	origin, err := url.Parse(cmp.Or(r.Header.Get("Origin"), "//localhost"))
	return err == nil && local(origin) && local(&url.URL{Host: r.Host})
}

// A refusal is an error as a client gets it.
type refusal struct {
	status int
	text   string
}

func refuse(w http.ResponseWriter, r *refusal) {
	if r.status == http.StatusTooManyRequests || r.status == statusOverloaded {
		w.Header().Set("Retry-After", "1")
	}
	reply(w, r.status, map[string]string{"error": r.text})
}

func reply[T any](w http.ResponseWriter, status int, body T) {
	// A client that does not read must not hold its place for ever.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(Grace))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}
