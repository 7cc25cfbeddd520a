package sweep

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/internal/redact"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
)

type slurm struct {
	options, mergeOptions, setup []string
	tasks, maxParallel           int
	ownMerge                     bool // the user chose mergeOptions
}

var gpuOption = regexp.MustCompile(`^(-G|--gres|--gpu|--exclusive|--tres-|--[\w-]+-per-gpu)`)

func (r reader) slurm(n *doc.Node) (s slurm) {
	if n.Empty() || !r.Map(n, "slurm", "options", "merge_options", "setup", "tasks", "max_parallel") {
		return s
	}
	s = slurm{
		r.Texts(n, "options"), r.Texts(n, "merge_options"), r.Texts(n, "setup"),
		r.atLeast(n, "tasks", 1), r.atLeast(n, "max_parallel", 1), n.Get("merge_options") != nil,
	}
	for _, option := range slices.Concat(s.options, s.mergeOptions) {
		if !strings.HasPrefix(option, "-") || strings.Contains(option, "\n") {
			r.Problems.Add(r.At(n), "%q is not an sbatch option; write each as one item, such as \"--gres=gpu:1\"", option)
		} else if strings.HasPrefix(option, "--array") {
			r.Problems.Add(r.At(n), "slate-infer sets --array itself; use tasks and max_parallel")
		}
	}
	if !s.ownMerge {
		s.mergeOptions = slices.DeleteFunc(slices.Clone(s.options), gpuOption.MatchString)
	}
	return s
}

// A Job is a batch script, and its id once it is submitted.
type Job struct {
	Name   string `json:"name"`
	ID     string `json:"id,omitempty"`
	Path   string `json:"path"`
	Script string `json:"script"`
}

// A Submission says how Slurm's jobs are to run.
type Submission struct {
	Program string // slate-infer, by a path that the nodes can see
	GPUs    string // --gpus for each array task
	DryRun  bool
}

// Submit downloads the weights, then submits a job array for the models that
// have work left, and a job that merges and ranks however the array ends.
func (s *Sweep) Submit(ctx context.Context, o Options, how Submission) (*Report, error) {
	p, err := s.plan(o, len(s.file.slurm.setup) > 0)
	if err != nil {
		return nil, err
	}
	if _, env := p.freeze(); env != nil &&
		slices.ContainsFunc(slices.Concat(p.slurm.options, p.slurm.mergeOptions), limitsExport) {
		return nil, usage.Errorf("a url with a password or a query reaches the jobs only in their environment; " +
			"drop --export from the slurm options")
	}
	if err := p.checkMetric(); err != nil {
		return nil, err
	}
	depth := offline
	if !how.DryRun {
		if _, err := exec.LookPath("sbatch"); err != nil {
			return nil, usage.Errorf("sbatch is not on PATH; submit from a Slurm login node, " +
				"or use --shard under another scheduler")
		}
		depth = download
	}
	if err := p.survey(ctx, depth); err != nil {
		return nil, err
	}
	report := p.report()
	dir := filepath.Join(report.Folder, "slurm", time.Now().UTC().Format("20060102-150405.000"))
	if report.Jobs, err = p.jobs(dir, how); err != nil || how.DryRun {
		return report, err
	}
	// Jobs read this copy, so later edits, checkpoints and commits cannot move their shards.
	frozen, env := p.freeze()
	asJSON := func(w io.Writer) error { return runfolder.WriteJSON(w, frozen) }
	if err := atomicfile.Fill(filepath.Join(dir, "sweep.json"), asJSON); err != nil {
		return nil, err
	}
	var after []string
	if len(report.Jobs) > 1 {
		if err := report.Jobs[0].submit(ctx, nil, env); err != nil {
			return report, err
		}
		after = []string{"--dependency=afterany:" + report.Jobs[0].ID}
	}
	merge := &report.Jobs[len(report.Jobs)-1]
	err = merge.submit(ctx, after, env)
	// A partition of GPUs may refuse a job that asks for none.
	if err != nil && !p.slurm.ownMerge && !slices.Equal(p.slurm.options, p.slurm.mergeOptions) {
		o.Progress.Notef("the merge job was refused without GPUs, so it asks for them too; " +
			"merge_options can name another partition")
		p.slurm.mergeOptions = p.slurm.options
		jobs, _ := p.jobs(dir, how) // it has just worked
		*merge = jobs[len(jobs)-1]
		err = merge.submit(ctx, after, env)
	}
	if err != nil && after != nil {
		err = fmt.Errorf("%w. The array is queued as job %s; when it ends, run this sweep with --merge", err, report.Jobs[0].ID)
	}
	return report, err
}

