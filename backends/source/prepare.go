package source

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/slate-infer/slate-infer/backends"
	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/internal/llamacpp"
	"github.com/slate-infer/slate-infer/backends/internal/transformers"
	"github.com/slate-infer/slate-infer/backends/internal/weights"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A launchable is a Spec resolved to hashed files and a kind of server.
type launchable struct {
	host.Job
	backend  string
	composed bool // its tokenizer composes text, and llama-server does not
	// These are set where the engine was our choice: why, and what to start if it does not.
	reason string
	spare  *launchable
}

func (spec Spec) names() checkpoint.Names {
	return checkpoint.Names{Model: spec.Model, Base: spec.Base, LoRA: spec.LoRA, Head: spec.Head}
}

func (spec Spec) programs() checkpoint.Programs {
	return checkpoint.Programs{Converter: spec.Converter, Server: spec.ServerBin}
}

// converts reports whether a checkpoint folder must become a GGUF on this machine.
func converts(spec Spec, backend string) bool {
	return spec.Command == nil && engines[backend] == host.LlamaServer && !spec.Elsewhere
}

// preview refuses a checkpoint by its small files, before its weights are
// downloaded or hashed. Without withText it gets only the configs.
func preview(ctx context.Context, spec Spec, args host.Args, withText bool) error {
	settings, err := checkpoint.Preview(ctx, spec.Progress, spec.names(), withText)
	if err != nil || settings == nil {
		return err
	}
	if withText {
		if err := checkText(spec, args, *settings); err != nil {
			return err
		}
	}
	var refusal error
	for _, backend := range spec.backendsAtHand(ctx, settings.AdapterDir != "") {
		err := previewOn(ctx, spec, args, *settings, backend, withText)
		if err == nil {
			return nil
		}
		refusal = cmp.Or(refusal, spec.orTransformers(backend, err))
	}
	return refusal
}

func previewOn(ctx context.Context, spec Spec, args host.Args, s checkpoint.Settings, backend string, withText bool) (err error) {
	if backend == pyTorch {
		// A hub model's weights are not worth a download that no Python could load. A folder's readouts may be cached.
		if spec.fromHub() && !spec.Elsewhere {
			_, err = transformers.Find(ctx, spec.Progress, spec.ServerBin, s.AdapterDir != "")
		}
		return err
	}
	if s.AdapterDir != "" { // as much of Model.CheckPlain as the small files show
		if _, err := weights.ReadAdapterConfig(s.AdapterDir); err != nil {
			return err
		}
	}
	if converts(spec, backend) {
		return checkpoint.CheckConvertible(s, spec.programs())
	}
	if withText && spec.Agent && spec.Command == nil && backend == openAI {
		_, err = host.ToolParser(s.Text.Template, args)
	}
	return err
}

func (s *Source) prepare(ctx context.Context) (*launchable, error) {
	spec, hasher := s.spec, s.hasher()
	// The base of a local adapter may be on the hub too.
	if err := preview(ctx, spec, *s.args, true); err != nil {
		return nil, err
	}
	m, err := hasher.Find(ctx, spec.names())
	if err != nil {
		return nil, err
	}
	allowed := []string{cmp.Or(spec.Backend, llamaCpp)}
	atHand := allowed
	if m.Base.Folder {
		allowed, atHand = spec.allowedBackends(ctx), spec.backendsAtHand(ctx, m.AdapterDir != "")
	}
	plans, refusals := map[string]*launchable{}, map[string]error{}
	for _, backend := range allowed {
		plans[backend], refusals[backend] = s.plan(m, backend)
	}
	best := slices.IndexFunc(atHand, func(backend string) bool { return plans[backend] != nil })
	if best < 0 {
		return nil, refusals[atHand[0]]
	}
	if err := hasher.Hash(ctx, m); err != nil {
		return nil, err
	}
	l := plans[atHand[best]]
	if len(allowed) > 1 {
		l.reason = "the fastest engine at hand that reads this checkpoint"
		if l.Engine == host.VLLM && slices.Contains(atHand, pyTorch) {
			l.spare = plans[pyTorch]
		}
		used, _, err := s.mostUsed(allowed, func(backend string) (backends.Identity, bool, error) {
			return s.recallPlan(plans[backend])
		})
		if err != nil {
			return nil, err
		}
		if used != "" {
			l = plans[used]
			l.reason, l.spare = "which gave this checkpoint's cached readouts", nil
		}
	}
	return l, checkRevision(spec, m.Revision)
}

