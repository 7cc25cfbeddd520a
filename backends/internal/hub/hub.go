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
	"path/filepath"
	"regexp"
	"slices"
	"strings"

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
	home := cmp.Or(os.Getenv("HF_HOME"),
		filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(userHome, ".cache")), "huggingface"))
	saved, _ := os.ReadFile(cmp.Or(os.Getenv("HF_TOKEN_PATH"), filepath.Join(home, "token"))) // absent unless logged in
	return &Client{
		endpoint: strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		token:    strings.TrimSpace(cmp.Or(os.Getenv("HF_TOKEN"), string(saved))),
		dir:      cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"), filepath.Join(home, "hub")),
		offline:  slices.Contains([]string{"1", "true", "yes", "on"}, strings.ToLower(os.Getenv("HF_HUB_OFFLINE"))),
		http: &http.Client{CheckRedirect: keepTokenHome,
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}},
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

// Resolve parses and pins a model's name.
func (c *Client) Resolve(ctx context.Context, name string) (Ref, error) {
	ref, err := ParseRef(name)
	if err != nil {
		return ref, err
	}
	return c.Pin(ctx, ref)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
