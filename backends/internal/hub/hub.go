// Package hub downloads models from Hugging Face into the cache that its other
// clients use, so that nothing is fetched twice.
package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/retry"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Prefix opens the name of a model on the hub.
const Prefix = "hf:"

// A Ref is hf:org/repo[@revision][:file].
type Ref struct{ Repo, Revision, File string }

var (
	refPattern = regexp.MustCompile(`^hf:((?:\w[\w.-]*/)?\w[\w.-]*)(?:@([^:]+))?(?::(.+))?$`)
	commitID   = regexp.MustCompile(`^[0-9a-f]{40}$`)
)

// ParseRef parses a model's name.
func ParseRef(name string) (Ref, error) {
	m := refPattern.FindStringSubmatch(name)
	if m == nil || m[2] != "" && !filepath.IsLocal(m[2]) || m[3] != "" && !filepath.IsLocal(m[3]) {
		return Ref{}, usage.Errorf("%q is not a hub model; write hf:org/repo[@revision][:file]", name)
	}
	return Ref{m[1], m[2], m[3]}, nil
}

func (r Ref) String() string {
	return strings.TrimSuffix(strings.TrimSuffix(Prefix+r.Repo+"@"+r.Revision, "@")+":"+r.File, ":")
}

// A Client is one hub and its local cache.
type Client struct {
	endpoint, token, dir string
	offline              bool
	http                 *http.Client
	// Downloaded is told the SHA-256 of each large file that was fetched.
	Downloaded func(path, sum string) error
}

// FromEnv returns the Client that HF_ENDPOINT, HF_TOKEN, HF_HOME, HF_HUB_CACHE
// and HF_HUB_OFFLINE describe.
func FromEnv() *Client {
	userHome, _ := os.UserHomeDir()
	home := cmp.Or(os.Getenv("HF_HOME"), filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(userHome, ".cache")), "huggingface"))
	saved, _ := os.ReadFile(cmp.Or(os.Getenv("HF_TOKEN_PATH"), filepath.Join(home, "token"))) // absent unless logged in
	return &Client{
		endpoint: strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		token:    strings.TrimSpace(cmp.Or(os.Getenv("HF_TOKEN"), string(saved))),
		dir:      cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"), filepath.Join(home, "hub")),
		offline:  slices.Contains([]string{"1", "true", "yes", "on"}, strings.ToLower(os.Getenv("HF_HUB_OFFLINE"))),
		http:     &http.Client{CheckRedirect: keepTokenHome, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}},
	}
}

// keepTokenHome is stricter than net/http, which trusts subdomains and other ports.
func keepTokenHome(req *http.Request, via []*http.Request) error {
	if len(via) >= 10 {
		return errors.New("too many redirects")
	}
	if home := via[0].URL; req.URL.Host != home.Host || req.URL.Scheme != home.Scheme {
		req.Header.Del("Authorization")
	}
	return nil
}

func (c *Client) folder(repo string) string { return "models--" + strings.ReplaceAll(repo, "/", "--") }

func (c *Client) local(repo string, parts ...string) string {
	return filepath.Join(append([]string{c.dir, c.folder(repo)}, parts...)...)
}

// Pin returns ref with its branch or tag replaced by the commit it names. When
// the hub cannot be reached, that is the commit it named last time.
func (c *Client) Pin(ctx context.Context, ref Ref) (Ref, error) {
	name := cmp.Or(ref.Revision, "main")
	if commitID.MatchString(name) {
		return ref, nil
	}
	note := c.local(ref.Repo, "refs", name)
	last, _ := os.ReadFile(note)
	known := commitID.Match(last)
	commit, err := c.commit(ctx, ref.Repo, name)
	if _, passing := retry.KindOf(err); known && (passing || c.offline) {
		if !c.offline {
			progress.Notef(ctx, "the hub cannot be reached, so %s is taken to be %.12s, as it last was", ref, last)
		}
		commit, err = string(last), nil
	}
	if err != nil {
		return ref, fmt.Errorf("%s: %w", ref, err)
	}
	ref.Revision = commit
	if commit == string(last) {
		return ref, nil
	}
	return ref, atomicfile.Write(note, []byte(commit))
}

// Fetch returns the local path of a pinned model, downloading what is absent:
// a GGUF file, or a checkpoint or adapter folder.
func (c *Client) Fetch(ctx context.Context, ref Ref) (string, error) {
	files, err := c.list(ctx, ref)
	if err != nil {
		return "", fmt.Errorf("%s: %w", ref, err)
	}
	var names []string
	for name := range files {
		names = append(names, name)
	}
	slices.Sort(names)
	target, wanted, err := choose(ref, names)
	if err != nil {
		return "", err
	}
	for _, name := range wanted {
		if _, listed := files[name]; !listed {
			return "", usage.Errorf("%s lacks the file %s", ref, name)
		}
		if err := c.download(ctx, ref, files[name]); err != nil {
			return "", fmt.Errorf("downloading %s from %s: %w", name, ref.Repo, err)
		}
	}
	return c.local(ref.Repo, "snapshots", ref.Revision, target), nil
}

// choose returns the file or folder that ref means, and the files it needs.
func choose(ref Ref, names []string) (target string, wanted []string, err error) {
	if slices.Contains(names, ref.File) {
		return weights.Shards(ref.File)[0], weights.Shards(ref.File), nil
	}
	folder := path.Clean(ref.File)
	var inFolder, ggufs, matches []string
	for _, name := range names {
		if path.Dir(name) == folder {
			inFolder = append(inFolder, path.Base(name))
		}
		if strings.HasSuffix(name, ".gguf") && !strings.Contains(name, "mmproj") && weights.Shards(name)[0] == name {
			ggufs = append(ggufs, name)
			if strings.Contains(strings.ToLower(name), strings.ToLower(ref.File)) {
				matches = append(matches, name)
			}
		}
	}
	for _, name := range weights.Select(inFolder) {
		wanted = append(wanted, path.Join(folder, name))
	}
	switch {
	case len(wanted) > 0:
		return folder, wanted, nil
	case len(matches) == 1:
		return matches[0], weights.Shards(matches[0]), nil
	case len(ggufs) > 0:
		return "", nil, usage.Errorf("name one file of %s, as %s%s:FILE; it has %s", ref.Repo, Prefix, ref.Repo, strings.Join(ggufs, ", "))
	}
	return "", nil, usage.Errorf("%s has no GGUF file and no checkpoint there; check the name", ref)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
