package standin

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"sync"
)

// A Fault answers in place of a good reply.
type Fault func(w http.ResponseWriter, r *http.Request, good []byte)

// Every fraction in a reply is a probability or its logarithm.
var fraction = regexp.MustCompile(`-?\d+\.\d+(e[-+]?\d+)?|-?\d+e-\d+`)

func values(with string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, good []byte) {
		_, _ = w.Write(fraction.ReplaceAll(good, []byte(with)))
	}
}

func status(code int, header ...string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ []byte) {
		if header != nil {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(code)
	}
}

// BadValues are replies of the right shape whose probabilities cannot be true.
var BadValues = map[string]Fault{
	"null": values("null"), "NaN": values("NaN"), "positive": values("1.5"), "zero": values("0"), "equal": values("-5.0"),
	"empty": func(w http.ResponseWriter, _ *http.Request, good []byte) {
		if fraction.Match(good) {
			good = []byte("{}")
		}
		_, _ = w.Write(good)
	},
}

// Breaks are the ways in which a connection or a server fails for a moment.
var Breaks = []Fault{
	func(http.ResponseWriter, *http.Request, []byte) { panic(http.ErrAbortHandler) },
	func(_ http.ResponseWriter, r *http.Request, _ []byte) { <-r.Context().Done() },
	func(w http.ResponseWriter, _ *http.Request, good []byte) {
		w.Header().Set("Content-Length", strconv.Itoa(len(good)))
		_, _ = w.Write(good[:len(good)/2])
	},
	func(w http.ResponseWriter, _ *http.Request, good []byte) { _, _ = w.Write(good[:len(good)/2]) },
	status(http.StatusTooManyRequests, "Retry-After-Ms", "20"),
	status(http.StatusRequestTimeout),
	status(http.StatusInternalServerError),
	status(http.StatusServiceUnavailable),
}

// Faulty spoils a share of a server's replies, each by one of the faults.
func Faulty(share float64, faults ...Fault) func(http.Handler) http.Handler {
	var mu sync.Mutex
	rng := rand.New(rand.NewPCG(1, 2))
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			mu.Lock()
			spoil, fault := rng.Float64() < share, faults[rng.IntN(len(faults))]
			mu.Unlock()
			if !spoil {
				next.ServeHTTP(w, r)
				return
			}
			body, _ := io.ReadAll(r.Body) // until it is read, the server cannot see the client leave
			r.Body = io.NopCloser(bytes.NewReader(body))
			good := httptest.NewRecorder()
			next.ServeHTTP(good, r)
			w = withStatus{w, good.Code}
			fault(w, r, good.Body.Bytes())
		})
	}
}

// withStatus keeps a refusal a refusal when only its body is spoilt.
type withStatus struct {
	http.ResponseWriter
	code int
}

func (w withStatus) Write(data []byte) (int, error) {
	w.WriteHeader(w.code)
	return w.ResponseWriter.Write(data)
}
