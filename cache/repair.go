package cache

import (
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// Repair builds a new database from every sound record in the cache's files,
// however broken their structure. It moves the old files to the folder that it
// returns. No other process may be using the cache.
func Repair(dir string) (saved int, oldFiles string, err error) {
	oldFiles, err = os.MkdirTemp(dir, "damaged-")
	if err != nil {
		return 0, "", err
	}
	files, err := shardFiles(dir, "")
	if err != nil {
		return 0, "", err
	}
	database := filepath.Join(dir, databaseFile)
	files = append(files, database, database+"-wal")
	fresh := filepath.Join(oldFiles, "new.db")
	err = rebuild(fresh, fresh, func(tx *sql.Tx) error {
		for _, path := range files {
			if _, err := scanShard(path, func(e entry) error { return insert(tx, e) }); err != nil {
				return err
			}
		}
		return tx.QueryRow(`SELECT count(*) FROM entries`).Scan(&saved)
	})
	if err != nil {
		return 0, "", err
	}
	for i, path := range append(files, database+"-shm") {
		if err := ignoreAbsent(os.Rename(path, filepath.Join(oldFiles, strconv.Itoa(i)+"-"+filepath.Base(path)))); err != nil {
			return 0, "", &fs.PathError{Op: "set aside", Path: path, Err: err}
		}
	}
	return saved, oldFiles, os.Rename(fresh, database)
}
