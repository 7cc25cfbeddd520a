package cache

import (
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/slate-infer/slate-infer/internal/record"
)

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
