package engine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/internal/digest"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/progress"
	"github.com/slate-infer/slate-infer/internal/runfolder"
	"github.com/slate-infer/slate-infer/internal/usage"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

// unfinishedDir is the cache of an unpinned run, inside its run folder.
const unfinishedDir = "unfinished"

// An output is the run folder of one run, which no other may write meanwhile.
// With no dir it writes nothing.
type output struct {
	dir, root string
	tell      progress.Func
	lock      *filelock.Lock
	made      bool // the folder, by us
}

// claimOutput takes dir at once. Without one, place takes a folder in root.
// The caller releases it.
func claimOutput(dir, root string, tell progress.Func) (*output, error) {
	o := &output{root: root, tell: tell}
	if dir == "" {
		return o, nil
	}
	return o, o.claim(dir)
}

func (o *output) claim(dir string) error {
	if err := runfolder.Check(dir); err != nil {
		return err
	}
	_, absent := os.Stat(dir)
	lock, err := filelock.Try(filepath.Join(dir, ".lock"))
	if errors.Is(err, filelock.ErrHeld) {
		return usage.Errorf("another run is using %s; wait for it, or pass another --out", dir)
	}
	if err != nil {
		return usage.Errorf("cannot write the run folder: %w; pass another --out", err)
	}
	o.dir, o.lock, o.made = dir, lock, absent != nil
	return nil
}

// place names the folder after the run, so that the same command finds it again.
func (o *output) place(m results.Manifest, address string) error {
	if o.dir != "" || o.root == "" {
		return nil
	}
	mark := m.Fingerprint()
	if m.Model.Revision == "" && address != "" { // all that tells apart two unpinned models of one name
		mark = digest.Of(mark, address)
	}
	name := runfolder.Slug(filepath.Base(m.Model.Name)) + "-" + runfolder.Slug(m.Suite.Name)
	if m.Model.Selector != "" {
		name += "-" + runfolder.Slug(m.Model.Selector)
	}
	name = fmt.Sprintf("%s-%.8s", name, mark)
	return o.claim(filepath.Join(o.root, name))
}

// start writes what is needed to rescore the run even if it is killed.
func (o *output) start(m results.Manifest, s *suite.Suite, asking bool) error {
	if err := o.place(m, ""); err != nil || o.dir == "" {
		return err
	}
	aside, err := runfolder.Start(o.dir, m, s, asking)
	o.noteAside(aside)
	return err
}

func (o *output) noteAside(aside string) {
	if aside != "" {
		o.tell.Notef("%s held another run, which is now in %s", o.dir, aside)
	}
}

func (o *output) finish(result *results.Result) error {
	result.Summary.Folder = o.dir
	if o.dir == "" {
		return nil
	}
	return runfolder.Finish(o.dir, result.Run, result.Summary)
}

func (o *output) release() {
	if o.lock == nil {
		return
	}
	o.lock.Remove()
	if o.made {
		_ = os.Remove(o.dir) // only if nothing was written
	}
}
