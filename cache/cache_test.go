package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sourcegraph/conc"

	"github.com/slate-infer/slate-infer/internal/usage"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, open func(string) (*Cache, error), dir string) *Cache {
	t.Helper()
	c, err := open(dir)
	check(t, err)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func value(i int) []byte { return fmt.Appendf(nil, "value %d\n%s", i, strings.Repeat("x", 900)) }

func fill(c *Cache, from, to int) error {
	for i := from; i < to; i++ {
		if err := c.Put("model", fmt.Sprint(i), value(i)); err != nil {
			return err
		}
	}
	return nil
}

// held counts the entries, which must all be sound.
func held(t *testing.T, c *Cache) int {
	t.Helper()
	all, err := c.All("model")
	check(t, err)
	for key, got := range all {
		if !bytes.HasPrefix(got, []byte("value "+key+"\n")) || bytes.Count(got, []byte("x")) != 900 {
			t.Fatalf("%s holds %q", key, got)
		}
	}
	return len(all)
}

// eachFileSystem runs a test on a local disk and on a stand-in for a shared one.
func eachFileSystem(t *testing.T, test func(t *testing.T, dir string)) {
	for _, network := range []bool{false, true} {
		t.Run(fmt.Sprint("network=", network), func(t *testing.T) {
			onNetwork = func(string) bool { return network }
			t.Cleanup(func() { onNetwork = isNetworkFS })
			test(t, filepath.Join(t.TempDir(), "odd ?#% name"))
		})
	}
}

func TestManyWritersShareACache(t *testing.T) {
	eachFileSystem(t, func(t *testing.T, dir string) {
		var writers conc.WaitGroup
		for i := range 4 {
			writers.Go(func() {
				c, err := Open(dir)
				if err == nil {
					defer c.Close()
					err = fill(c, 20*i, 20*i+30)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		c := opened(t, Open, dir)
		if _, err := os.Stat(c.databasePath()); held(t, c) != 90 || c.network == (err == nil) {
			t.Errorf("it holds %d entries, and the database's state is %v", held(t, c), err)
		}
	})
}

func TestMergeIsIdempotentAndLosesNothing(t *testing.T) {
	eachFileSystem(t, func(t *testing.T, dir string) {
		done, live, other := opened(t, OpenShard, dir), opened(t, OpenShard, dir), opened(t, Open, t.TempDir())
		check(t, fill(done, 0, 10))
		check(t, done.Close())
		check(t, fill(live, 10, 20))
		check(t, fill(other, 20, 30))
		c := opened(t, Open, dir)
		for _, want := range []int{30, 0} {
			if added, err := c.Merge(other.Dir()); err != nil || added != want {
				t.Errorf("a merge added %d, want %d: %v", added, want, err)
			}
		}
		check(t, fill(live, 30, 35))
		if shards, _ := shardFiles(dir, ""); held(t, c) != 35 || held(t, other) != 10 || len(shards) != 1 {
			t.Errorf("it holds %d entries and the shards %v", held(t, c), shards)
		}
		check(t, c.Remove("model"))
		if n := held(t, c); n != 0 {
			t.Errorf("%d entries outlived their scope", n)
		}
	})
}

func TestATornShardLosesOnlyItsLastRecord(t *testing.T) {
	c := opened(t, OpenShard, t.TempDir())
	check(t, fill(c, 0, 3))
	shards, _ := shardFiles(c.dir, "")
	check(t, os.Truncate(shards[0], 2500))
	if sound, err := c.Verify(); held(t, c) != 2 || sound != 2 || err != nil {
		t.Errorf("%d are sound: %v", sound, err)
	}
}

func TestDamageIsNamedAndRepaired(t *testing.T) {
	for name, damage := range map[string]struct {
		do    func([]byte) []byte
		saved int
	}{
		"header":    {func(b []byte) []byte { copy(b, bytes.Repeat([]byte("?"), 4096)); return b }, 200},
		"cut short": {func(b []byte) []byte { return b[:len(b)/2] }, 60},
		"one byte":  {func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("value 77\nx"), []byte("value 77\ny")) }, 199},
	} {
		t.Run(name, func(t *testing.T) {
			c := opened(t, Open, t.TempDir())
			check(t, fill(c, 0, 200))
			check(t, c.Close())
			data, err := os.ReadFile(c.databasePath())
			check(t, err)
			check(t, os.WriteFile(c.databasePath(), damage.do(data), 0o666))
			broken, err := Open(c.dir)
			if err == nil {
				_, err = broken.Verify()
				check(t, broken.Close())
			}
			if !strings.Contains(fmt.Sprint(err), "cache verify --repair") {
				t.Errorf("got %v", err)
			}
			saved, _, err := Repair(c.dir)
			check(t, err)
			c = opened(t, Open, c.dir)
			if _, err := c.Verify(); err != nil || saved < damage.saved || held(t, c) != saved {
				t.Errorf("saved %d, want %d: %v", saved, damage.saved, err)
			}
		})
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	c := opened(t, Open, t.TempDir())
	_, err := c.db.Exec(`PRAGMA user_version = 2`)
	check(t, err)
	if _, err := Open(c.dir); !usage.Is(err) || !strings.Contains(err.Error(), "upgrade slate-infer") {
		t.Errorf("got %v", err)
	}
}

func TestDiscardTakesBackOnlyItsKeys(t *testing.T) {
	eachFileSystem(t, func(t *testing.T, dir string) {
		for _, open := range []func(string) (*Cache, error){OpenShard, Open} {
			c := opened(t, open, dir)
			check(t, fill(c, 0, 10))
			_, err := opened(t, Open, dir).Merge()
			check(t, err)
			check(t, fill(c, 10, 20))
			check(t, c.Discard("model", []string{"3", "15"}))
			check(t, fill(c, 20, 21))
			gone, err := c.Get("model", "3")
			if n := held(t, c); n != 19 || gone != nil || err != nil {
				t.Errorf("it holds %d entries, and %.10q under a discarded key: %v", n, gone, err)
			}
			check(t, c.Remove("model"))
		}
	})
}

func TestAShardOutlivesAPrune(t *testing.T) {
	c := opened(t, OpenShard, t.TempDir())
	check(t, fill(c, 0, 5))
	check(t, opened(t, Open, c.dir).Remove("model"))
	check(t, fill(c, 5, 8))
	check(t, c.Close())
	if n := held(t, opened(t, Open, c.dir)); n != 3 {
		t.Errorf("it holds %d of the 3 entries that came after", n)
	}
}
