// Package publish puts a build's files in their folder, all or nothing, and writes
// the manifest and the site.
package publish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// lockName is in the output folder itself, the only place that all who write there share.
const lockName = ".worksheets-lock"

const lockRetry = 20 * time.Millisecond

// folder is an output folder that no other build is writing.
type folder struct {
	path    string
	root    *os.Root // refuses any path that leaves the folder, through a link too
	lock    *flock.Flock
	created []string // folders that did not exist before, the deepest first
}

// openFolder waits for any other build into the same folder to end.
func openFolder(ctx context.Context, path string) (*folder, error) {
	f := &folder{path: path}
	for {
		err := f.tryLock()
		if err == nil && f.lock != nil {
			f.root, err = os.OpenRoot(path)
		}
		if err != nil {
			f.close()
			return nil, cannotWrite(path, err)
		}
		if f.root != nil {
			return f, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lockRetry):
		}
	}
}

// tryLock leaves f.lock nil while another build has the folder.
func (f *folder) tryLock() error {
	missing, _, err := missingFolders(f.path)
	if err != nil {
		return err
	}
	f.created = append(f.created, missing...)
	if err := os.MkdirAll(f.path, 0o777); err != nil {
		return err
	}
	path := filepath.Join(f.path, lockName)
	if info, err := os.Lstat(path); err == nil && !isOrdinaryFile(info.Mode()) {
		return errors.New(lockName + " is not an ordinary file")
	}
	lock := flock.New(path, flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	if locked && isStillThere(lock) {
		f.lock = lock
		_ = os.Chmod(path, 0o666) // for other accounts to wait on; only its owner can
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) || isInUse(err, runtime.GOOS) { // the other build is just clearing up
		err = nil
	}
	return errors.Join(err, lock.Close())
}

// isStillThere is false for a lock whose last holder removed its file, which then locks nothing.
func isStillThere(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// close clears up. Its failures are let pass: they lose nothing, and the next build tries again.
func (f *folder) close() {
	if f.root != nil {
		_ = f.root.Close()
	}
	if f.lock != nil {
		// Windows removes no file that anybody has open, so there it is safe after unlocking.
		err := os.Remove(f.lock.Path())
		_ = f.lock.Close()
		if isInUse(err, runtime.GOOS) {
			_ = os.Remove(f.lock.Path())
		}
	}
	for _, path := range f.created {
		_ = os.Remove(path) // only if it is still empty
	}
}

// missingFolders returns the folders down to out that do not exist, the deepest
// first, and the real path that out will have.
func missingFolders(out string) (missing []string, resolved string, err error) {
	full, err := filepath.Abs(out)
	if err != nil {
		return nil, "", err
	}
	for existing := full; ; existing = filepath.Dir(existing) {
		target, err := filepath.EvalSymlinks(existing)
		if !errors.Is(err, fs.ErrNotExist) || existing == filepath.Dir(existing) {
			return missing, filepath.Join(target, full[len(existing):]), err
		}
		missing = append(missing, existing)
	}
}

// What Windows says of a file that another program has open.
const (
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
	mappedFile       syscall.Errno = 1224
)

func isInUse(err error, system string) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	return system == "windows" && (code == sharingViolation || code == lockViolation || code == mappedFile)
}

func cannotWrite(name string, err error) error {
	return fmt.Errorf("cannot write %s: %w; nothing was changed", name, inPlainWords(err, runtime.GOOS))
}

func inPlainWords(err error, system string) error {
	if isInUse(err, system) {
		return errors.New("it is open in another program, such as a PDF viewer. Close that file, and try again")
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
