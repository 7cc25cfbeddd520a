// Package backends says what the engine needs from a model: which model it is,
// and its label log-probabilities for a Question. Each server has a subpackage.
package backends

import (
	"context"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Backend is one server of one model. Its methods may be called concurrently.
type Backend interface {
	// Identify says which model answers. It is called before any Read. If it
	// names a Revision, it is called again now and then and after the last Read,
	// and a readout counts only once a later call has given the same Key.
	Identify(ctx context.Context) (Identity, error)
	// Read answers q with one attempt; the engine adds deadlines and limits, and
	// tries again after a Retryable error. A failure is an error, never a Readout.
	// Questions that share a prefix arrive in turn on the same lane, which is
	// below Identity.Lanes. Only with LaneCache does a lane get one at a time.
	Read(ctx context.Context, lane int, q prompts.Question) (Readout, error)
}

// A Readout is a model's answer to one Question.
type Readout = prompts.Readout

// A Tokenizer is a Backend that can show a prompt without running the model.
type Tokenizer interface {
	// Tokenize returns exactly what the model would read. It returns
	// errors.ErrUnsupported if this server cannot tell, and nil tokens if it
	// can tell only the text.
	Tokenize(ctx context.Context, q prompts.Question) (Rendered, error)
}

// An Agent is a Backend that can call tools. Read then serves only for canaries.
type Agent interface {
	// Chat is Read for one turn of an episode, whose turns all arrive on one
	// lane. A reply that was cut off or could not be parsed is a Reply, and no error.
	Chat(ctx context.Context, lane int, chat prompts.Chat) (prompts.Reply, error)
}

// Rendered is a prompt inside the model's chat template.
type Rendered struct {
	Messages []prompts.Message `json:"messages"`
	Text     string            `json:"text,omitempty"`
	Tokens   []int             `json:"tokens,omitempty"`
}

// An Identity describes a model as served.
type Identity struct {
	Name string `json:"name"`
	// Revision names the weights. It is empty when the server cannot prove
	// them, and then nothing is shared with other runs.
	Revision string `json:"revision"`
	Backend  string `json:"backend"`
	Readout  string `json:"readout"` // the method that reads the labels
	// Settings is all else that changes the logits, such as the chat template.
	Settings map[string]string `json:"settings,omitempty"`
	Profile  *prompts.Profile  `json:"profile,omitempty"`

	// The rest does not change readouts.

	Origin     string   `json:"origin,omitempty"` // a hub model, pinned to its commit
	Device     string   `json:"device,omitempty"`
	Server     string   `json:"server,omitempty"`      // program and version
	ServerArgs []string `json:"server_args,omitempty"` // of a launched server
	Swapped    bool     `json:"swapped,omitempty"`     // into a server whose arguments name other weights
	Context    int      `json:"context,omitempty"`     // the most tokens in a prompt, if known
	Growable   bool     `json:"growable,omitempty"`    // its Source can open it with a larger Context
	Lanes      int      `json:"lanes,omitempty"`       // requests that keep it busy; 0 is 1
	// LaneCache is set when each lane holds its own prefix cache. Lanes is then
	// a hard limit, and moving a task to another lane costs its prefix.
	LaneCache bool     `json:"lane_cache,omitempty"`
	Address   string   `json:"-"` // of a running server
	Warnings  []string `json:"-"`
}

// ClaimedSetting is in Settings when the Revision is only the user's word. The
// engine then checks it with canary questions.
const ClaimedSetting = "claimed"

// SampledSetting is in Settings when the server draws its picks at random, so
// that no canary can check them.
const SampledSetting = "sampled"

// SelectorSetting is in Settings when the server itself asks through a selector, and names that.
const SelectorSetting = "selector"

// BytesPerToken is a low guess, for sizing a context before tokens can be counted.
const BytesPerToken = 3

// Key is equal for identities that give the same readouts. The cache stores
// them under it.
func (id Identity) Key() string {
	profile := ""
	if id.Profile != nil {
		profile = id.Profile.Digest()
	}
	return digest.Of(id.Revision, id.Backend, id.Readout, digest.OfMap(id.Settings), profile)
}

// A Source supplies the servers of one model, and may have to start them.
type Source interface {
	// Recall returns the Identity that its servers had when last started, so
	// that a fully cached model needs none.
	Recall(ctx context.Context) (id Identity, ok bool, err error)
	// Open returns replicas of the model, with room for a prompt of so many
	// tokens if it has a say. It is called again if that proves too few.
	Open(ctx context.Context, tokens int) ([]Backend, error)
}

// Replicas is the Source for servers that are already running.
type Replicas []Backend

// Recall recalls nothing, since a running server can change at any time.
func (Replicas) Recall(context.Context) (Identity, bool, error) { return Identity{}, false, nil }

// Open returns the replicas.
func (r Replicas) Open(context.Context, int) ([]Backend, error) { return r, nil }
