// Package wire is the HTTP under every backend. It caps replies, sorts faults
// into those that can pass and those that cannot, and keeps keys secret.
package wire

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/segmentio/encoding/json" // several times faster on lists of numbers

	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Client talks to one server. It is also an http.RoundTripper, for the
// libraries that bring their own client.
type Client struct {
	Root     *url.URL // without a trailing /v1
	Path     string   // as the user gave it, less any route
	MaxReply int64
	Secrets  redact.Secrets
	Retry    retry.Policy
	Meter    *meter.Meter

	key       string
	user      *url.Userinfo
	transport *http.Transport
	answered  sync.Map // the routes that have answered since the first decision
}

// People paste the URL of a whole route, as other programs want it.
var route = regexp.MustCompile(`(?:(/v1)/(?:models|responses|messages)|/(?:chat/)?completions?|` +
	`/systemone|/api/(?:chat|generate|tags)|/generate)$`)

// SocketScheme starts the address of a server on a Unix socket, and the socket's path follows.
const SocketScheme = "unix://"

// New returns a Client for the server at address.
func New(address, key string) (*Client, error) {
	if socket, ok := strings.CutPrefix(address, SocketScheme); ok {
		c, _ := New("http://localhost", key) // that is valid
		c.transport.Proxy, c.transport.DialContext = nil, DialSocket(socket)
		return c, nil
	}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		// The address is not repeated, as it may hold a password.
		return nil, usage.Errorf("the server's URL is not valid; write it like http://127.0.0.1:8080")
	}
	c := &Client{Root: u, Path: route.ReplaceAllString(strings.TrimRight(u.Path, "/"), "$1"), MaxReply: 16 << 20,
		Meter: new(meter.Meter), key: strings.TrimSpace(key), user: u.User}
	c.Secrets = redact.Of(address, key)
	u.User, u.Path, u.RawPath = nil, strings.TrimSuffix(c.Path, "/v1"), ""
	c.transport = &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         Dial,
		TLSHandshakeTimeout: 10 * time.Second,
		MaxIdleConnsPerHost: 256,
		WriteBufferSize:     32 << 10, // a whole question in one system call
		ReadBufferSize:      32 << 10,
		IdleConnTimeout:     2 * time.Second, // under the servers' own, so that none closes mid-request
	}
	return c, nil
}

// API returns the path, from Root, of a route of OpenAI's API.
func (c *Client) API(route string) string {
	return strings.TrimPrefix(cmp.Or(c.Path, "/v1"), c.Root.Path) + route
}

// DialSocket has an http.Transport reach one Unix socket, whatever the URL.
func DialSocket(path string) func(ctx context.Context, _, _ string) (net.Conn, error) {
	return func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", path)
	}
}

// Dial opens a connection. A simulation puts its own network here.
var Dial = (&net.Dialer{Timeout: 10 * time.Second, KeepAliveConfig: keepAlive}).DialContext

// A host that vanishes in mid-request is noticed in 15 seconds, however long
// the deadline is.
var keepAlive = net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 2 * time.Second, Count: 5}

// Close drops the idle connections.
func (c *Client) Close() error {
	c.transport.CloseIdleConnections()
	return nil
}

// errNotJSON is a reply of status 2xx that is cut short, or is a web page.
var errNotJSON = errors.New("a reply that is not JSON")

// RoundTrip returns only whole 2xx replies, and so follows no redirect.
func (c *Client) RoundTrip(req *http.Request) (*http.Response, error) {
	body, err := c.send(req)
	if err != nil {
		return nil, err
	}
	// Ollama's client reads a line at a time, and a proxy may have indented it.
	return Reply(bytes.ReplaceAll(body, []byte("\n"), []byte(" "))), nil
}

// Reply is a successful response for a library's client.
func Reply(body []byte) *http.Response {
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(body))}
}

// Decode sends a request and decodes its reply.
func (c *Client) Decode(req *http.Request, reply any) error {
	body, err := c.send(req)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, reply); err != nil {
		return c.Secrets.Error(misshapen(err))
	}
	return nil
}

func misshapen(err error) error {
	return retry.Garbled(fmt.Errorf("the reply has an unexpected shape: %w", err))
}

