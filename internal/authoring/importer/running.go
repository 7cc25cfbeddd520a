package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/internal/version"
)

// serverKey holds the key of a running MCP server. It is not a model's, which such a server must never get.
const serverKey = "SLATE_MCP_KEY"

func isRunning(path string) bool {
	return strings.HasPrefix(path, "http://") || strings.HasPrefix(path, "https://")
}

// listRunning asks each MCP server among the Tools for its list, and for nothing else.
func (j *job) listRunning(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for _, address := range j.Tools {
		if !isRunning(address) {
			continue
		}
		key, shown := os.Getenv(serverKey), redact.URL(address)
		text, err := listTools(ctx, address, key)
		if err != nil {
			return usage.Errorf(
				"cannot list the tools at %s: %w; give the address of a running MCP server over streamable HTTP, "+
					"and any key in %s. A spec must be a file",
				shown,
				redact.Of(address, key).Error(err),
				serverKey,
			)
		}
		root, err := doc.Parse("tools.json", text)
		if err != nil {
			return err
		}
		j.listed = append(j.listed, document{file{shown, true}, root})
	}
	return nil
}

type bearer string

func (key bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	if r = r.Clone(r.Context()); key != "" {
		r.Header.Set("Authorization", "Bearer "+string(key))
	}
	return http.DefaultTransport.RoundTrip(r)
}

func listTools(ctx context.Context, address, key string) ([]byte, error) {
	client := mcp.NewClient(&mcp.Implementation{Name: "slate-infer", Version: version.String()}, nil)
	session, err := client.Connect(ctx, &mcp.StreamableClientTransport{
		Endpoint: address, HTTPClient: &http.Client{Transport: bearer(key)}, MaxRetries: -1, DisableStandaloneSSE: true,
	}, nil)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	list := struct {
		Server *mcp.Implementation `json:"serverInfo"`
		Tools  []*mcp.Tool         `json:"tools"`
	}{Server: session.InitializeResult().ServerInfo}
	const most = 100_000 // a list whose pages never end
	for tool, err := range session.Tools(ctx, nil) {
		if list.Tools = append(list.Tools, tool); err != nil || len(list.Tools) > most {
			return nil, cmp.Or(err, errors.New("it lists over 100,000 tools"))
		}
	}
	return json.Marshal(list)
}
