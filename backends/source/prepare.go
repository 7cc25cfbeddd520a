package source

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/slate-infer/slate-infer/backends/internal/checkpoint"
	"github.com/slate-infer/slate-infer/backends/internal/host"
	"github.com/slate-infer/slate-infer/backends/llamacpp"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A launchable is a Spec resolved to hashed files and a kind of server.
type launchable struct {
	host.Job
	backend  string
	composed bool // its tokenizer composes text, and llama-server does not
}

func (spec Spec) names() checkpoint.Names {
	return checkpoint.Names{Model: spec.Model, Base: spec.Base, LoRA: spec.LoRA, Head: spec.Head}
}

func (spec Spec) programs() checkpoint.Programs {
	return checkpoint.Programs{Converter: spec.Converter, Server: spec.ServerBin}
}

// converts reports whether a checkpoint folder must become a GGUF on this machine.
func converts(spec Spec) bool {
	return spec.Command == nil && checkpointBackend(spec) != openAI && !spec.Elsewhere
}

// preview refuses a checkpoint by its small files, before its weights are
// downloaded or hashed. Without withText it gets only the configs.
func preview(ctx context.Context, spec Spec, args host.Args, withText bool) error {
	settings, err := checkpoint.Preview(ctx, spec.names(), withText)
	if err != nil || settings == nil {
		return err
	}
	if withText {
		if err := checkText(spec, args, *settings); err != nil {
			return err
		}
		if spec.Agent && spec.Command == nil && checkpointBackend(spec) == openAI {
			if _, err := host.ToolParser(settings.Text.Template, args); err != nil {
				return err
			}
		}
	}
	if !converts(spec) {
		return nil
	}
	return checkpoint.CheckConvertible(*settings, spec.programs())
}

func prepare(ctx context.Context, spec Spec, args host.Args, store Store) (*launchable, error) {
	// The base of a local adapter may be on the hub too.
	if err := preview(ctx, spec, args, true); err != nil {
		return nil, err
	}
	hasher := checkpoint.Hasher{Memory: store}
	m, err := hasher.Find(ctx, spec.names())
	if err != nil {
		return nil, err
	}
	backend := cmp.Or(spec.Backend, llamaCpp)
	if m.Base.Folder {
		backend = checkpointBackend(spec)
	}
	if err := cmp.Or(checkServable(spec, m, backend), checkText(spec, args, m.Settings)); err != nil {
		return nil, err
	}
	job := host.Job{
		Model: m, Command: spec.Command, VLLM: backend == openAI, Program: spec.ServerBin, Args: args, Slots: spec.Slots,
		Agent: spec.Agent, Conversions: checkpoint.ConversionsIn(store.Dir()),
	}
	if m.Base.Folder && converts(spec) {
		if job.Converter, err = checkpoint.ChooseConverter(m, spec.programs()); err != nil {
			return nil, err
		}
		job.NoBOS = spec.Profile.ChatTemplate && !writesBOS(m.Text, args)
	}
	l := &launchable{job, backend, job.Converter.Version != "" && m.Text.Composes()}
	if err := hasher.Hash(ctx, m); err != nil {
		return nil, err
	}
	return l, checkRevision(spec, m.Revision)
}

// checkpointBackend is the backend for a folder of safetensors.
func checkpointBackend(spec Spec) string {
	name := filepath.Base(spec.ServerBin)
	if spec.Backend != "" || spec.Head != "" || len(spec.LoRA) > 0 || strings.Contains(name, "llama") {
		return cmp.Or(spec.Backend, llamaCpp)
	}
	_, absent := exec.LookPath("vllm")
	if absent == nil || spec.Readout != "" || strings.Contains(name, "vllm") || strings.HasPrefix(name, "python") {
		return openAI
	}
	return llamaCpp
}

func checkServable(spec Spec, m *checkpoint.Model, backend string) error {
	switch {
	case spec.Command != nil && len(m.Adapters) > 0:
		return usage.Errorf("a server command cannot be given an adapter; merge it into its base first")
	case spec.Readout != "" && backend != openAI:
		return usage.Errorf("--readout chooses among the readouts of --backend openai; drop it for a GGUF")
	case spec.Command == nil && backend == openAI && (!m.Base.Folder || len(spec.LoRA) > 0):
		return usage.Errorf("--backend openai starts vLLM, which is for safetensors; drop it to run a GGUF on llama-server")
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