func (c *Client) send(req *http.Request) ([]byte, error) {
	req = req.Clone(req.Context())
	req.URL.RawQuery = c.Root.RawQuery
	req.Header.Del("Authorization")
	if password, _ := c.user.Password(); c.user != nil {
		req.SetBasicAuth(c.user.Username(), password)
	} else if c.key != "" {
		req.Header.Set("Authorization", "Bearer "+c.key)
	}
	resp, err := c.transport.RoundTrip(req)
	if err != nil {
		return nil, c.Secrets.Error(Broken(c.Root.Host, err))
	}
	defer resp.Body.Close()
	buffer := bytes.NewBuffer(make([]byte, 0, min(max(resp.ContentLength, 12<<10), c.MaxReply)+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(resp.Body, c.MaxReply+1))
	body := buffer.Bytes()
	_, served := c.answered.Load(req.URL.Path)
	switch {
	case err != nil:
		return nil, c.Secrets.Error(Broken(c.Root.Host, err))
	case int64(len(body)) > c.MaxReply:
		return nil, retry.Garbled(fmt.Errorf("%s sent a reply of over %d MiB", c.Root.Host, c.MaxReply>>20))
	case resp.StatusCode == http.StatusNotFound && served: // as a gateway says once its server is gone
		return nil, retry.Gone(fmt.Errorf("%s no longer serves the model: it answered 404", c.Root.Host))
	case resp.StatusCode/100 != 2:
		return nil, c.refusal(req, resp, body)
	case !json.Valid(body):
		return nil, retry.Garbled(fmt.Errorf("%s sent %w: %q", c.Root.Host, errNotJSON, c.excerpt(string(body))))
	}
	// Some gateways report a failure with status 200.
	if bytes.Contains(body[:min(len(body), 200)], []byte(`"error"`)) {
		message := errorMessage(body)
		if strings.HasPrefix(message, "Unexpected endpoint") { // LM Studio's word for a 404
			return nil, &StatusError{http.StatusNotFound, c.Root.Host + req.URL.Path, c.excerpt(message)}
		}
		var inner struct{ Error struct{ Code int } }
		if json.Unmarshal(body, &inner) == nil && inner.Error.Code/100 == 4 { // its provider's status
			resp.StatusCode = inner.Error.Code
			return nil, c.refusal(req, resp, body)
		}
		if message != "" {
			return nil, retry.Garbled(fmt.Errorf("%s reported: %s", c.Root.Host, c.excerpt(message)))
		}
	}
	if !served && c.Meter.Requests.Load() > 0 {
		c.answered.Store(req.URL.Path, true)
	}
	return body, nil
}

// Call makes one attempt: a POST of request, or a GET when that is nil.
func Call[R any](ctx context.Context, c *Client, path string, request any) (R, error) {
	var reply R
	method, body := http.MethodGet, []byte(nil)
	if request != nil {
		var err error
		if body, err = json.Marshal(request); err != nil {
			return reply, err
		}
		method = http.MethodPost
	}
	target := *c.Root
	target.Path += path
	req, err := http.NewRequestWithContext(ctx, method, target.String(), bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	req.Header.Set("Content-Type", "application/json")
	err = c.Decode(req, &reply)
	return reply, err
}

// Post makes one attempt at a route whose reply means no more than its status.
func Post(ctx context.Context, c *Client, path string, request any) error {
	_, err := Call[json.RawMessage](ctx, c, path, request)
	if errors.Is(err, errNotJSON) {
		return nil
	}
	return err
}

// Probe is Call with a deadline and retries, for what is not a decision.
func Probe[R any](ctx context.Context, c *Client, path string, request any) (R, error) {
	return retry.Probe(ctx, c.Retry, func(ctx context.Context) (R, error) { return Call[R](ctx, c, path, request) })
}

// Try is Probe for an attempt that runs the model, which it counts.
func Try[R any](ctx context.Context, c *Client, attempt func(context.Context) (R, error)) (R, error) {
	return retry.Probe(ctx, c.Retry, func(ctx context.Context) (R, error) {
		c.Meter.Probes.Add(1)
		return attempt(ctx)
	})
}

// Clean takes an error from a library's client. It drops the URL, which can
// hold a key, and marks a reply of the wrong shape as garbled.
func Clean(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	if errors.As(err, new(*json.UnmarshalTypeError)) || errors.As(err, new(*json.SyntaxError)) {
		return misshapen(err)
	}
	return err
}
