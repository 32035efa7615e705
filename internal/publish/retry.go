package publish

import (
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// On Windows, antivirus and synchronization programs hold a new file open for a short time, during which it cannot be
// renamed or removed. The timeout is that of the go command.
const (
	retryTimeout  = 2 * time.Second
	retryInterval = 20 * time.Millisecond
)

// retryOperation calls operation until it returns an error that isTransient rejects, or nil, or retryTimeout elapses.
func retryOperation(isTransient func(error) bool, operation func() error) error {
	deadline := time.Now().Add(retryTimeout)
	for {
		err := operation()
		if err == nil || !isTransient(err) || !time.Now().Before(deadline) {
			return err
		}
		time.Sleep(retryInterval)
	}
}

// renameFile retries transient errors. robustio.Rename does too, but is not confined to f.root.
func (f *folder) renameFile(oldName, newName string) error {
	return retryOperation(robustio.IsEphemeralError, func() error { return f.root.Rename(oldName, newName) })
}

// removeFile retries transient errors.
func (f *folder) removeFile(name string) error {
	return retryOperation(robustio.IsEphemeralError, func() error { return f.root.Remove(name) })
}
