package openai

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"net/http"

	"github.com/segmentio/encoding/json"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

// fields are added to the JSON that go-openai sends. It has no place for a
// temperature of 0, a prompt of token ids or any server's own options.
type fields map[string]any

// An amendment travels in a request's context. Its reply is decoded beside
// go-openai's own, which reads a null log-probability as 0, or certainty.
type amendment struct {
	fields fields
	reply  any
}

type amendmentKey struct{}

func amend(ctx context.Context, extra fields, reply any) context.Context {
	return context.WithValue(ctx, amendmentKey{}, amendment{extra, reply})
}

// An amender is go-openai's HTTP client.
type amender struct{ wire *wire.Client }

func (a amender) Do(req *http.Request) (*http.Response, error) {
	change, _ := req.Context().Value(amendmentKey{}).(amendment)
	if change.fields != nil {
		var body fields
		own, err := io.ReadAll(req.Body)
		if err = errors.Join(err, json.Unmarshal(own, &body)); err != nil {
			return nil, err
		}
		maps.Copy(body, change.fields)
		text, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		req.Body, req.ContentLength, req.GetBody = io.NopCloser(bytes.NewReader(text)), int64(len(text)), nil
	}
	if err := a.wire.Decode(req, change.reply); err != nil {
		return nil, err
	}
	return wire.Reply([]byte("{}")), nil
}
