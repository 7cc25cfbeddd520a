package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A file is one row of a repository's tree.
type file struct {
	Type  string `json:"type"`
	Path  string `json:"path"`
	Size  int64  `json:"size"`
	GitID string `json:"oid"`
	Large *struct {
		SHA256 string `json:"oid"`
	} `json:"lfs,omitempty"`
}

// get makes one attempt, from the given byte on.
func (c *Client) get(ctx context.Context, address string, from int64) (*http.Response, error) {
	resp, err := c.send(ctx, http.MethodGet, address, from)
	if err != nil || resp.StatusCode/100 == 2 {
		return resp, err
	}
	_ = resp.Body.Close()
	return nil, c.refusal(resp)
}

func (c *Client) send(ctx context.Context, method, address string, from int64) (*http.Response, error) {
	if c.offline {
		return nil, usage.Errorf("it is not in the hub cache, and HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set; " +
			"unset that to download it")
	}
	req, err := http.NewRequestWithContext(ctx, method, address, nil)
	if err != nil {
		return nil, usage.Errorf("HF_ENDPOINT is not a valid URL; correct or unset it")
	}
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	if from > 0 {
		req.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, wire.Broken(req.URL.Host, wire.Clean(err))
	}
	return resp, nil
}

var errNotFound = usage.Errorf("the hub has no such model or revision; check the name")

// refusal is the error for a reply that does not give what was asked for.
func (c *Client) refusal(resp *http.Response) error {
	code := resp.StatusCode
	switch {
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return usage.Errorf("the hub answered %d; check the name, "+
			"and for a gated or private model accept its terms and set HF_TOKEN", code)
	case code == http.StatusNotFound:
		return errNotFound
	case code == http.StatusTooManyRequests:
		wait := max(wire.RetryAfter(resp.Header), untilReset(resp.Header))
		if wait > 5*time.Second {
			c.tell.Notef("the hub limits our requests, so we wait %s; with HF_TOKEN the limit is higher", wait)
		}
		return &retry.Error{Kind: retry.Busy, After: wait,
			Err: errors.New("the hub answered 429; wait some minutes, or set HF_TOKEN")}
	case code >= 500:
		return retry.Garbled(fmt.Errorf("the hub answered %d", code))
	}
	return fmt.Errorf("the hub answered %d", code)
}

var resetIn = regexp.MustCompile(`;\s*t=(\d{1,4})\b`)

// untilReset reads a header such as RateLimit: "api";r=0;t=55.
func untilReset(h http.Header) time.Duration {
	m := resetIn.FindStringSubmatch(h.Get("RateLimit"))
	if m == nil {
		return 0
	}
	seconds, _ := strconv.Atoi(m[1]) // it is digits
	return time.Duration(seconds) * time.Second
}

var nextPage = regexp.MustCompile(`<([^>]+)>;\s*rel="next"`)

func (c *Client) policy() retry.Policy { return retry.Policy{Timeout: 30 * time.Second, Tell: c.tell} }

// getJSON decodes one page and returns the address of the next, if any.
func (c *Client) getJSON(ctx context.Context, address string, into any) (next string, err error) {
	return retry.Probe(ctx, c.policy(), func(ctx context.Context) (string, error) {
		resp, err := c.get(ctx, address, 0)
		if err != nil {
			return "", err
		}
		defer resp.Body.Close()
		if err := json.NewDecoder(io.LimitReader(resp.Body, 64<<20)).Decode(into); err != nil {
			return "", retry.Garbled(fmt.Errorf("the hub's reply is garbled: %w", err))
		}
		// Only the query is taken from the link, so that the token stays with this host.
		if m := nextPage.FindStringSubmatch(resp.Header.Get("Link")); m != nil {
			base, _, _ := strings.Cut(address, "?")
			_, query, _ := strings.Cut(m[1], "?")
			return base + "?" + query, nil
		}
		return "", nil
	})
}

func (c *Client) fileAddress(ref Ref, path string) string {
	return c.endpoint + "/" + ref.Repo + "/resolve/" + url.PathEscape(ref.Revision) + "/" + (&url.URL{Path: path}).EscapedPath()
}

var blobID = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)

func (f file) blob() string {
	if f.Large != nil {
		return f.Large.SHA256
	}
	return f.GitID
}

// tree asks for a revision's files, by path.
func (c *Client) tree(ctx context.Context, ref Ref) (map[string]file, error) {
	files := map[string]file{}
	address := c.endpoint + "/api/models/" + ref.Repo + "/tree/" + url.PathEscape(ref.Revision) + "?recursive=true"
	for address != "" {
		var page []file
		var err error
		if address, err = c.getJSON(ctx, address, &page); err != nil {
			return nil, err
		}
		for _, f := range page {
			if f.Type == "file" && filepath.IsLocal(f.Path) {
				files[f.Path] = f
			}
		}
	}
	return files, nil
}

// masked reports whether a list is that of a gated model, as those without access see it.
func masked(files map[string]file) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(files)), func(f file) bool { return !blobID.MatchString(f.blob()) })
}

// list returns a commit's files by path. A commit never changes, so a whole list
// is kept, and a model that was fetched once needs no network.
func (c *Client) list(ctx context.Context, ref Ref) (map[string]file, error) {
	var files map[string]file
	note := c.local(ref.Repo, ownFolder, ref.Revision+".json")
	if saved, err := os.ReadFile(note); err == nil && json.Unmarshal(saved, &files) == nil && !masked(files) {
		return files, nil
	}
	files, err := c.tree(ctx, ref)
	if err != nil || masked(files) {
		return files, err
	}
	saved, err := json.Marshal(files)
	// Other clients take a model's folder with no snapshots for a damaged one. The cache may be read-only.
	if err == nil && os.MkdirAll(c.local(ref.Repo, "snapshots"), 0o777) == nil {
		_ = atomicfile.Write(note, saved)
	}
	return files, err
}

// listLocal lists what any client has downloaded of a commit.
func (c *Client) listLocal(repo, commit string) map[string]file {
	files := map[string]file{}
	_ = fs.WalkDir(os.DirFS(c.local(repo, "snapshots", commit)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = file{Path: path}
		}
		return err
	})
	return files
}