// plan returns the way to serve a model on a backend, or why that would not read it rightly.
func (s *Source) plan(m *checkpoint.Model, backend string) (l *launchable, err error) {
	spec, args := s.spec, *s.args
	if err := cmp.Or(checkServable(spec, m, backend), checkText(spec, args, m.Settings)); err != nil {
		return nil, err
	}
	job := host.Job{
		Model: m, Command: spec.Command, Engine: engines[backend], Program: spec.ServerBin, Args: args, Slots: spec.Slots,
		Agent: spec.Agent, Conversions: checkpoint.ConversionsIn(s.store.Dir()),
	}
	if backend != pyTorch {
		err = m.CheckPlain()
	}
	if err == nil && m.Base.Folder && converts(spec, backend) {
		job.Converter, err = checkpoint.ChooseConverter(m, spec.programs())
		job.NoBOS = spec.Profile.ChatTemplate && !writesBOS(m.Text, args)
	}
	if err != nil {
		return nil, spec.orTransformers(backend, err)
	}
	return &launchable{Job: job, backend: backend, composed: job.Converter.Version != "" && m.Text.Composes()}, nil
}

func checkServable(spec Spec, m *checkpoint.Model, backend string) error {
	switch {
	case spec.Command != nil && len(m.Adapters) > 0:
		return usage.Errorf("a server command cannot be given an adapter; merge it into its base first")
	case spec.Readout != "" && backend != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop it for a GGUF")
	case spec.Command == nil && backend == openAI && (!m.Base.Folder || len(spec.LoRA) > 0):
		return usage.Errorf("--backend openai starts vLLM, which is for safetensors; drop it to run a GGUF on llama-server")
	case backend == pyTorch && !m.Base.Folder:
		return usage.Errorf("--backend transformers is for checkpoint folders; drop it to run a GGUF on llama-server")
	case spec.Head != "":
		return llamacpp.CheckPointerProfile(*spec.Profile)
	}
	return nil
}

func givesTemplate(args host.Args) bool { return args.Has("--chat-template", "--chat-template-file") }

// writesBOS is Text.WritesBOS for the template that the server will use.
func writesBOS(text checkpoint.Text, args host.Args) bool {
	if !givesTemplate(args) {
		return text.WritesBOS()
	}
	file, _ := os.ReadFile(args.Value("--chat-template-file")) // the server reports one that is missing
	text.Template = cmp.Or(string(file), args.Value("--chat-template"))
	// The templates that llama.cpp knows by name leave the BOS to the tokenizer.
	return !strings.Contains(text.Template, "{") || text.WritesBOS()
}

// checkText refuses a model with no tokenizer, or with no chat template, for
// which llama-server would silently make one up.
func checkText(spec Spec, args host.Args, s checkpoint.Settings) error {
	if spec.Command != nil {
		return nil
	}
	if s.Dir != "" && !args.Has("--tokenizer") {
		if err := s.CheckTokenizer(); err != nil {
			return err
		}
	}
	if s.Text.Template == "" && spec.Profile.ChatTemplate && spec.Head == "" && !givesTemplate(args) && !args.Has("--tokenizer") {
		return usage.Errorf("%s has no chat template; give the server one with --server-arg, "+
			"or use a --profile with chat_template: false", spec.Model)
	}
	return nil
}
