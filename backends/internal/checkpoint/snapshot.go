package checkpoint

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slate-infer/slate-infer/internal/proof"
)

// A Snapshot is some files as they were at one moment. Each of its checks
// returns the path of one that has changed since, or "".
type Snapshot []func() (changed string)

// Unchanged fails if any file was written, replaced, added or deleted since the
// Snapshot was taken, even if it has been put back.
func (s Snapshot) Unchanged() error {
	for _, check := range s {
		if path := check(); path != "" {
			return fmt.Errorf("%w: %s changed while it was in use; run again when it is fully written, or score a copy",
				proof.ErrChanged, path)
		}
	}
	return nil
}

// A stamp changes with every write. It takes in the inode's change time, which
// unlike the modification time cannot be set back.
type stamp struct {
	inode             uint64
	size              int64
	modified, changed unix.Timespec
}

// stampOf opens the file, since only that makes a network file system ask its server.
func stampOf(path string) (stamp, error) {
	var s unix.Stat_t
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
	for errors.Is(err, unix.EINTR) {
		fd, err = unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC|unix.O_NONBLOCK, 0)
	}
	if err == nil {
		err = errors.Join(unix.Fstat(fd, &s), unix.Close(fd))
	}
	if err != nil {
		return stamp{}, &os.PathError{Op: "read", Path: path, Err: err}
	}
	return stamp{s.Ino, s.Size, s.Mtim, s.Ctim}, nil
}

// A File is one version of a file.
type File struct {
	Path  string
	stamp stamp
}

// Stat returns a file's present version. It waits out the clock tick of the last
// change, since a second write within it would leave the stamp as it is.
func Stat(path string) (File, error) {
	s, err := stampOf(path)
	if err != nil {
		return File{}, err
	}
	tick, changed := 20*time.Millisecond, time.Unix(s.changed.Unix())
	if changed.Nanosecond() == 0 {
		tick = 2 * time.Second
	}
	time.Sleep(min(tick, tick-time.Since(changed)))
	return File{path, s}, nil
}

func (f File) check() string {
	if now, err := stampOf(f.Path); err != nil || now != f.stamp {
		return f.Path
	}
	return ""
}

// checkInPlace is for a converted file. Deleting it, or converting it again,
// leaves the one that a server has open as it was.
func (f File) checkInPlace() string {
	now, err := stampOf(f.Path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && (now.inode != f.stamp.inode || now == f.stamp) {
		return ""
	}
	return f.Path
}

// StatAll returns the versions of the files that list finds, and a Snapshot of
// both them and the list. name stands for the list in errors.
func StatAll(name string, list func() ([]string, error)) ([]File, Snapshot, error) {
	paths, err := list()
	if err != nil {
		return nil, nil, err
	}
	var files []File
	var snapshot Snapshot
	for _, path := range paths {
		f, err := Stat(path)
		if err != nil {
			return nil, nil, err
		}
		files, snapshot = append(files, f), append(snapshot, f.check)
	}
	return files, append(snapshot, func() string {
		if now, err := list(); err != nil || !slices.Equal(now, paths) {
			return name
		}
		return ""
	}), nil
}
