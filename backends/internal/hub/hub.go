// Package hub downloads models from Hugging Face into the cache that its other
// clients use, so that nothing is fetched twice.
package hub

import (
	"cmp"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/internal/progress"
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
	tell                 progress.Func
	// Downloaded is told the SHA-256 of each large file that was fetched.
	Downloaded func(path, sum string) error
}

// FromEnv returns the Client that huggingface_hub's environment variables describe.
func FromEnv(tell progress.Func) *Client {
	userHome, _ := os.UserHomeDir()
	home := cmp.Or(os.Getenv("HF_HOME"),
		filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(userHome, ".cache")), "huggingface"))
	saved, _ := os.ReadFile(cmp.Or(os.Getenv("HF_TOKEN_PATH"), filepath.Join(home, "token"))) // absent unless logged in
	offline := strings.ToLower(cmp.Or(os.Getenv("HF_HUB_OFFLINE"), os.Getenv("TRANSFORMERS_OFFLINE")))
	return &Client{
		tell:     tell,
		endpoint: strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		token:    strings.TrimSpace(cmp.Or(os.Getenv("HF_TOKEN"), os.Getenv("HUGGING_FACE_HUB_TOKEN"), string(saved))),
		dir:      cmp.Or(os.Getenv("HF_HUB_CACHE"), os.Getenv("HUGGINGFACE_HUB_CACHE"), filepath.Join(home, "hub")),
		offline:  slices.Contains([]string{"1", "true", "yes", "on"}, offline),
		http: &http.Client{CheckRedirect: keepTokenHome,
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}},
	}
}

// keepTokenHome is stricter than net/http, which trusts subdomains and other ports.
func keepTokenHome(req *http.Request, via []*http.Request) error {
	if req.Response.Header.Get(commitHeader) != "" && req.Method == http.MethodHead {
		return http.ErrUseLastResponse // the store of large files knows no commits
	}
	if len(via) >= 10 {
		return errors.New("too many redirects")
	}
	if home := via[0].URL; req.URL.Host != home.Host || req.URL.Scheme != home.Scheme {
		req.Header.Del("Authorization")
	}
	return nil
}

// ownFolder, in a model's folder, holds what only we read.
const ownFolder = ".slate-infer"

func (c *Client) folder(repo string) string { return "models--" + strings.ReplaceAll(repo, "/", "--") }

func (c *Client) local(repo string, parts ...string) string {
	return filepath.Join(append([]string{c.dir, c.folder(repo)}, parts...)...)
}