// freeze returns the sweep as its jobs are to read it, and their environment. URLs
// that hold a password or a query go there, and so into no file.
func (p *plan) freeze() (f file, env []string) {
	f = p.file
	f.Models = slices.Clone(f.Models)
	for _, u := range p.units {
		f.Models[u.place] = u.model
	}
	for i := range f.Models {
		m := &f.Models[i]
		if slices.ContainsFunc(m.URLs, func(url string) bool { return redact.URL(url) != url }) {
			m.URLEnv = fmt.Sprint("SLATE_URLS_", i+1)
			env = append(env, m.URLEnv+"="+strings.Join(m.URLs, " "))
			m.URLs = nil
		}
	}
	return f, env
}

// limitsExport matches the options that keep sbatch from passing on its environment.
func limitsExport(option string) bool {
	value, given := strings.CutPrefix(option, "--export")
	return given && !strings.HasPrefix(strings.ToUpper(strings.TrimLeft(value, "= ")), "ALL")
}

func (p *plan) jobs(dir string, how Submission) ([]Job, error) {
	cacheDir, err := filepath.Abs(p.Cache.Dir())
	if err != nil {
		return nil, err
	}
	job := func(name, log string, options []string, flags string) Job {
		lines := []string{"#!/bin/bash", "#SBATCH --job-name=slate-" + runfolder.Slug(p.Name) + "-" + name,
			"#SBATCH --output=" + strconv.Quote(filepath.Join(strings.ReplaceAll(dir, "%", "%%"), log))}
		for _, option := range options {
			lines = append(lines, "#SBATCH "+option)
		}
		command := fmt.Sprintf("exec %s sweep %s --cache %s %s", quote(how.Program),
			quote(filepath.Join(dir, "sweep.json")), quote(cacheDir), flags)
		return Job{Name: name, Path: filepath.Join(dir, name+".sh"),
			Script: strings.Join(slices.Concat(lines, []string{"set -e"}, p.slurm.setup, []string{command, ""}), "\n")}
	}
	ranking := "--merge"
	if p.Metric != DefaultMetric {
		ranking += " --metric " + quote(string(p.Metric))
	}
	merge := job("merge", "merge.log", p.slurm.mergeOptions, ranking)
	shards := min(len(p.Models), cmp.Or(p.slurm.tasks, len(p.Models)))
	var busy []string
	for i := 1; i <= shards; i++ {
		if slices.ContainsFunc(p.units, func(u *unit) bool { return Shard{i, shards}.holds(u.place) && u.hasWork() }) {
			busy = append(busy, strconv.Itoa(i))
		}
	}
	if busy == nil {
		return []Job{merge}, nil
	}
	array, flags := "--array="+strings.Join(busy, ","), fmt.Sprintf(`--shard "$SLURM_ARRAY_TASK_ID/%d"`, shards)
	if p.slurm.maxParallel > 0 {
		array += "%" + strconv.Itoa(p.slurm.maxParallel)
	}
	if p.Restart {
		flags += " --restart"
	}
	if how.GPUs != "" {
		flags += " --gpus " + quote(how.GPUs)
	}
	return []Job{job("array", "shard-%a.log", append([]string{array}, p.slurm.options...), flags), merge}, nil
}

func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

var jobID = regexp.MustCompile(`(?m)^\d+`)

func (j *Job) submit(ctx context.Context, options, env []string) error {
	if err := atomicfile.Write(j.Path, []byte(j.Script)); err != nil {
		return err
	}
	var complaint bytes.Buffer
	sbatch := exec.CommandContext(ctx, "sbatch", slices.Concat([]string{"--parsable"}, options, []string{j.Path})...)
	sbatch.Stderr, sbatch.Env = &complaint, append(os.Environ(), env...)
	out, err := sbatch.Output()
	j.ID = jobID.FindString(string(out))
	if err != nil || j.ID == "" {
		return fmt.Errorf("sbatch refused %s (%w): %s", j.Path, cmp.Or(err, errors.New("no job id")),
			bytes.TrimSpace(complaint.Bytes()))
	}
	return nil
}
