package hub

import (
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const largestByHTTP = 50e9

// download puts a file in blobs/ and links to it from its snapshot.
func (c *Client) download(ctx context.Context, ref Ref, f file) error {
	link := c.local(ref.Repo, "snapshots", ref.Revision, f.Path)
	if atomicfile.Exists(link) {
		return nil
	}
	if !blobID.MatchString(f.blob()) {
		return errors.New("the hub gives no checksum for it; for a gated model, accept its terms and set HF_TOKEN")
	}
	lock, err := filelock.Acquire(ctx, filepath.Join(c.dir, ".locks", c.folder(ref.Repo), f.blob()+".lock"))
	if err != nil {
		return err
	}
	defer lock.Release()
	blob := c.local(ref.Repo, "blobs", f.blob())
	if err := errors.Join(os.MkdirAll(filepath.Dir(blob), 0o777), os.MkdirAll(filepath.Dir(link), 0o777)); err != nil {
		return err
	}
	if !atomicfile.Exists(blob) {
		if err := c.fetchBlob(ctx, ref, f, blob); err != nil {
			return err
		}
	}
	target, err := filepath.Rel(filepath.Dir(link), blob)
	if err != nil || atomicfile.Exists(link) {
		return err
	}
	_ = os.Remove(link) // one whose blob was deleted
	return os.Symlink(target, link)
}

var errChecksum = errors.New("its checksum is not the one that the hub lists; run again, " +
	"and if that fails check HF_ENDPOINT and any proxy")

func (c *Client) fetchBlob(ctx context.Context, ref Ref, f file, blob string) error {
	if f.Size > largestByHTTP {
		return usage.Errorf("the hub serves files of over 50 GB only by its Xet protocol; "+
			"get it with the hub's own client, and run again:\n"+
			"  pip install huggingface_hub && hf download %s %s --revision %s", ref.Repo, f.Path, ref.Revision)
	}
	part, err := os.OpenFile(blob+".incomplete", os.O_CREATE|os.O_RDWR, 0o666)
	if err != nil {
		return err
	}
	defer part.Close()
	bar := c.tell.Start("downloading "+filepath.Base(f.Path), f.Size, progress.Bytes)
	defer bar.Done()
	t := &transfer{client: c, address: c.fileAddress(ref, f.Path), file: f, part: part, bar: bar}
	resumed, err := t.start()
	if err == nil {
		err = t.finish(ctx)
	}
	if errors.Is(err, errChecksum) && resumed { // the earlier part may have been the bad one
		if err = t.restart(); err == nil {
			err = t.finish(ctx)
		}
	}
	if errors.Is(err, errChecksum) {
		_ = os.Remove(part.Name())
	}
	if err != nil {
		return err
	}
	if err := errors.Join(part.Sync(), os.Rename(part.Name(), blob)); err != nil || f.Large == nil || c.Downloaded == nil {
		return err
	}
	return c.Downloaded(blob, f.blob())
}

// A transfer appends to a partial file, hashing as it goes.
type transfer struct {
	client  *Client
	address string
	file    file
	part    *os.File
	bar     *progress.Bar
	hash    hash.Hash
	have    int64
}

// start hashes what an earlier run left.
func (t *transfer) start() (resumed bool, err error) {
	t.hash = sha256.New()
	if t.file.Large == nil {
		t.hash = sha1.New() // git's id for a small file
		fmt.Fprintf(t.hash, "blob %d\x00", t.file.Size)
	}
	t.have, err = io.Copy(t.hash, t.part)
	t.bar.Add(t.have)
	return t.have > 0, err
}

func (t *transfer) restart() error {
	t.bar.Add(-t.have)
	_, err := t.part.Seek(0, io.SeekStart)
	if err := cmp.Or(err, t.part.Truncate(0)); err != nil {
		return err
	}
	_, err = t.start()
	return err
}

func (t *transfer) finish(ctx context.Context) error {
	for t.have < t.file.Size {
		// An attempt that got further counts as a success, which renews patience.
		if _, err := retry.Do(ctx, retry.Decisions, nil, t.more); err != nil {
			return err
		}
	}
	if hex.EncodeToString(t.hash.Sum(nil)) != t.file.blob() {
		return errChecksum
	}
	return nil
}

const idleLimit = 2 * time.Minute

func (t *transfer) more(ctx context.Context) (int64, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	idle := time.AfterFunc(idleLimit, cancel)
	defer idle.Stop()
	resp, err := t.client.get(ctx, t.address, t.have)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusPartialContent { // the server ignored the range
		if _, err := io.CopyN(io.Discard, resp.Body, t.have); err != nil {
			return 0, retry.Garbled(err)
		}
	}
	before, buffer := t.have, make([]byte, 1<<20)
	for t.have < t.file.Size {
		n, err := resp.Body.Read(buffer[:min(int64(len(buffer)), t.file.Size-t.have)])
		if _, err := t.part.Write(buffer[:n]); err != nil {
			return 0, err
		}
		t.hash.Write(buffer[:n])
		t.have += int64(n)
		t.bar.Add(int64(n))
		idle.Reset(idleLimit)
		if err != nil && t.have == before {
			return 0, retry.Garbled(fmt.Errorf("the download broke off: %w; run again to resume it", err))
		} else if err != nil {
			break
		}
	}
	return t.have - before, nil
}
