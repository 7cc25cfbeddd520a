// Package program has the user's own agent play episodes, as a child process whose tools are an MCP server.
package program

import (
	"context"
	"crypto/rand"
	"net/http"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/serve"
	"github.com/slate-infer/slate-infer/internal/version"
	"github.com/slate-infer/slate-infer/prompts"
)

// A Tool is one that an episode lists.
type Tool struct {
	prompts.Tool
	ReadOnly bool
}

// A Host serves each episode that is under way at an address of its own.
type Host struct {
	url      string
	episodes sync.Map // from a path to its http.Handler
	stop     func()
}

// NewHost listens on loopback until it is closed.
func NewHost(ctx context.Context) (*Host, error) {
	door, err := serve.Listen("127.0.0.1:0", "")
	if err != nil {
		return nil, err
	}
	h := &Host{url: door.URL()}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var serving sync.WaitGroup
	serving.Go(func() { _ = door.Serve(ctx, h) }) // a program that cannot reach it says so
	h.stop = func() { cancel(); serving.Wait() }
	return h, nil
}

// Close needs every Play to have returned.
func (h *Host) Close() { h.stop() }

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if handler, open := h.episodes.Load(strings.TrimSuffix(r.URL.Path, "/")); open {
		handler.(http.Handler).ServeHTTP(w, r)
	} else {
		http.Error(w, "no episode is under way at this address", http.StatusNotFound)
	}
}

// open gives an episode its address.
func (h *Host) open(tools []Tool, call func(prompts.Function) string) (url string, shut func()) {
	server := mcp.NewServer(&mcp.Implementation{Name: "slate-infer", Version: version.String()},
		&mcp.ServerOptions{Capabilities: &mcp.ServerCapabilities{Tools: new(mcp.ToolCapabilities)}})
	// The SDK's own table would sort the tools, which undoes the order, and would keep a made-up name from the grader.
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			if asked, calls := request.(*mcp.CallToolRequest); calls && asked.Params != nil {
				response := call(env.Called(asked.Params.Name, asked.Params.Arguments))
				return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: response}}}, nil
			}
			result, err := next(ctx, method, request)
			if list, lists := result.(*mcp.ListToolsResult); lists && err == nil {
				list.Tools = listed(tools)
			}
			return result, err
		}
	})
	path := "/" + rand.Text() + "/mcp"
	h.episodes.Store(path, mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server },
		&mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, MaxRequestBodyBytes: serve.MostBytes}))
	return h.url + path, func() { h.episodes.Delete(path) }
}

func listed(tools []Tool) []*mcp.Tool {
	list := make([]*mcp.Tool, len(tools))
	for i, t := range tools {
		list[i] = &mcp.Tool{
			Name: t.Name, Description: t.Description, InputSchema: t.Parameters,
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: t.ReadOnly},
		}
	}
	return list
}
