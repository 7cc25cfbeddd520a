package hub

import (
	"context"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// Fetch returns the local path of a pinned model, downloading what is absent:
// a GGUF file, or a checkpoint or adapter folder.
func (c *Client) Fetch(ctx context.Context, ref Ref) (string, error) {
	return c.FetchSome(ctx, ref, func(string) bool { return true })
}

// FetchSome is Fetch for only those of the model's files that keep takes, by their base name.
func (c *Client) FetchSome(ctx context.Context, ref Ref, keep func(name string) bool) (string, error) {
	files, err := c.list(ctx, ref)
	if err == nil {
		return c.fetchFrom(ctx, ref, files, keep)
	}
	// As in other clients, what is in the cache serves when the hub will not.
	if local, lacking := c.fetchFrom(ctx, ref, c.listLocal(ref.Repo, ref.Revision), keep); lacking == nil {
		return local, nil
	}
	return "", fmt.Errorf("%s: %w", ref, err)
}

func (c *Client) fetchFrom(ctx context.Context, ref Ref, files map[string]file, keep func(name string) bool) (string, error) {
	get := func(name string) error {
		f, listed := files[name]
		if !listed {
			return usage.Errorf("%s lacks the file %s", ref, name)
		}
		if !keep(path.Base(name)) {
			return nil
		}
		if err := c.download(ctx, ref, f); err != nil {
			return fmt.Errorf("downloading %s from %s: %w", name, ref.Repo, err)
		}
		return nil
	}
	// It says which other files hold weights.
	if index := path.Join(ref.File, weights.Index); files[index].Path != "" {
		if err := get(index); err != nil {
			return "", err
		}
	}
	snapshot := c.local(ref.Repo, "snapshots", ref.Revision)
	target, wanted, err := choose(ref, snapshot, slices.Sorted(maps.Keys(files)))
	if err != nil {
		return "", err
	}
	for _, name := range wanted {
		if err := get(name); err != nil {
			return "", err
		}
	}
	return path.Join(snapshot, target), nil
}

// These GGUF files go beside a model, and are none themselves.
var sidecar = regexp.MustCompile(`mmproj|imatrix|(^|[-_.])(mtp|eagle3|dflash|dspark)-`)

// choose returns the file or folder that ref means, and the files it needs.
func choose(ref Ref, snapshot string, names []string) (target string, wanted []string, err error) {
	if slices.Contains(names, ref.File) {
		return weights.Shards(ref.File)[0], weights.Shards(ref.File), nil
	}
	folder := path.Clean(ref.File)
	var inFolder, ggufs []string
	for _, name := range names {
		if path.Dir(name) == folder {
			inFolder = append(inFolder, path.Base(name))
		}
		if strings.HasSuffix(name, ".gguf") && !sidecar.MatchString(path.Base(name)) && weights.Shards(name)[0] == name {
			ggufs = append(ggufs, name)
		}
	}
	for _, name := range weights.Select(path.Join(snapshot, folder), inFolder) {
		wanted = append(wanted, path.Join(folder, name))
	}
	switch matches := tagged(ggufs, ref.File); {
	case len(wanted) > 0:
		return folder, wanted, nil
	case len(matches) == 1:
		return matches[0], weights.Shards(matches[0]), nil
	case len(ggufs) > 0:
		return "", nil, usage.Errorf("name one file of %s, as %s%s:FILE; it has %s", ref.Repo, Prefix, ref.Repo,
			strings.Join(ggufs, ", "))
	}
	return "", nil, usage.Errorf("%s has no GGUF file and no checkpoint there; check the name", ref)
}

// tagged returns the files that have a tag whole, so that F16 is not BF16, nor Q6_K Q6_K_L.
func tagged(names []string, tag string) []string {
	if tag == "" {
		return names
	}
	whole := regexp.MustCompile(`(?i)(^|[-._/])` + regexp.QuoteMeta(tag) + `([-./]|$)`)
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !whole.MatchString(name) })
}
