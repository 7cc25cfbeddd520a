package source

import (
	"context"
	"encoding/json"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/host"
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
	return s.recall(s.prepared.weightsName())
}

// Peek is Recall without downloading the model.
func (s *Source) Peek(ctx context.Context) (backends.Identity, bool, error) {
	if !s.Launches() {
		return backends.Identity{}, false, nil
	}
	if s.spec.fromHub() && s.prepared == nil {
		if err := s.identifyArgs(ctx); err != nil {
			return backends.Identity{}, false, err
		}
		return s.recall(hubName(s.spec))
	}
	if err := s.Prepare(ctx); err != nil {
		return backends.Identity{}, false, err
	}
	return s.recall(s.prepared.weightsName())
}

func (l *launchable) weightsName() string { return l.Model.Revision + l.backend }

// hubName stands for a pinned hub model whose files need not be here any more.
func hubName(spec Spec) string {
	return digest.Of(append([]string{spec.Model, checkpointBackend(spec), spec.Base, spec.Head}, spec.LoRA...)...)
}

// launchKey covers all that decides the Identity of a launched server.
func launchKey(spec Spec, args *host.Args, weightsName string) string {
	return digest.Of(weightsName, spec.Readout, spec.Profile.Digest(), convert.Version, spec.ServerBin, args.Digest)
}

func (s *Source) recall(weightsName string) (id backends.Identity, ok bool, err error) {
	saved, err := s.store.Get(launchScope, launchKey(s.spec, s.args, weightsName))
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
	if s.spec.fromHub() {
		ref, _ := hub.ParseRef(s.spec.Model) // it was pinned, so it parses
		id.Origin, ref.Revision = s.spec.Model, s.unpinned
		id.Name = ref.String()
	}
	if id.Profile != nil {
		id.Profile = s.spec.Profile
	}
}

func (s *Source) remember(id backends.Identity) error {
	saved, err := json.Marshal(id)
	if err != nil {
		return err
	}
	names := []string{s.prepared.weightsName()}
	if s.spec.fromHub() && len(s.prepared.Model.Adapters) == 0 && s.spec.Head == "" { // those parts can change under the name
		names = append(names, hubName(s.spec))
	}
	for _, name := range names {
		if err := s.store.Put(launchScope, launchKey(s.spec, s.args, name), saved); err != nil {
			return err
		}
	}
	return nil
}
