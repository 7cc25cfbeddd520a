package cache

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
)

// mergingDir exists while a process replaces the database on a shared file
// system. Making a folder is atomic on all of those.
const mergingDir = "merging"

// rewrite changes the database in one transaction. On a shared file system it
// changes a local copy and renames that into place.
func (c *Cache) rewrite(change func(*sql.Tx) error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.network {
		return c.explain(transact(c.db, change))
	}
	lock := filepath.Join(c.dir, mergingDir)
	err := os.Mkdir(lock, 0o777)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("another process is changing the cache; if none is, remove the folder %s", lock)
	}
	if err != nil {
		return err
	}
	defer os.Remove(lock)
	return c.explain(rebuild(c.databasePath(), c.databasePath(), change))
}

// rebuild changes a private copy of the database at from, or an empty one if
// there is none, and then puts it at to.
func rebuild(from, to string, change func(*sql.Tx) error) error {
	_ = removeAll(deadWorkshops()) // they only take up room
	dir, err := os.MkdirTemp("", workshopPrefix)
	if err != nil {
		return err
	}
	lock, err := filelock.Try(filepath.Join(dir, workshopLock))
	if err != nil {
		return err
	}
	defer lock.Release()
	defer os.RemoveAll(dir)
	local := filepath.Join(dir, databaseFile)
	if from != "" {
		err := errors.Join(ignoreAbsent(copyFile(from, local)), ignoreAbsent(copyFile(from+"-wal", local+"-wal")))
		if err != nil {
			return err
		}
	}
	db, err := openDatabase(local)
	if err != nil {
		return err
	}
	if err := errors.Join(transact(db, change), db.Close()); err != nil {
		return err
	}
	if err := copyFile(local, to); err != nil {
		return err
	}
	return removeAll([]string{to + "-wal", to + "-shm"})
}

func copyFile(from, to string) error {
	f, err := os.Open(from)
	if err != nil {
		return err
	}
	defer f.Close()
	return atomicfile.Fill(to, func(w io.Writer) error {
		_, err := io.Copy(w, f)
		return err
	})
}
