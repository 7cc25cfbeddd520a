package source

import (
	"context"
	"encoding/json"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/internal/digest"
)

const launchScope = "launches"

// Recall implements backends.Source.
func (s *Source) Recall(ctx context.Context) (backends.Identity, bool, error) {
	if id, ok, err := s.Peek(ctx); ok || err != nil || !s.Launches() {
		return id, ok, err
	}
	if err := s.Prepare(ctx); err != nil {
		return backends.Identity{}, false, err
	}
	return s.recall(ctx, s.model.revision+s.model.backend)
}

// Peek is Recall without downloading the model.
func (s *Source) Peek(ctx context.Context) (backends.Identity, bool, error) {
	if !s.Launches() {
		return backends.Identity{}, false, nil
	}
	if s.fromHub() && s.model == nil {
		if err := s.pin(ctx); err != nil {
			return backends.Identity{}, false, err
		}
		return s.recall(ctx, s.hubName())
	}
	if err := s.Prepare(ctx); err != nil {
		return backends.Identity{}, false, err
	}
	return s.recall(ctx, s.model.revision+s.model.backend)
}

// hubName stands for a pinned hub model whose files need not be here any more.
func (s *Source) hubName() string {
	spec := s.spec
	return digest.Of(append([]string{spec.Model, s.checkpointBackend(), spec.Base, spec.Head}, spec.LoRA...)...)
}

// launchKey covers all that decides the Identity of a launched server.
func (s *Source) launchKey(ctx context.Context, weightsName string) (string, error) {
	args, err := s.argsDigest(ctx)
	return digest.Of(weightsName, s.spec.Readout, s.spec.Profile.Digest(), convert.Version, s.spec.ServerBin, args), err
}

func (s *Source) recall(ctx context.Context, weightsName string) (id backends.Identity, ok bool, err error) {
	key, err := s.launchKey(ctx, weightsName)
	if err != nil {
		return id, false, err
	}
	saved, err := s.store.Get(launchScope, key)
	if err != nil || saved == nil {
		return id, false, err
	}
	if err := json.Unmarshal(saved, &id); err != nil {
		return id, false, err
	}
	s.name(&id)
	return id, true, nil
}

func (s *Source) name(id *backends.Identity) {
	id.Name, id.Origin = s.spec.Model, ""
	if s.fromHub() {
		ref, _ := hub.ParseRef(s.spec.Model) // it was pinned, so it parses
		id.Origin, ref.Revision = s.spec.Model, s.unpinned
		id.Name = ref.String()
	}
	if id.Profile != nil {
		id.Profile = s.spec.Profile
	}
}

func (s *Source) remember(ctx context.Context, id backends.Identity) error {
	saved, err := json.Marshal(id)
	if err != nil {
		return err
	}
	names := []string{s.model.revision + s.model.backend}
	if s.fromHub() && len(s.model.adapters) == 0 && s.spec.Head == "" { // those parts can change under the name
		names = append(names, s.hubName())
	}
	for _, name := range names {
		key, err := s.launchKey(ctx, name)
		if err == nil {
			err = s.store.Put(launchScope, key, saved)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
