package source

import (
	"context"
	"encoding/json"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/convert"
	"github.com/slate-infer/slate-infer/backends/internal/hub"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/migrate/launches"
)

const launchScope = "launches"

// A launchRecord is what a launched server said of itself.
type launchRecord struct {
	backends.Identity
	Warnings []string `json:"warnings,omitempty"`
}

// Recall implements backends.Source.
func (s *Source) Recall(ctx context.Context) (backends.Identity, bool, error) {
	if id, ok, err := s.Peek(ctx); ok || err != nil {
		return id, ok, err
	}
	return s.recallFiles(ctx)
}

// Peek is Recall without downloading the model.
func (s *Source) Peek(ctx context.Context) (backends.Identity, bool, error) {
	if !s.Launches() || !s.spec.fromHub() || s.prepared != nil {
		return s.recallFiles(ctx)
	}
	if err := s.identifyArgs(ctx); err != nil {
		return backends.Identity{}, false, err
	}
	used, id, err := s.mostUsed(s.spec.allowedBackends(ctx), func(backend string) (backends.Identity, bool, error) {
		id, ok, err := s.recall(s.launchKey(backend, hubName(s.spec, backend)))
		return id, ok && !s.spec.programs().Replaced(id.Settings["converter"]), err
	})
	if used == "" && err == nil {
		err = preview(ctx, s.spec, *s.args, false)
	}
	return id, used != "", err
}

// recallFiles goes by the hashes of a launched model's files.
func (s *Source) recallFiles(ctx context.Context) (backends.Identity, bool, error) {
	if err := s.Prepare(ctx); err != nil || !s.Launches() {
		return backends.Identity{}, false, err
	}
	return s.recallPlan(s.prepared)
}

// mostUsed returns the backend whose launch has left the most readouts, or "" if none has left any. A lone one need not have.
func (s *Source) mostUsed(among []string, recall func(backend string) (backends.Identity, bool, error)) (
	used string, its backends.Identity, err error,
) {
	most := 0
	for _, backend := range among {
		id, ok, err := recall(backend)
		if err != nil {
			return "", id, err
		}
		if !ok {
			continue
		}
		if len(among) == 1 {
			return backend, id, nil
		}
		readouts, err := s.store.All(id.Key())
		if err != nil {
			return "", id, err
		}
		if len(readouts) > most {
			used, its, most = backend, id, len(readouts)
		}
	}
	return used, its, nil
}

func (l *launchable) weightsName() string {
	return digest.Of(l.Model.Revision, l.backend, l.Converter.Version)
}

func (s *Source) recallPlan(l *launchable) (backends.Identity, bool, error) {
	if l == nil {
		return backends.Identity{}, false, nil
	}
	id, ok, err := s.recall(s.launchKey(l.backend, l.weightsName()))
	ownPrompts := l.Model.Text.Own != "" || l.Command != nil || givesTemplate(l.Args)
	if ok || err != nil || l.Agent || ownPrompts || !launches.PromptsUnchanged(l.Converter.Version, l.Model.Text.Template) {
		return id, ok, err
	}
	return s.recall(launches.Key(l.Model.Revision, l.backend, s.spec.Readout, s.spec.Profile.Digest(),
		s.spec.ServerBin, s.args.Digest))
}

// hubName stands for a pinned hub model whose files need not be here any more.
func hubName(spec Spec, backend string) string {
	return digest.Of(append([]string{spec.Model, backend, convert.Versions(), spec.Converter, spec.Base,
		spec.Head}, spec.LoRA...)...)
}

// launchKey covers all that decides the Identity of a launched server.
func (s *Source) launchKey(backend, weightsName string) string {
	spec := s.spec
	if spec.Agent {
		weightsName = digest.Of(weightsName, "agent")
	}
	if backend == pyTorch { // its --device counts, unlike llama-server's
		weightsName = digest.Of(weightsName, s.args.Value("--device"))
	}
	return digest.Of(weightsName, spec.Readout, spec.Profile.Digest(), spec.ServerBin, s.args.Digest)
}

func (s *Source) recall(key string) (id backends.Identity, ok bool, err error) {
	saved, err := s.store.Get(launchScope, key)
	if err != nil || saved == nil {
		return id, false, err
	}
	var record launchRecord
	if err := json.Unmarshal(saved, &record); err != nil {
		return id, false, err
	}
	id = record.Identity
	id.Warnings = record.Warnings
	s.name(&id)
	return id, true, nil
}

// givenName is the model's name as the user wrote it.
func (s *Source) givenName() string {
	ref, err := hub.ParseRef(s.spec.Model)
	if err != nil {
		return s.spec.Model
	}
	ref.Revision = s.unpinned
	return ref.String()
}

func (s *Source) name(id *backends.Identity) {
	id.Name, id.Origin = s.givenName(), ""
	if s.spec.fromHub() {
		id.Origin = s.spec.Model
	}
	if id.Profile != nil {
		id.Profile = s.spec.Profile
	}
}

func (s *Source) remember(id backends.Identity) error {
	saved, err := json.Marshal(launchRecord{id, id.Warnings})
	if err != nil {
		return err
	}
	names := []string{s.prepared.weightsName()}
	if s.spec.fromHub() && len(s.prepared.Model.Adapters) == 0 && s.spec.Head == "" { // those parts can change under the name
		names = append(names, hubName(s.spec, s.prepared.backend))
	}
	for _, name := range names {
		if err := s.store.Put(launchScope, s.launchKey(s.prepared.backend, name), saved); err != nil {
			return err
		}
	}
	return nil
}
