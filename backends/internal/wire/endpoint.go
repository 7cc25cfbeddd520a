package wire

import (
	"cmp"

	"github.com/slate-infer/slate-infer/internal/meter"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/prompts"
)

// An Endpoint is a running server and the way to ask it.
type Endpoint struct {
	URL   string
	Key   string // sent to URL's host alone, and kept out of errors
	Model string // the model's name on the server
	// Revision is the user's word for its weights, if any. A reply may give that as its model.
	Revision string
	Profile  prompts.Profile
	Agent    bool // it will be sent Chats, so Identify makes sure that tool calls work

	Retry retry.Policy
	Meter *meter.Meter // of the run, if there is one
}

// Client returns a new Client for the Endpoint.
func (e Endpoint) Client() (*Client, error) {
	c, err := New(e.URL, e.Key)
	if err == nil {
		c.Retry, c.Meter = e.Retry, cmp.Or(e.Meter, c.Meter)
	}
	return c, err
}
