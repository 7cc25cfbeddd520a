package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/progress"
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
	if c.offline {
		return nil, usage.Errorf("it is not in the hub cache, and HF_HUB_OFFLINE is set; unset that to download it")
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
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
	code := resp.StatusCode
	if code/100 == 2 {
		return resp, nil
	}
	_ = resp.Body.Close()
	switch {
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return nil, usage.Errorf("the hub answered %d; check the name, "+
			"and for a gated or private model accept its terms and set HF_TOKEN", code)
	case code == http.StatusNotFound:
		return nil, usage.Errorf("the hub has no such model or revision; check the name")
	case code == http.StatusTooManyRequests:
		wait := max(wire.RetryAfter(resp.Header), untilReset(resp.Header))
		if wait > 5*time.Second {
			progress.Notef(ctx, "the hub limits our requests, so we wait %s; with HF_TOKEN the limit is higher", wait)
		}
		return nil, &retry.Error{Kind: retry.Busy, After: wait,
			Err: errors.New("the hub answered 429; wait some minutes, or set HF_TOKEN")}
	case code >= 500:
		return nil, retry.Garbled(fmt.Errorf("the hub answered %d", code))
	}
	return nil, fmt.Errorf("the hub answered %d", code)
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

// getJSON decodes one page and returns the address of the next, if any.
func (c *Client) getJSON(ctx context.Context, address string, into any) (next string, err error) {
	return retry.Probe(retry.WithTimeout(ctx, 30*time.Second), func(ctx context.Context) (string, error) {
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

func (c *Client) commit(ctx context.Context, repo, revision string) (string, error) {
	var reply struct{ SHA string }
	_, err := c.getJSON(ctx, c.endpoint+"/api/models/"+repo+"/revision/"+url.PathEscape(revision), &reply)
	if err == nil && !commitID.MatchString(reply.SHA) {
		err = errors.New("the hub's reply names no commit; check HF_ENDPOINT")
	}
	return reply.SHA, err
}

var blobID = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)

func (f file) blob() string {
	if f.Large != nil {
		return f.Large.SHA256
	}
	return f.GitID
}

// list returns a commit's files by path. A commit never changes, so the list
// is kept, and a model that was fetched once needs no network.
func (c *Client) list(ctx context.Context, ref Ref) (map[string]file, error) {
	files := map[string]file{}
	note := c.local(ref.Repo, ".slate-infer", ref.Revision+".json")
	if saved, err := os.ReadFile(note); err == nil && json.Unmarshal(saved, &files) == nil {
		return files, nil
	}
	for address := c.endpoint + "/api/models/" + ref.Repo + "/tree/" + ref.Revision + "?recursive=true"; address != ""; {
		var page []file
		var err error
		if address, err = c.getJSON(ctx, address, &page); err != nil {
			if _, passing := retry.KindOf(err); passing || c.offline {
				return c.listLocal(ref, err)
			}
			return nil, err
		}
		for _, f := range page {
			if f.Type == "file" && filepath.IsLocal(f.Path) {
				files[f.Path] = f
			}
		}
	}
	saved, err := json.Marshal(files)
	if err != nil {
		return nil, err
	}
	_ = atomicfile.Write(note, saved) // a shared hub cache may be read-only
	return files, nil
}

// listLocal lists what another client downloaded, or else returns cause.
func (c *Client) listLocal(ref Ref, cause error) (map[string]file, error) {
	files := map[string]file{}
	err := fs.WalkDir(os.DirFS(c.local(ref.Repo, "snapshots", ref.Revision)), ".",
		func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[path] = file{Path: path}
			}
			return err
		})
	if err != nil || len(files) == 0 {
		return nil, cause
	}
	return files, nil
}
