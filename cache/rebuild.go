package cache

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/record"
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

const damagedPrefix = "damaged-"

// Repair builds a new database from every sound record in the cache's files,
// however broken their structure. It moves the old files to the folder that it
// returns. No other process may be using the cache.
func Repair(dir string) (saved int, oldFiles string, err error) {
	if err := removeAll(unfinishedCopies(dir)); err != nil {
		return 0, "", err
	}
	shards, err := shardFiles(dir, "")
	if err != nil {
		return 0, "", err
	}
	database := filepath.Join(dir, databaseFile)
	files := append([]string{database, database + "-wal"}, shards...)
	// Every record stays in place until the new database holds it, so a kill loses none.
	err = rebuild("", database, func(tx *sql.Tx) error {
		for _, path := range files {
			if _, err := scanShard(path, func(e record.Record) error { return insert(tx, e) }); err != nil {
				return err
			}
		}
		if err := tx.QueryRow(`SELECT count(*) FROM entries`).Scan(&saved); err != nil {
			return err
		}
		oldFiles, err = keepCopies(dir, files)
		return err
	})
	if err != nil {
		return 0, "", err
	}
	return saved, oldFiles, removeAll(shards)
}

// keepCopies puts the files in a new folder of dir too, and returns it.
func keepCopies(dir string, files []string) (string, error) {
	folder, err := os.MkdirTemp(dir, damagedPrefix)
	if err != nil {
		return "", err
	}
	for i, path := range files {
		kept := filepath.Join(folder, strconv.Itoa(i)+"-"+filepath.Base(path))
		if os.Link(path, kept) == nil {
			continue
		}
		if err := ignoreAbsent(copyFile(path, kept)); err != nil {
			return "", &fs.PathError{Op: "set aside", Path: path, Err: err}
		}
	}
	return folder, nil
}
