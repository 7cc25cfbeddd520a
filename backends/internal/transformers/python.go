package transformers

import (
	"cmp"
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/fvbommel/sortorder"

	"github.com/slate-infer/slate-infer/backends/internal/launch"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/usage"
)

//go:embed worker/*.py
var worker embed.FS

// Unpack writes the worker into a folder, and returns its script.
func Unpack(dir string) (string, error) {
	return filepath.Join(dir, "worker", "serve.py"), os.CopyFS(dir, worker)
}

// oldest is the first transformers that has all that the worker uses.
const oldest = "4.56"

// A Python is an interpreter, and what is installed in it.
type Python struct {
	Path string
	// Works is false for a program that did not answer as Python does.
	Works, Torch, PEFT, VLLM bool
	// APIServer is set for a vLLM that has vllm.entrypoints.openai.api_server, which goes in 0.37.
	APIServer    bool
	Transformers string // its version
}

// survey imports none of the packages, which would take seconds. It first drops the working folder from the search path.
const survey = `import sys
sys.path[:] = filter(None, sys.path)
import os, importlib.metadata as m, importlib.util as u
found = {n: u.find_spec(n) for n in ("torch", "transformers", "peft", "vllm")}
print("\npython", *[n for n in found if found[n]])
if found["vllm"] and os.path.exists(os.path.dirname(found["vllm"].origin or "") + "/entrypoints/openai/api_server.py"):
    print("api_server")
if found["transformers"]:
    print("version=" + m.version("transformers"))`

var surveyed sync.Map // by path, since a sweep asks for each model

// Inspect says what a Python has. One that is not there has no Path.
func Inspect(ctx context.Context, tell progress.Func, program string) Python {
	path, err := exec.LookPath(program)
	if err != nil {
		return Python{}
	}
	if known, ok := surveyed.Load(path); ok {
		return known.(Python)
	}
	out, _ := launch.Output(ctx, tell, os.Environ(), path, "-c", survey) // what it printed before a failure still holds
	_, listed, works := strings.Cut(out, "\npython")
	has := func(word string) bool { return slices.Contains(strings.Fields(listed), word) }
	_, version, _ := strings.Cut(listed, "version=")
	version, _, _ = strings.Cut(version, "\n")
	p := Python{path, works, has("torch"), has("peft"), has("vllm"), has("api_server"), version}
	if works {
		surveyed.Store(path, p)
	}
	return p
}

// Find returns a Python that can run the worker: the one named, or else one on PATH or beside vllm.
func Find(ctx context.Context, tell progress.Func, named string, adapter bool) (Python, error) {
	programs := []string{"python3", "python"}
	if vllm, err := exec.LookPath("vllm"); err == nil {
		vllm, _ = filepath.EvalSymlinks(vllm)
		programs = append(programs, filepath.Join(filepath.Dir(vllm), "python"))
	}
	if named != "" {
		programs = []string{named}
	}
	var refusal error
	for _, program := range programs {
		p := Inspect(ctx, tell, program)
		err := p.check(adapter)
		if err == nil {
			return p, nil
		}
		if p.Works {
			refusal = cmp.Or(refusal, err)
		}
	}
	return Python{}, cmp.Or(refusal, usage.Errorf("--backend transformers needs a Python, and %s is none; "+
		"pass --server-bin with one that has torch and transformers", programs[0]))
}

func (p Python) check(adapter bool) error {
	var lacking []string
	if !p.Torch {
		lacking = append(lacking, "torch")
	}
	if sortorder.NaturalLess(p.Transformers, oldest) {
		lacking = append(lacking, "'transformers>="+oldest+"'")
	}
	if adapter && !p.PEFT {
		lacking = append(lacking, "peft")
	}
	if lacking == nil {
		return nil
	}
	return usage.Errorf("%[1]s lacks %[2]s; run `%[1]s -m pip install %[3]s`, or name another Python with --server-bin",
		p.Path, strings.Join(lacking, " and "), strings.Join(lacking, " "))
}
