// Package wire is the HTTP under every backend. It caps replies, sorts faults
// into those that can pass and those that cannot, and keeps keys secret.
package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Client talks to one server. It is also an http.RoundTripper, for the
// libraries that bring their own client.
type Client struct {
	Root     *url.URL // without a trailing /v1
	Path     string   // as the user gave it
	MaxReply int64

	key       string
	user      *url.Userinfo
	transport *http.Transport
}

// New returns a Client for the server at address.
func New(address, key string) (*Client, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		// The address is not repeated, as it may hold a password.
		return nil, usage.Errorf("the server's URL is not valid; write it like http://127.0.0.1:8080")
	}
	c := &Client{Root: u, Path: strings.TrimRight(u.Path, "/"), MaxReply: 16 << 20, key: strings.TrimSpace(key), user: u.User}
	u.User, u.Path, u.RawPath = nil, strings.TrimSuffix(c.Path, "/v1"), ""
	c.transport = &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second, KeepAliveConfig: keepAlive}).DialContext,
		TLSHandshakeTimeout: 10 * time.Second,
		MaxIdleConnsPerHost: 256,
		IdleConnTimeout:     2 * time.Second, // under the servers' own, so that none closes mid-request
	}
	return c, nil
}

// A host that vanishes in mid-request is noticed in 15 seconds, however long
// the deadline is.
var keepAlive = net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 2 * time.Second, Count: 5}

// TrimRoute lets users give the URL of the route itself.
func (c *Client) TrimRoute(route string) {
	c.Path = strings.TrimSuffix(c.Path, route)
	c.Root.Path = strings.TrimSuffix(c.Path, "/v1")
}

// Close drops the idle connections.
func (c *Client) Close() error {
	c.transport.CloseIdleConnections()
	return nil
}

// errNotJSON is a reply of status 2xx that is cut short, or is a web page.
var errNotJSON = errors.New("a reply that is not JSON")

// RoundTrip returns only whole 2xx replies, and so follows no redirect.
func (c *Client) RoundTrip(req *http.Request) (*http.Response, error) {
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
		return nil, Broken(c.Root.Host, err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, c.MaxReply+1))
	switch {
	case err != nil:
		return nil, Broken(c.Root.Host, err)
	case int64(len(body)) > c.MaxReply:
		return nil, retry.Garbled(fmt.Errorf("%s sent a reply of over %d MiB", c.Root.Host, c.MaxReply>>20))
	case resp.StatusCode/100 != 2:
		return nil, c.refusal(req, resp, body)
	case !json.Valid(body):
		return nil, retry.Garbled(fmt.Errorf("%s sent %w: %q", c.Root.Host, errNotJSON, c.excerpt(string(body))))
	}
	// Some gateways report a failure with status 200.
	if bytes.Contains(body[:min(len(body), 200)], []byte(`"error"`)) {
		if message := errorMessage(body); message != "" {
			return nil, retry.Garbled(fmt.Errorf("%s reported: %s", c.Root.Host, c.excerpt(message)))
		}
	}
	// Ollama's client reads a line at a time, and a proxy may have indented it.
	resp.Body = io.NopCloser(bytes.NewReader(bytes.ReplaceAll(body, []byte("\n"), []byte(" "))))
	return resp, nil
}

// Call makes one attempt: a POST of request, or a GET when that is nil.
func Call[Reply any](ctx context.Context, c *Client, path string, request any) (Reply, error) {
	var reply Reply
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
	resp, err := c.RoundTrip(req)
	if err != nil {
		return reply, err
	}
	defer resp.Body.Close()
	return reply, Clean(json.NewDecoder(resp.Body).Decode(&reply))
}

// Probe is Call with a deadline and retries, for what is not a decision.
func Probe[Reply any](ctx context.Context, c *Client, path string, request any) (Reply, error) {
	return retry.Probe(ctx, func(ctx context.Context) (Reply, error) { return Call[Reply](ctx, c, path, request) })
}

// Clean takes an error from a library's client. It drops the URL, which can
// hold a key, and marks a reply of the wrong shape as garbled.
func Clean(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	if errors.As(err, new(*json.UnmarshalTypeError)) || errors.As(err, new(*json.SyntaxError)) {
		return retry.Garbled(fmt.Errorf("the reply has an unexpected shape: %w", err))
	}
	return err
}
