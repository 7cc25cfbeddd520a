package filelock_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slate-infer/slate-infer/internal/filelock"
)

func take(t *testing.T, path string) *filelock.Lock {
	t.Helper()
	lock, err := filelock.Try(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(lock.Release)
	return lock
}

func TestALockHasOneHolderAtATime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "lock")
	lock := take(t, path)
	if _, err := filelock.Try(path); !errors.Is(err, filelock.ErrHeld) || !filelock.Held(path) {
		t.Errorf("a second taker got %v", err)
	}
	lock.Release()
	if _, err := os.Stat(path); err != nil || filelock.Held(path) {
		t.Errorf("a released lock is held, or its file is gone: %v", err)
	}
	take(t, path).Remove()
	held := filelock.Held(path)
	if _, err := os.Stat(path); held || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a removed lock is held, or has a file: %v", err)
	}
}

func TestRemoveSparesASuccessorsFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	first := take(t, path)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	take(t, path)
	if first.Remove(); !filelock.Held(path) {
		t.Error("the second holder lost its lock")
	}
}

func TestAcquireWaitsForTheHolderOrItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "lock")
		time.AfterFunc(200*time.Millisecond, take(t, path).Remove)
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		if _, err := filelock.Acquire(ctx, path); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("an impatient taker got %v", err)
		}
		lock, err := filelock.Acquire(t.Context(), path)
		if err != nil || !filelock.Held(path) {
			t.Fatalf("a patient taker got %v", err)
		}
		lock.Release()
	})
}
