package atomicfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
)

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.20q, want %q: %v", filepath.Base(path), got, want, err)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path, broken := filepath.Join(t.TempDir(), "new", "a.json"), errors.New("broken")
	if err := atomicfile.Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Fill(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 2<<20)) // more than is buffered
		wantFile(t, path, "old")
		if left := atomicfile.Leftovers(path); len(left) != 1 {
			t.Errorf("in mid-write the unfinished files are %q", left)
		}
		return errors.Join(err, broken)
	})
	if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, broken) || len(entries) != 1 {
		t.Errorf("the folder holds %v after: %v", entries, err)
	}
	wantFile(t, path, "old")
}

func TestReplaceKeepsEachOtherContentOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range [][2]string{{"", ""}, {"one", ""}, {"one", ""}, {"two", "a.bak"}, {"three", "a.bak2"}} {
		if kept, err := atomicfile.Replace("a", []byte(c[0])); err != nil || kept != c[1] {
			t.Errorf("writing %q kept %q, want %q: %v", c[0], kept, c[1], err)
		}
	}
	wantFile(t, "a", "three")
	wantFile(t, "a.bak", "one")
	wantFile(t, "a.bak2", "two")
}

func TestOnlyAFilesOwnLeftoversAreRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	stays := map[string]bool{
		".a.json123": false, "a.json": true, ".a.json": true, "a.json123": true, ".a.jsonl123": true, ".b.json1": true,
	}
	for name := range stays {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	atomicfile.RemoveLeftovers("./a.json")
	for name, want := range stays {
		if _, err := os.Stat(name); (err == nil) != want {
			t.Errorf("%s should stay: %t, but: %v", name, want, err)
		}
	}
}
