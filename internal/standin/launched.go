package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A SwapFault is a way in which a launched vLLM takes new weights wrongly.
type SwapFault string

// The faults. The first is that of vLLM's CPU build with tied embeddings.
const (
	KeepsOldHead  SwapFault = "keeps the old head"
	KeepsPrefixes SwapFault = "keeps its prefixes"
	SwapsOnce     SwapFault = "ignores all swaps but the first"
	HasNoSwap     SwapFault = "has no such route"
)

const faultVariable = "STANDIN_VLLM"

// VLLMProgram returns a program that imitates `vllm serve`. It adds a line to the
// file beside it, named log, for each start, swap and adapter. TestMain must call Main.
func VLLMProgram(tb testing.TB, fault SwapFault) string {
	tb.Helper()
	self, _ := os.Executable()
	script := fmt.Sprintf("#!/bin/sh\n%s='%s' exec '%s' \"$@\" 2>>\"${0%%/*}/log\"\n", faultVariable, fault, self)
	return install(tb, filepath.Join(tb.TempDir(), "vllm"), script)
}

// install writes a file that can be run, with its folders, and returns its path.
func install(tb testing.TB, path, text string) string {
	tb.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o777)); err != nil {
		tb.Fatal(err)
	}
	return path
}

// launched has a Server for each set of weights, which it takes from their files' bytes.
type launched struct {
	fault SwapFault
	name  string
	lora  bool

	mu         sync.Mutex
	body, head uint64
	swaps      int
	adapters   map[string]uint64
	prefixes   map[string]uint64 // the weights that each request was first computed with
}

func flag(name string) string { return os.Args[slices.Index(os.Args, name)+1] }

// Main never returns in a process that a VLLMProgram or a Python started.
func Main() {
	if os.Getenv(workerVariable) != "" {
		serve("unix", flag("--uds"), &worker{model: Server{Config: Config{Delay: 5 * time.Millisecond}}})
	}
	fault, isServer := os.LookupEnv(faultVariable)
	if !isServer {
		return
	}
	l := &launched{
		fault: SwapFault(fault), name: flag("--served-model-name"), lora: slices.Contains(os.Args, "--enable-lora"),
		body: weightsIn(os.Args[2]), head: weightsIn(os.Args[2]), adapters: map[string]uint64{}, prefixes: map[string]uint64{},
	}
	for _, arg := range os.Args {
		if name, path, ok := strings.Cut(arg, "="); ok && !strings.HasPrefix(arg, "-") {
			l.adapters[name] = weightsIn(path)
		}
	}
	network, address := "unix", flag("--uds")
	if !slices.Contains(os.Args, "--uds") {
		network, address = "tcp", net.JoinHostPort(flag("--host"), flag("--port"))
	}
	fmt.Fprintln(os.Stderr, "start", network, address)
	serve(network, address, l)
}

func serve(network, address string, handler http.Handler) {
	listener, err := net.Listen(network, address)
	if err == nil {
		err = http.Serve(listener, handler)
	}
	panic(err)
}

func weightsIn(dir string) uint64 {
	hash := fnv.New64a()
	files, _ := filepath.Glob(filepath.Join(dir, "*.safetensors"))
	for _, file := range files {
		data, _ := os.ReadFile(file)
		hash.Write(data)
	}
	return hash.Sum64()
}

type control struct {
	Model  string
	Name   string `json:"lora_name"`
	Path   string `json:"lora_path"`
	Kwargs struct {
		Path string `json:"weights_path"`
	}
}

func (l *launched) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	c := decode[control](body)
	l.mu.Lock()
	defer l.mu.Unlock()
	developing := os.Getenv("VLLM_SERVER_DEV_MODE") == "1" && l.fault != HasNoSwap
	switch path := r.URL.Path; {
	case path == "/version":
		fmt.Fprintf(w, `{"version": %q}`, l.fault)
	case path == "/v1/models":
		cards := []object{{"id": l.name, "owned_by": "vllm"}}
		for name := range l.adapters {
			cards = append(cards, object{"id": name, "owned_by": "vllm", "parent": l.name})
		}
		_ = json.NewEncoder(w).Encode(object{"data": cards})
	case path == "/collective_rpc" && developing:
		l.reload(c.Kwargs.Path)
	case path == "/reset_prefix_cache" && developing:
		if l.fault != KeepsPrefixes {
			clear(l.prefixes)
		}
		fmt.Fprint(w, `{"success": true}`)
	case path == "/v1/load_lora_adapter" && l.lora && os.Getenv("VLLM_ALLOW_RUNTIME_LORA_UPDATING") == "1":
		fmt.Fprintln(os.Stderr, "adapter")
		l.adapters[c.Name] = weightsIn(c.Path)
		fmt.Fprint(w, "Success: LoRA adapter added successfully.")
	default:
		if _, known := l.prefixes[string(body)]; !known {
			l.prefixes[string(body)] = l.body + 3*l.head + l.adapters[c.Model]
		}
		model := New(Config{Kind: VLLM})
		model.Weights.Store(l.prefixes[string(body)])
		model.ServeHTTP(w, httptest.NewRequest(r.Method, path, bytes.NewReader(body)))
	}
}

func (l *launched) reload(dir string) {
	fmt.Fprintln(os.Stderr, "swap")
	l.swaps++
	if l.swaps > 1 && l.fault == SwapsOnce {
		return
	}
	l.body = weightsIn(dir)
	if l.fault != KeepsOldHead {
		l.head = l.body
	}
}
