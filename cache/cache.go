// Package cache stores readouts, and what is known about the models that gave
// them. It is a map from a scope and a key to a value: a model's scope holds
// its readouts by the digest of their Question. docs/formats.md has the layout.
package cache

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/record"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Cache is a cache folder. Goroutines and processes can use one at once.
type Cache struct {
	dir string
	// network is set on a shared file system, where SQLite's locks are not
	// safe. There the database is only ever read, or replaced whole.
	network bool

	mu     sync.Mutex
	db     *sql.DB      // nil when network is set
	shards *shardWriter // nil when writes go to the database
}

// DefaultDir is the cache folder of the current user.
func DefaultDir() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", usage.Errorf("no cache folder: %w; pass --cache DIR", err)
	}
	return filepath.Join(dir, "slate-infer"), nil
}

// Exists reports whether dir holds a cache.
func Exists(dir string) bool {
	return atomicfile.Exists(filepath.Join(dir, databaseFile)) || atomicfile.Exists(filepath.Join(dir, shardsDir))
}

// Open opens the cache in dir, making it if need be.
func Open(dir string) (*Cache, error) { return open(dir, false) }

// OpenShard is Open for one of many jobs that may be on other machines. It
// reads all of the cache, and writes only files of its own until Merge.
func OpenShard(dir string) (*Cache, error) { return open(dir, true) }

// onNetwork is a variable so that tests can stand in for a shared file system.
var onNetwork = isNetworkFS

func open(dir string, shard bool) (*Cache, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, usage.Errorf("cannot make the cache: %w; pass another --cache", err)
	}
	c := &Cache{dir: dir, network: onNetwork(dir)}
	if shard || c.network {
		c.shards = newShardWriter(dir)
	}
	if c.network {
		return c, nil
	}
	var err error
	if c.db, err = openDatabase(c.databasePath()); err != nil {
		return nil, c.explain(err)
	}
	return c, nil
}

// Dir is the cache's folder.
func (c *Cache) Dir() string { return c.dir }

func (c *Cache) databasePath() string { return filepath.Join(c.dir, databaseFile) }

// Close finishes the cache's files.
func (c *Cache) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var errs []error
	if c.shards != nil {
		errs = append(errs, c.shards.close())
	}
	if c.db != nil {
		errs = append(errs, c.db.Close())
	}
	return errors.Join(errs...)
}

var word = regexp.MustCompile(`^[a-z0-9]{1,64}$`)

// An Entry is a value and its place. Scopes and keys are lower-case letters and digits.
type Entry struct {
	Scope, Key string
	Value      []byte
}

// Put stores a value. Once it returns, killing the process does not lose it.
func (c *Cache) Put(scope, key string, value []byte) error {
	return c.PutAll([]Entry{{scope, key, value}})
}

// PutAll is Put for many entries, and much faster. None is stored without those before it.
func (c *Cache) PutAll(entries []Entry) error {
	records, now := make([]record.Record, len(entries)), time.Now().UnixNano()
	for i, e := range entries {
		if !word.MatchString(e.Scope) || !word.MatchString(e.Key) {
			return fmt.Errorf("cache: %q and %q are not a valid scope and key", e.Scope, e.Key)
		}
		records[i] = record.Record{Scope: e.Scope, Key: e.Key, Written: now, Value: e.Value}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.shards != nil:
		return c.explain(c.shards.put(records))
	case len(records) == 1:
		return c.explain(insert(c.db, records[0]))
	}
	return c.explain(transact(c.db, func(tx *sql.Tx) error { return insertAll(tx, records) }))
}

// Get returns the newest value under a key, or nil.
func (c *Cache) Get(scope, key string) ([]byte, error) {
	values, err := c.values(scope, key)
	return values[key], err
}

// All returns the newest value under each key of a scope. An entry that fails
// its checksum counts as absent.
func (c *Cache) All(scope string) (map[string][]byte, error) { return c.values(scope, "") }

func (c *Cache) values(scope, key string) (map[string][]byte, error) {
	values, written := map[string][]byte{}, map[string]int64{}
	_, err := c.scan(scope, key, func(e record.Record) error {
		if e.Scope == scope && (key == "" || e.Key == key) && e.Written >= written[e.Key] {
			values[e.Key], written[e.Key] = e.Value, e.Written
		}
		return nil
	})
	return values, err
}

// scan visits the sound entries that may match, and counts the others; "" matches all.
// Shards come first, since a merge moves entries from them to the database.
func (c *Cache) scan(scope, key string, visit func(record.Record) error) (bad int, err error) {
	shards, err := shardFiles(c.dir, scope)
	if err != nil {
		return 0, c.explain(err)
	}
	for _, path := range shards {
		n, err := scanShard(path, visit)
		if err != nil {
			return 0, c.explain(err)
		}
		bad += n
	}
	n, err := c.scanDatabase(scope, key, visit)
	return bad + n, err
}

func (c *Cache) read(query func(*sql.DB) error) error {
	if !c.network {
		return c.explain(query(c.db))
	}
	return c.explain(readSnapshot(c.databasePath(), query))
}

// Discard takes back values that this Cache put, which have proved false.
func (c *Cache) Discard(scope string, keys []string) (err error) {
	if c.shards != nil {
		if keys, err = c.discardFromShard(scope, keys); err != nil || len(keys) == 0 {
			return err
		}
	}
	return c.rewrite(func(tx *sql.Tx) error {
		for _, key := range keys {
			if _, err := tx.Exec(`DELETE FROM entries WHERE scope = ? AND key = ?`, scope, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// discardFromShard returns the keys whose values a merge has already copied to the database.
func (c *Cache) discardFromShard(scope string, keys []string) (merged []string, err error) {
	c.mu.Lock()
	written, err := c.shards.discard(scope, keys)
	c.mu.Unlock()
	if err != nil {
		return nil, c.explain(err)
	}
	_, err = c.scanDatabase(scope, "", func(e record.Record) error {
		if slices.Contains(written[e.Key], e.Written) {
			merged = append(merged, e.Key)
		}
		return nil
	})
	return merged, err
}

func (c *Cache) explain(err error) error {
	switch {
	case err == nil || usage.Is(err):
		return err
	case damaged(err):
		return fmt.Errorf("the cache in %s is damaged (%w); save what is readable with: "+
			"slate-infer cache verify --repair --cache %s", c.dir, err, c.dir)
	}
	return fmt.Errorf("the cache in %s: %w", c.dir, err)
}
