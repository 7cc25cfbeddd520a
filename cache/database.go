package cache

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/slate-infer/slate-infer/internal/filelock"
	"github.com/slate-infer/slate-infer/internal/record"
	"github.com/slate-infer/slate-infer/internal/usage"
)

const (
	databaseFile = "readouts.db"
	format       = 1
)

// Pages are large so that a record lies whole in one, where Repair can find it.
const schema = `
PRAGMA page_size = 16384;
BEGIN;
CREATE TABLE entries (
	scope   TEXT NOT NULL,
	key     TEXT NOT NULL,
	written INTEGER NOT NULL,
	record  BLOB NOT NULL,
	UNIQUE (scope, key)
);
PRAGMA user_version = 1;
COMMIT;`

func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func openDatabase(path string) (_ *sql.DB, err error) {
	// SQLite does not wait for its own lock while it changes journal mode.
	lock, err := filelock.Acquire(context.Background(), path+".lock")
	if err != nil {
		return nil, err
	}
	defer lock.Release()
	// secure_delete keeps Repair from reviving what was deleted.
	db, err := connect(path, "_pragma=busy_timeout(120000)&_pragma=synchronous(NORMAL)&_pragma=secure_delete(1)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = db.Close()
		}
	}()
	version, err := formatOf(db, path)
	if err == nil && version == 0 {
		_, err = db.Exec(schema)
	}
	if err == nil {
		_, err = db.Exec(`PRAGMA journal_mode = WAL`)
	}
	return db, err
}

func formatOf(db *sql.DB, path string) (version int, err error) {
	if err := db.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > format {
		return 0, usage.Errorf("%s has format %d, and this slate-infer reads format %d; upgrade slate-infer, "+
			"or pass another --cache", path, version, format)
	}
	return version, nil
}

// readSnapshot queries a database without taking any lock.
func readSnapshot(path string, query func(*sql.DB) error) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	db, err := connect(path, "mode=ro&immutable=1")
	if err != nil {
		return err
	}
	defer db.Close()
	if version, err := formatOf(db, path); err != nil || version == 0 {
		return err
	}
	return query(db)
}

type executor interface {
	Exec(query string, args ...any) (sql.Result, error)
}

func insert(db executor, e record.Record) error {
	_, err := insertNewer(db, e)
	return err
}

// upsert keeps the newer of two entries, so merging twice changes nothing.
const upsert = `INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT (scope, key)
	DO UPDATE SET written = excluded.written, record = excluded.record WHERE excluded.written > written`

func insertAll(tx *sql.Tx, entries []record.Record) error {
	statement, err := tx.Prepare(upsert)
	if err != nil {
		return err
	}
	defer statement.Close()
	for _, e := range entries {
		if _, err := statement.Exec(e.Scope, e.Key, e.Written, e.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

func insertNewer(db executor, e record.Record) (changed bool, err error) {
	result, err := db.Exec(upsert, e.Scope, e.Key, e.Written, e.Bytes())
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

// scanDatabase visits the sound entries that match, and counts the others.
func (c *Cache) scanDatabase(scope, key string, visit func(record.Record) error) (bad int, err error) {
	query, args := `SELECT record FROM entries`, []any{}
	if scope != "" {
		query, args = query+` WHERE scope = ?`, append(args, scope)
	}
	if key != "" {
		query, args = query+` AND key = ?`, append(args, key)
	}
	err = c.read(func(db *sql.DB) error {
		rows, err := db.Query(query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var stored []byte
			if err := rows.Scan(&stored); err != nil {
				return err
			}
			if e, size := record.Parse(stored); size == 0 {
				bad++
			} else if err := visit(e); err != nil {
				return err
			}
		}
		return rows.Err()
	})
	return bad, err
}

var errDamaged = errors.New("it fails its checks")

func checkStructure(db *sql.DB) error {
	var verdict string
	if err := db.QueryRow(`PRAGMA integrity_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: %s", errDamaged, verdict)
}

func damaged(err error) bool {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		primary := e.Code() & 0xff
		return primary == codes.SQLITE_CORRUPT || primary == codes.SQLITE_NOTADB
	}
	return errors.Is(err, errDamaged)
}
