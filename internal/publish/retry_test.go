package publish

import (
	"errors"
	"io/fs"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetryOperationRetriesOnlyTransientErrors(t *testing.T) {
	isTransient := func(err error) bool { return isInUse(err, "windows") }
	for name, test := range map[string]struct {
		failure, expectedErr             error
		failureDuration, expectedElapsed time.Duration
	}{
		"success":            {sharingViolation, nil, 0, 0},
		"transient error":    {sharingViolation, nil, time.Second, time.Second},
		"error past timeout": {sharingViolation, sharingViolation, time.Hour, 2 * time.Second},
		"permanent error":    {fs.ErrInvalid, fs.ErrInvalid, time.Hour, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := retryOperation(isTransient, func() error {
				if time.Since(start) < test.failureDuration {
					return test.failure
				}
				return nil
			})
			if elapsed := time.Since(start); !errors.Is(err, test.expectedErr) || elapsed != test.expectedElapsed {
				t.Errorf("%s: got %v after %v, expected %v after %v", name, err, elapsed, test.expectedErr, test.expectedElapsed)
			}
		})
	}
}
