package llamacpp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Pointer reads a model through a pointer head, from the hidden states of a
// llama-server that runs with --embeddings --pooling none.
type Pointer struct {
	backend *Backend
	head    *head
}

// NewPointer returns a Pointer that uses the head in a safetensors file.
func NewPointer(endpoint wire.Endpoint, headPath string) (*Pointer, error) {
	if err := CheckPointerProfile(endpoint.Profile); err != nil {
		return nil, err
	}
	h, err := loadHead(headPath)
	if err != nil {
		return nil, err
	}
	b, err := New(endpoint)
	if err != nil {
		return nil, err
	}
	b.server.client.MaxReply = 2 << 30 // a state for every token, as text
	return &Pointer{b, h}, nil
}

// CheckPointerProfile returns an error unless a pointer head can use the profile.
func CheckPointerProfile(profile prompts.Profile) error {
	sample, err := profile.Render(frame.Sample())
	if err == nil && (profile.ChatTemplate || sample.Split > sample.Lines[0].Start) {
		return usage.Errorf("a pointer head needs the layout that it was trained on: " +
			"pass a --profile with chat_template: false and the state before the options")
	}
	return err
}

// Close drops the connections to the server.
func (p *Pointer) Close() error { return p.backend.Close() }

// Identify leaves the revision empty, as Backend's does.
func (p *Pointer) Identify(ctx context.Context) (backends.Identity, error) {
	id, adapters, err := p.backend.identify(ctx)
	if err != nil {
		return id, err
	}
	id.Readout, id.Settings["head"] = "pointer-head", p.head.digest
	id.LaneCache = false // hidden states are never taken from a cache
	if len(adapters) == 0 {
		return id, nil
	}
	// /embedding cannot turn an adapter off, so the check reads labels.
	plain := prompts.Default()
	plain.ChatTemplate, plain.Labels, plain.Prefill = false, plain.Labels[:2], "\n"
	f, err := frame.Learn(ctx, p.backend.server, plain, p.backend.endpoint.Retry)
	if err != nil {
		return id, err
	}
	p.backend.learnt.Store(&learnt{f, adapters})
	return id, p.backend.checkAdapters(ctx)
}

// A piece is a token and the number of bytes that it stands for.
type piece struct {
	ID     int
	Length pieceLength `json:"piece"`
}

// A pieceLength is sent as a string, or as bytes where that is not valid UTF-8.
type pieceLength int

func (n *pieceLength) UnmarshalJSON(data []byte) error {
	var text string
	var raw []int
	if json.Unmarshal(data, &text) == nil {
		*n = pieceLength(len(text))
		return nil
	}
	err := json.Unmarshal(data, &raw)
	*n = pieceLength(len(raw))
	return err
}

// encode returns the prompt, and the last token wholly inside each option's line.
func (p *Pointer) encode(ctx context.Context, q prompts.Question) (backends.Rendered, []int, error) {
	prompt, err := p.backend.endpoint.Profile.Render(q)
	if err != nil {
		return backends.Rendered{}, nil, err
	}
	out := backends.Rendered{Messages: prompt.Messages(), Text: prompt.User + prompt.Prefill}
	s := p.backend.server
	if out.Tokens, err = tokenize[int](ctx, s, tokenizeRequest{Content: out.Text[:prompt.Split], AddSpecial: true}); err != nil {
		return out, nil, err
	}
	rest, err := tokenize[piece](ctx, s, tokenizeRequest{Content: out.Text[prompt.Split:], WithPieces: true})
	if err != nil {
		return out, nil, err
	}
	// Counted from the end, since a tokenizer may put a space before the start.
	positions := slices.Repeat([]int{-1}, len(prompt.Lines))
	end := len(out.Text)
	for i, token := range slices.Backward(rest) {
		start := end - int(token.Length)
		for j, line := range prompt.Lines {
			if positions[j] < 0 && start >= line.Start && end <= line.End {
				positions[j] = len(out.Tokens) + i
			}
		}
		end = start
	}
	if slices.Contains(positions, -1) || end > prompt.Split || end < prompt.Split-1 {
		return out, nil, retry.Garbled(errors.New("the tokens do not line up with the options' text"))
	}
	for _, token := range rest {
		out.Tokens = append(out.Tokens, token.ID)
	}
	return out, positions, nil
}

// Tokenize returns the text and token ids that Read would send.
func (p *Pointer) Tokenize(ctx context.Context, q prompts.Question) (backends.Rendered, error) {
	out, _, err := p.encode(ctx, q)
	return out, err
}

// Read scores each option by the hidden state at the end of its line.
func (p *Pointer) Read(ctx context.Context, _ int, q prompts.Question) (backends.Readout, error) {
	prompt, positions, err := p.encode(ctx, q)
	if err != nil {
		return backends.Readout{}, err
	}
	// Only the few states that are needed get parsed.
	reply, err := wire.Call[[]struct{ Embedding []json.RawMessage }](ctx, p.backend.server.client, "/embedding",
		map[string][]int{"content": prompt.Tokens})
	switch {
	case wire.Refused(err), err == nil && len(reply) == 1 && len(reply[0].Embedding) == 1:
		return backends.Readout{}, usage.Errorf("the server gives no hidden states; " +
			"start it with --embeddings --pooling none, and -b and -ub as large as the context")
	case err != nil:
		return backends.Readout{}, err
	case len(reply) != 1 || len(reply[0].Embedding) != len(prompt.Tokens):
		return backends.Readout{}, retry.Garbled(errors.New("the reply lacks some hidden states; if this lasts, " +
			"raise the server's -b and -ub"))
	}
	states := make([][]float64, len(positions)+1)
	for i, at := range append(positions, len(prompt.Tokens)-1) {
		// A null would be read as 0.
		if text := reply[0].Embedding[at]; json.Unmarshal(text, &states[i]) != nil || bytes.Contains(text, []byte("null")) {
			return backends.Readout{}, retry.Garbled(fmt.Errorf("the hidden state of token %d is not all numbers", at))
		}
	}
	readout, err := p.head.readout(states[:len(positions)], states[len(positions)])
	readout.Tokens = prompts.CountTokens(len(prompt.Tokens), 0)
	return readout, err
}
