package openai

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"net/http"

	goopenai "github.com/sashabaranov/go-openai"
	"github.com/segmentio/encoding/json"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
)

// fields are added to the JSON that go-openai sends. It has no place for a
// temperature of 0, a prompt of token ids or any server's own options.
type fields map[string]any

// An amender is go-openai's HTTP client for one request. It decodes the reply in place of
// go-openai, which reads a null log-probability as 0, or certainty.
type amender struct {
	wire   *wire.Client
	fields fields
	reply  any
}

// client returns one that adds fields to a request, and decodes its reply.
func (b *Backend) client(extra fields, reply any) *goopenai.Client {
	base := *b.wire.Root
	base.Path, base.RawQuery = b.wire.Path, ""
	config := goopenai.DefaultConfig("")
	config.BaseURL, config.HTTPClient = base.String(), amender{b.wire, extra, reply}
	return goopenai.NewClientWithConfig(config)
}

func (a amender) Do(req *http.Request) (*http.Response, error) {
	if a.fields != nil {
		var body fields
		own, err := io.ReadAll(req.Body)
		if err = errors.Join(err, json.Unmarshal(own, &body)); err != nil {
			return nil, err
		}
		maps.Copy(body, a.fields)
		text, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		req.Body, req.ContentLength, req.GetBody = io.NopCloser(bytes.NewReader(text)), int64(len(text)), nil
	}
	if err := a.wire.Decode(req, a.reply); err != nil {
		return nil, err
	}
	return wire.Reply([]byte("{}")), nil
}
