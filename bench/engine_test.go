package bench

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slate-infer/slate-infer/cache"
	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/standin"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/shop"
)

// instant is a server that answers full-size questions at once, with replies as
// long as a real one's. Only the short probes reach the stand-in behind it.
func instant(b *testing.B, kind standin.Kind) string {
	rng := rand.New(rand.NewPCG(1, 1))
	var ids, llama, vllm []string
	for range 2000 { // about the mean on shop
		ids = append(ids, fmt.Sprint(rng.IntN(30000)))
	}
	for i, label := range prompts.Default().Labels {
		id, p := standin.Token(label[0]), 0.2*math.Pow(0.8, float64(i))
		llama = append(llama, fmt.Sprintf(`{"id":%d,"token":%q,"bytes":[%d],"prob":%v}`, id, label, label[0], p))
		vllm = append(vllm, fmt.Sprintf(`"token_id:%d":%v`, id, math.Log(p)))
	}
	replies := map[string]string{
		"/tokenize": `{"tokens":[` + strings.Join(ids, ",") + `]}`,
		"/completion": fmt.Sprintf(`{"completion_probabilities":[{"id":%d,"logprob":-2,"top_probs":[%s]}]}`,
			standin.Token('A'), strings.Join(llama, ",")),
		"/v1/completions": `{"choices":[{"text":"A","logprobs":{"top_logprobs":[{` + strings.Join(vllm, ",") + `}]}}]}`,
	}
	return standin.Start(b, standin.Config{Kind: kind, Slots: 4, Context: 4096, Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.ContentLength < 4000 {
				next.ServeHTTP(w, r)
				return
			}
			_, _ = io.Copy(io.Discard, r.Body)
			fmt.Fprint(w, replies[r.URL.Path])
		})
	}}).URL
}

const shopDecisions = 3240

func coldRun(b *testing.B, url, dir string, flags ...string) cost {
	return slate(b, append([]string{"run", "--model", standin.Model, "--revision", "r", "--url", url, "--cache",
		dir + "/cache", "--out", dir + "/run"}, flags...)...)
}

func BenchmarkEngineAlone(b *testing.B) {
	for _, kind := range []standin.Kind{standin.LlamaCpp, standin.VLLM} {
		url := instant(b, kind)
		cpu := alternate(3, func() float64 { return coldRun(b, url, b.TempDir()).cpu })[0]
		row(fmt.Sprintf("ms of CPU per decision, whole process, %s protocol", kind), 1000*cpu/shopDecisions, "at most 1")
	}
}

func BenchmarkRescore(b *testing.B) {
	dir := b.TempDir()
	coldRun(b, instant(b, standin.LlamaCpp), dir)
	peak := 0.0
	times := alternate(7, func() float64 {
		c := slate(b, "rescore", dir+"/run")
		peak = max(peak, c.megabytes)
		return c.seconds
	}, func() float64 { return slate(b, "report", dir+"/run", "--out", dir+"/report.html").seconds })
	row("seconds to rescore shop", times[0], "at most 0.3")
	row("MB to rescore shop", peak, "at most 100")
	row("seconds to write its report", times[1], "at most 2")
	row("MB of report", float64(testkit.Must(os.Stat(dir+"/report.html"))(b).Size())/1e6, "under 5")
}

func BenchmarkReplicas(b *testing.B) {
	const slots, delay = 2, 200 * time.Millisecond
	args := []string{"run", "--model", standin.Model, "--revision", "r", "--candidates", "8", "--suite",
		testkit.SuiteFile(b, testkit.Suite(60, 100, 11))}
	capacity := 0.0
	for _, slowness := range []time.Duration{1, 1, 1, 4, 1, 1, 1, 1} {
		// Probes are answered at once, or they would be timed in place of the pool.
		server := standin.Start(b, standin.Config{Kind: standin.LlamaCpp, Slots: slots, Adjust: func(prompt string, _ []float64) {
			if strings.Contains(prompt, "Request: Case") {
				time.Sleep(slowness * delay)
			}
		}})
		args, capacity = append(args, "--url", server.URL), capacity+slots/(slowness*delay).Seconds()
	}
	took := slate(b, append(args, "--cache", b.TempDir(), "--out", b.TempDir())...).seconds
	row("share of the capacity of 8 replicas, one 4 times slower", 100*11*3/took/capacity, "at least 0.95")
}

// tenfold is ten renamed copies of shop's tools and tasks.
func tenfold(b *testing.B) *suite.Suite {
	large := &suite.Suite{Name: "tenfold"}
	for n := range 10 {
		s, suffix := testkit.Must(shop.Load())(b), fmt.Sprint("_", n)
		for _, tool := range s.Tools {
			tool.Name += suffix
			large.Tools = append(large.Tools, tool)
		}
		for _, task := range s.Tasks {
			task.ID += suffix
			for _, step := range task.Substeps() {
				if step.Tool != suite.NoTool {
					step.Tool += suffix
				}
				for _, names := range [][]string{step.Also, step.Candidates} {
					for i := range names {
						names[i] += suffix
					}
				}
			}
			large.Tasks = append(large.Tasks, task)
		}
	}
	return large
}

func BenchmarkTenTimesTheSuite(b *testing.B) {
	url, dirs := instant(b, standin.LlamaCpp), make([]string, 2)
	files := []string{testkit.SuiteFile(b, testkit.Must(shop.Load())(b)), testkit.SuiteFile(b, tenfold(b))}
	run := func(i int) func() float64 {
		return func() float64 { dirs[i] = b.TempDir(); return coldRun(b, url, dirs[i], "--suite", files[i]).seconds }
	}
	rescore := func(i int) func() float64 {
		return func() float64 { return slate(b, "rescore", dirs[i]+"/run").seconds }
	}
	times := alternate(3, run(0), run(1), rescore(0), rescore(1))
	row("time of a run with 10 times the tasks and tools", times[1]/times[0], "at most 12")
	row("time of rescoring it", times[3]/times[2], "at most 12")
}

func BenchmarkACacheOf300Revisions(b *testing.B) {
	dir := b.TempDir()
	coldRun(b, instant(b, standin.LlamaCpp), dir)
	testkit.Check(b, os.Remove(filepath.Join(dir, "run", "decisions.jsonl"))) // so that rescore needs the cache
	key := testkit.Must(runfolder.Open(dir + "/run"))(b).Manifest.CacheKey
	small, large := testkit.Must(cache.Open(dir+"/cache"))(b), testkit.Must(cache.Open(dir+"/large"))(b)
	readouts := testkit.Must(small.All(key))(b)
	for revision := range 299 {
		if revision == 150 {
			testkit.Must(large.Merge(dir + "/cache"))(b)
		}
		for question, value := range readouts {
			testkit.Check(b, large.Put(digest.Of(fmt.Sprint(revision)), question, value))
		}
	}
	testkit.Check(b, errors.Join(small.Close(), large.Close()))
	rescore := func(name string) func() float64 {
		return func() float64 { return slate(b, "rescore", dir+"/run", "--cache", dir+name).seconds }
	}
	times := alternate(9, rescore("/cache"), rescore("/large"))
	row("time of rescoring from a cache of 300 revisions", times[1]/times[0], "at most 1.2")
}
