package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/retry"
)

const commitHeader = "X-Repo-Commit"

// Resolve parses and pins a model's name.
func (c *Client) Resolve(ctx context.Context, name string) (Ref, error) {
	ref, err := ParseRef(name)
	if err != nil {
		return ref, err
	}
	return c.Pin(ctx, ref)
}

// Pin returns ref with its branch or tag replaced by the commit it names. When
// the hub does not say, that is the commit that was last downloaded.
func (c *Client) Pin(ctx context.Context, ref Ref) (Ref, error) {
	pinned := ref
	pinned.Revision = cmp.Or(ref.Revision, "main")
	if commitID.MatchString(pinned.Revision) {
		return ref, nil
	}
	commit, err := c.commit(ctx, pinned)
	if err != nil {
		if commit = c.lastCommit(pinned); commit == "" || errors.Is(err, errNotFound) || ctx.Err() != nil {
			return ref, fmt.Errorf("%s: %w", ref, err)
		}
		if !c.offline {
			c.tell.Notef("%s is taken to be %.12s, which is in the hub cache, since %v", ref, commit, err)
		}
	}
	pinned.Revision = commit
	return pinned, nil
}

// commit goes by the header of one of the revision's files, as transformers does.
// A mirror's revision route can name a commit that it does not hold.
func (c *Client) commit(ctx context.Context, ref Ref) (string, error) {
	commit, err := c.commitOf(ctx, ref, "config.json")
	if !errors.Is(err, errNotFound) {
		return commit, err
	}
	files, err := c.tree(ctx, ref) // an adapter or a GGUF has no such file
	if err != nil || len(files) == 0 {
		return "", cmp.Or(err, errNotFound)
	}
	largest := slices.MaxFunc(slices.Collect(maps.Values(files)), func(a, b file) int { return cmp.Compare(a.Size, b.Size) })
	return c.commitOf(ctx, ref, largest.Path)
}

func (c *Client) commitOf(ctx context.Context, ref Ref, path string) (string, error) {
	return retry.Probe(ctx, c.policy(), func(ctx context.Context) (string, error) {
		resp, err := c.send(ctx, http.MethodHead, c.fileAddress(ref, path), 0)
		if err != nil {
			return "", err
		}
		_ = resp.Body.Close()
		switch commit := resp.Header.Get(commitHeader); {
		case resp.StatusCode >= 400 && resp.StatusCode != http.StatusNotFound:
		case commitID.MatchString(commit):
			return commit, nil
		case resp.StatusCode < 400:
			return "", errors.New("the hub's reply names no commit; check HF_ENDPOINT")
		}
		return "", c.refusal(resp)
	})
}

// records returns the files that say which commit a branch names: the one that all clients read, and ours.
func (c *Client) records(branch Ref) (shared, own string) {
	return c.local(branch.Repo, "refs", branch.Revision), c.local(branch.Repo, ownFolder, "refs", branch.Revision)
}

// lastCommit reads the newer of a branch's records, or returns "".
func (c *Client) lastCommit(branch Ref) (commit string) {
	var newest time.Time
	shared, own := c.records(branch)
	for _, path := range []string{shared, own} {
		text, _ := os.ReadFile(path)
		if info, err := os.Stat(path); err == nil && commitID.Match(text) && !info.ModTime().Before(newest) {
			commit, newest = string(text), info.ModTime()
		}
	}
	return commit
}

// Keep records that a name stands for a commit which has been fetched whole. Other clients load by the
// shared record when offline, so that stays as it is while they would lose a file by it.
func (c *Client) Keep(name string, fetched Ref) {
	branch, err := ParseRef(name)
	branch.Revision = cmp.Or(branch.Revision, "main")
	if err != nil || commitID.MatchString(branch.Revision) || c.lastCommit(branch) == fetched.Revision {
		return
	}
	record, own := c.records(branch)
	if before, _ := os.ReadFile(record); commitID.Match(before) {
		for path := range c.listLocal(branch.Repo, string(before)) {
			if !atomicfile.Exists(c.local(branch.Repo, "snapshots", fetched.Revision, path)) {
				record = own
			}
		}
	}
	_ = atomicfile.Write(record, []byte(fetched.Revision)) // a shared hub cache may be read-only
}
