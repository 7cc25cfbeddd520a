package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const workerVariable = "STANDIN_WORKER"

// Python returns a python3 in which only these packages are installed. A real Python answers `-c`, and any script is taken
// for the worker in backends/internal/transformers, whose routes this follows. The file beside it, named log, gets a
// line for each start, with the pid, and for each load and read. TestMain must call Main.
func Python(tb testing.TB, packages ...string) string {
	tb.Helper()
	located, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		tb.Skip("python3 is not on PATH")
	}
	self, _ := os.Executable()
	dir := tb.TempDir()
	install(tb, dir+"/log", "")
	install(tb, dir+"/site/transformers-5.0.dist-info/METADATA", "Name: transformers\nVersion: 5.0\n")
	for _, name := range packages {
		install(tb, dir+"/site/"+name+"/__init__.py", "")
	}
	script := fmt.Sprintf("#!/bin/sh\n[ \"$1\" = -c ] && PYTHONPATH='%[1]s/site' exec '%[2]s' -S \"$@\"\n"+
		"echo start $$ \"$@\" >>'%[1]s/log'\n%[3]s=1 exec '%[4]s' \"$@\" 2>>'%[1]s/log'\n", dir, located, workerVariable, self)
	return install(tb, dir+"/python3", script)
}

// A worker holds one model, which it takes from its files' bytes. It refuses one whose folder has a file named refusal.
type worker struct {
	mu    sync.Mutex
	name  string
	model Server
}

type workerRequest struct {
	Model, Base, Adapter, Text string
	Messages                   []message
	Plain                      bool
	Tokens, Labels             []int
}

func (k *worker) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var req workerRequest
	_ = json.NewDecoder(r.Body).Decode(&req)
	k.mu.Lock()
	defer k.mu.Unlock()
	reply := k.answer(r.URL.Path, req)
	if no, refused := reply.(refusal); refused {
		w.WriteHeader(no.code)
		reply = object{"error": no.message}
	}
	_ = json.NewEncoder(w).Encode(reply)
}

func (k *worker) answer(route string, r workerRequest) any {
	if route == "/load" {
		fmt.Fprintln(os.Stderr, "load")
		k.name = ""
		if cause, err := os.ReadFile(filepath.Join(r.Base, "refusal")); err == nil {
			return refusal{http.StatusBadRequest, string(cause)}
		}
		k.name = r.Model
		k.model.Weights.Store(weightsIn(r.Base) + weightsIn(r.Adapter))
	}
	switch {
	case route == "/health":
		return object{}
	case r.Model != k.name:
		return refusal{http.StatusBadRequest, "the worker holds another model"}
	case route == "/render":
		return render(r.Messages)
	case route == "/tokenize":
		return tokenize(r.Text, !r.Plain)
	case route == "/read":
		fmt.Fprintln(os.Stderr, "read")
		all, logprobs := k.model.infer(detokenize(r.Tokens...)), []float64{}
		for _, label := range r.Labels {
			logprobs = append(logprobs, all[label])
		}
		return object{"logprobs": logprobs, "likeliest": detokenize(likeliest(all, 1)...), "computed": len(r.Tokens)}
	}
	card := object{"version": "stand-in", "device": "cpu", "device_name": "CPU", "dtype": "float32", "lanes": 1, "context": 1 << 16}
	if i := slices.IndexFunc(os.Args, func(arg string) bool { return strings.HasPrefix(arg, "--dtype=") }); i >= 0 {
		card["dtype"] = strings.TrimPrefix(os.Args[i], "--dtype=")
	}
	return card
}
