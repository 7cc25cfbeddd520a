package wire

import (
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/internal/retry"
)

// A StatusError is a reply other than 2xx, in the server's own words.
type StatusError struct {
	Code    int
	Where   string
	Message string
}

func (e *StatusError) Error() string {
	text := fmt.Sprintf("%s answered %d: %s", e.Where, e.Code, e.Message)
	switch {
	case e.Code == http.StatusUnauthorized || e.Code == http.StatusForbidden:
		return text + "; set SLATE_API_KEY to the key of a --url, or else OPENAI_API_KEY"
	case e.Code/100 == 3:
		return text + "; redirects are not followed, so give the final address as --url"
	}
	return text
}

// Status returns the StatusError in err, or else an empty one.
func Status(err error) *StatusError {
	status, _ := errors.AsType[*StatusError](err)
	return cmp.Or(status, new(StatusError))
}

// Refused reports whether the server understood a request and does not offer
// what it asks for.
func Refused(err error) bool {
	return slices.Contains([]int{http.StatusBadRequest, http.StatusNotFound, http.StatusMethodNotAllowed,
		http.StatusUnprocessableEntity, http.StatusNotImplemented}, Status(err).Code)
}

// Absent reports whether a route that only some servers have is not there. A
// gateway may say so with any 4xx, a redirect or a web page.
func Absent(err error) bool {
	if _, passing := retry.KindOf(err); passing {
		return errors.Is(err, errNotJSON)
	}
	return errors.As(err, new(*StatusError))
}

// Broken sorts a failure to get any reply from host.
func Broken(host string, err error) error {
	if errors.As(err, new(*tls.CertificateVerificationError)) || errors.As(err, new(tls.RecordHeaderError)) {
		return fmt.Errorf("no secure connection to %s: %w; check http or https in the URL", host, err)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && (op.Op == "dial" || op.Op == "proxyconnect") {
		return &retry.Error{Kind: retry.Unreachable,
			Err: fmt.Errorf("cannot reach %s: %w; check that the server is running there", host, op.Err)}
	}
	return retry.Garbled(fmt.Errorf("the connection to %s broke: %w", host, err))
}

var (
	tooLong = regexp.MustCompile(`(?i)exceed.{0,40}context|too large to process|` +
		`maximum context length|longer than the (maximum model|model's context) length|context_length_exceeded|` +
		`prompt is too long|input token count.{0,40}exceeds|max_new_tokens. must be (<|\\u003c)=`)
	tooSlow = regexp.MustCompile(`(?i)deadline|timed?.?out|context cancel`) // Go servers call a request a context
	loading = regexp.MustCompile(`(?i)loading`)
	noQuota = regexp.MustCompile(`(?i)insufficient_quota`)
)

func (c *Client) refusal(req *http.Request, resp *http.Response, body []byte) error {
	message := cmp.Or(errorMessage(body), string(body))
	if strings.TrimSpace(message) == "" {
		message = http.StatusText(resp.StatusCode)
	}
	code, after := resp.StatusCode, RetryAfter(resp.Header)
	err := &StatusError{code, c.Root.Host + req.URL.Path, c.excerpt(message)}
	switch {
	case code != http.StatusTooManyRequests && tooLong.Match(body) && !tooSlow.MatchString(err.Message):
		return &backends.TooLongError{Detail: err.Message}
	case code == http.StatusTooManyRequests && !noQuota.Match(body), code == 529,
		code == http.StatusServiceUnavailable && loading.Match(body):
		return &retry.Error{Kind: retry.Busy, After: after, Err: err, Throttled: code != http.StatusServiceUnavailable}
	case code == http.StatusRequestTimeout, code >= 500 && code != http.StatusNotImplemented:
		if after > 5*time.Second {
			return &retry.Error{Kind: retry.Busy, After: after, Err: err}
		}
		return &retry.Error{Kind: retry.Glitch, After: after, Err: err}
	}
	return err
}

// errorMessage reads {"error": "..."} and {"error": {"message": "..."}}.
func errorMessage(body []byte) string {
	var flat struct{ Error string }
	if json.Unmarshal(body, &flat) == nil {
		return flat.Error
	}
	var nested struct{ Error struct{ Message string } }
	_ = json.Unmarshal(body, &nested) // any other shape has no message
	return nested.Error.Message
}

// RetryAfter returns the wait that a reply asks for, or 0.
func RetryAfter(h http.Header) time.Duration {
	seconds := 0.0
	if ms, err := strconv.ParseFloat(h.Get("Retry-After-Ms"), 64); err == nil {
		seconds = ms / 1000
	} else if s, err := strconv.ParseFloat(h.Get("Retry-After"), 64); err == nil {
		seconds = s
	} else if at, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		seconds = time.Until(at).Seconds()
	}
	if !(seconds > 0) {
		return 0
	}
	return time.Duration(min(seconds, 86400) * float64(time.Second))
}

// excerpt makes a server's words short and free of secrets, which some echo.
func (c *Client) excerpt(text string) string {
	text = c.Secrets.Text(text)
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 4000)]), " "))
	if len(runes) > 400 {
		return string(runes[:400]) + "..."
	}
	return string(runes)
}
