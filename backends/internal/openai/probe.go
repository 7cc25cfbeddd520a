package openai

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/frame"
	"github.com/slate-infer/slate-infer/backends/internal/thinking"
	"github.com/slate-infer/slate-infer/backends/internal/top"
	"github.com/slate-infer/slate-infer/backends/internal/wire"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// probe finds the best readout that the server has, and how the model writes a label.
func (s *session) probe(ctx context.Context) error {
	found, last := s.findMethod(ctx)
	if !found && s.frame == nil && s.only != Generate && notOffered(last) {
		s.thinking, s.roomy = offSwitches[0], true // it may give log-probabilities only so
		found, _ = s.findMethod(ctx)
	}
	for _, off := range offSwitches {
		if !found && s.frame == nil && errors.Is(last, thinking.Err) {
			s.thinking = off
			found, _ = s.findMethod(ctx)
		}
	}
	switch {
	case found:
		if err := s.probeSpace(ctx); err != nil {
			return err
		}
		if err := s.probeThinking(ctx); err != nil {
			return err
		}
		return s.probeForcing(ctx)
	case last == nil:
		last = errors.New("it has no /tokenize route")
	case !notOffered(last):
		return last
	}
	if status, ok := errors.AsType[*wire.StatusError](last); ok && status.Code == http.StatusNotFound {
		return usage.Errorf("the server has no such route or no model %q (%w); check --model, "+
			"and that --url ends where the API's routes begin, which is mostly at /v1", s.model, last)
	}
	if s.only != "" {
		return usage.Errorf("the server does not offer the readout %s for %q (%w); check --model, "+
			"or leave out --readout", s.only, s.model, last)
	}
	return usage.Errorf("the server gives no log-probabilities for %q (%w); check --model, "+
		"or pass --readout generate to take the label it writes", s.model, last)
}

// notOffered reports whether an error of try rules a method out.
func notOffered(err error) bool { return refused(err) || errors.Is(err, errors.ErrUnsupported) }

// findMethod tries the readouts from the best down, and returns the last one's error.
func (s *session) findMethod(ctx context.Context) (found bool, last error) {
	for _, s.method = range methods {
		if s.only != "" && s.only != s.method.name || s.only == "" && s.method.name == Generate ||
			s.method.needsFrame && s.frame == nil {
			continue
		}
		last = s.try(ctx)
		for last != nil && s.frame == nil && s.relax(last) {
			last = s.try(ctx)
		}
		if last == nil || !notOffered(last) {
			return last == nil, last
		}
	}
	return false, last
}

// try reads a sample. A reply without what was asked for may be a passing
// fault, so only several in a row rule the method out.
func (s *session) try(ctx context.Context) (err error) {
	for range 4 {
		_, err = wire.Try(ctx, s.wire, func(ctx context.Context) (backends.Readout, error) {
			readout, err := s.read(ctx, frame.Sample())
			if errors.Is(err, errIgnored) {
				return readout, fmt.Errorf("%w: %v", errors.ErrUnsupported, err) //nolint:errorlint // wrapping it would get it retried
			}
			return readout, err
		})
		if !errors.Is(err, errors.ErrUnsupported) {
			break
		}
	}
	return err
}

// probeSpace finds out from a list of tokens whether the model puts a space
// before its label. A frame has learnt that from the template and the tokenizer.
func (s *session) probeSpace(ctx context.Context) error {
	if s.frame != nil || !s.method.partial || !frame.MayAddSpace(s.profile) {
		return nil
	}
	a, err := s.topOfSample(ctx)
	s.profile.LabelPrefix = top.Space(a.entries, s.profile.Labels)
	return err
}

// topOfSample lists the likeliest first tokens of the reply to a sample, with no bias.
func (s *session) topOfSample(ctx context.Context) (answer, error) {
	return wire.Try(ctx, s.wire, func(ctx context.Context) (answer, error) {
		a, err := s.complete(ctx, frame.Sample(), ask{top: 5})
		if err == nil && len(a.entries) > 0 {
			_, err = top.Readout(a.entries, a.labels)
		}
		return a, err
	})
}

// probeThinking asks once without the bias, which would hide a model that starts to think.
func (s *session) probeThinking(ctx context.Context) error {
	if s.method.name != biased {
		return nil
	}
	a, err := s.topOfSample(ctx)
	if err == nil && a.thinks {
		return thinking.Err
	}
	return err
}

// probeForcing finds out whether a bias makes the server write a label that the
// model would not: the last one, which the sample does not offer.
func (s *session) probeForcing(ctx context.Context) error {
	labels := s.profile.Labels
	ids := s.guessIDs(len(labels))
	if !s.method.partial || len(ids) != len(labels) {
		return nil
	}
	a, err := wire.Try(ctx, s.wire, func(ctx context.Context) (answer, error) {
		return s.complete(ctx, frame.Sample(), ask{bias: ids[len(ids)-1:], greedy: true})
	})
	s.canForce = err == nil && strings.TrimSpace(a.text) == labels[len(labels)-1]
	if refused(err) {
		return nil
	}
	return err
}
