package cache

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/slate-infer/slate-infer/internal/record"
	"github.com/slate-infer/slate-infer/internal/usage"
)

// A Scope sums up the entries of one scope.
type Scope struct {
	Entries int
	Bytes   int64
	Written time.Time // of the newest
}

// Scopes sums up every scope, by name.
func (c *Cache) Scopes() (map[string]Scope, error) {
	scopes, seen := map[string]Scope{}, map[[2]string]bool{}
	_, err := c.scan("", "", func(e record.Record) error {
		scope := scopes[e.Scope]
		if id := [2]string{e.Scope, e.Key}; !seen[id] {
			seen[id] = true
			scope.Entries++
			scope.Bytes += int64(len(e.Value))
		}
		if at := time.Unix(0, e.Written); at.After(scope.Written) {
			scope.Written = at
		}
		scopes[e.Scope] = scope
		return nil
	})
	return scopes, err
}

// Verify checks the database's structure and every entry's checksum, and
// returns the number of sound records.
func (c *Cache) Verify() (sound int, err error) {
	return c.verify(func(record.Record) error { return nil })
}

func (c *Cache) verify(visit func(record.Record) error) (sound int, err error) {
	bad, err := c.scan("", "", func(e record.Record) error { sound++; return visit(e) })
	if err == nil {
		err = c.read(checkStructure)
	}
	if err == nil && bad > 0 {
		err = c.explain(fmt.Errorf("%w: %d of %d records", errDamaged, bad, bad+sound))
	}
	return sound, err
}

// Merge moves the cache's own shards into its database, and copies in the
// caches in other folders, which it leaves as they are. It returns the number
// of entries that were new to the database. Where there is damage, it adds what
// is sound, keeps the damaged files, and then fails.
func (c *Cache) Merge(others ...string) (added int, err error) {
	shards, err := shardFiles(c.dir, "")
	if err != nil {
		return 0, err
	}
	for _, dir := range others {
		if !Exists(dir) {
			return 0, usage.Errorf("%s is not a cache; name a folder that holds %s or %s", dir, databaseFile, shardsDir)
		}
	}
	// Decided before reading, so that nothing is written to them afterwards. A
	// shard that is still open goes only when its writer is long dead.
	spent := slices.DeleteFunc(slices.Clone(shards), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || filepath.Ext(path) == writing && time.Since(info.ModTime()) < 30*24*time.Hour
	})
	var damage []error
	err = c.rewrite(func(tx *sql.Tx) error {
		add := func(e record.Record) error {
			changed, err := insertNewer(tx, e)
			if changed {
				added++
			}
			return err
		}
		for _, path := range shards {
			if bad, err := scanShard(path, add); err != nil {
				return err
			} else if bad > 0 {
				spent = slices.DeleteFunc(spent, func(other string) bool { return other == path })
				damage = append(damage, c.explain(fmt.Errorf("%w: %d records of %s", errDamaged, bad, path)))
			}
		}
		for _, dir := range others {
			if err := copyFrom(dir, add); errors.Is(err, errDamaged) {
				damage = append(damage, err)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		err = removeAll(spent)
	}
	return added, errors.Join(append(damage, err)...)
}

func copyFrom(dir string, add func(record.Record) error) error {
	other := &Cache{dir: dir, network: true} // reads without writing there
	// Only a connection with locks sees what is still in the write-ahead log.
	if _, err := os.Stat(other.databasePath() + "-wal"); err == nil && !onNetwork(dir) {
		db, err := connect(other.databasePath(), "mode=ro&_pragma=busy_timeout(120000)")
		if err != nil {
			return other.explain(err)
		}
		defer db.Close()
		if _, err := formatOf(db, other.databasePath()); err != nil {
			return other.explain(err)
		}
		other.network, other.db = false, db
	}
	_, err := other.verify(add)
	return err
}

// Remove deletes the scopes, and every entry whose key is one of their names.
func (c *Cache) Remove(scopes ...string) error {
	if _, err := c.Merge(); err != nil {
		return err
	}
	err := c.rewrite(func(tx *sql.Tx) error {
		for _, scope := range scopes {
			if !word.MatchString(scope) {
				return fmt.Errorf("%q is not a scope", scope)
			}
			if _, err := tx.Exec(`DELETE FROM entries WHERE scope = ?1 OR key = ?1`, scope); err != nil {
				return err
			}
			if err := os.RemoveAll(filepath.Join(c.dir, shardsDir, scope)); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && !c.network {
		_, err = c.db.Exec(`VACUUM`)
	}
	return err
}
