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
	wanted := func(name string) bool { return name == s.only || s.only == "" && name != Generate }
	first := s.findMethod(ctx, wanted, s.relax)
	found := first == nil
	if s.frame == nil && s.only != Generate && notOffered(first) {
		s.thinking, s.roomy = offSwitches[0], true // it may give log-probabilities only so
		found = s.findMethod(ctx, wanted, s.relax) == nil
	}
	for _, off := range offSwitches {
		if !found && s.frame == nil && errors.Is(first, thinking.Err) {
			s.thinking = off
			found = s.findMethod(ctx, wanted, s.relax) == nil
		}
	}
	switch {
	case found:
		if err := s.probeOpening(ctx); err != nil {
			return err
		}
		return s.probeForcing(ctx)
	case !notOffered(first) && !errors.Is(first, errNoFrame):
		return first
	case wire.Status(first).Code == http.StatusNotFound:
		return usage.Errorf("the server has no such route or no model %q (%w); check --model, "+
			"and that --url ends where the API's routes begin, which is mostly at /v1", s.model, first)
	case s.only != "":
		return usage.Errorf("the server does not offer the readout %s for %q (%w); check --model, "+
			"or leave out --readout", s.only, s.model, first)
	}
	return usage.Errorf("the server gives no log-probabilities for %q (%w); check --model, "+
		"or pass --readout generate to take the label it writes", s.model, first)
}

// notOffered reports whether an error of try rules a method out.
func notOffered(err error) bool { return refused(err) || errors.Is(err, errors.ErrUnsupported) }

var errNoFrame = errors.New("it has no /tokenize route")

// findMethod tries the wanted readouts from the best down, and returns the last one's error.
func (s *session) findMethod(ctx context.Context, wanted func(name string) bool, relax func(error) bool) error {
	err := errNoFrame
	for _, s.method = range methods {
		if !wanted(s.method.name) || s.method.needsFrame && s.frame == nil {
			continue
		}
		err = s.try(ctx)
		for err != nil && s.frame == nil && relax(err) {
			err = s.try(ctx)
		}
		if !notOffered(err) {
			break
		}
	}
	return err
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

// probeOpening lists the likeliest first tokens with no bias, which would hide a model that starts to think.
// They also show whether it puts a space before its label. A frame has learnt that from the template and the tokenizer.
func (s *session) probeOpening(ctx context.Context) error {
	maySpace := s.frame == nil && s.method.partial && frame.MayAddSpace(s.profile)
	if !maySpace && s.method.name != biased {
		return nil
	}
	a, err := wire.Try(ctx, s.wire, func(ctx context.Context) (answer, error) {
		a, err := s.complete(ctx, frame.Sample(), ask{top: 5})
		if err == nil && len(a.entries) > 0 {
			_, err = top.Readout(a.entries, a.labels)
		}
		return a, err
	})
	if maySpace {
		s.profile.LabelPrefix = top.Space(a.entries, s.profile.Labels)
	} else if err == nil && a.thinks {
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
