package publish

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// checkTargets finds what would stop names from being written in out.
func checkTargets(out string, names, inputs []string) error {
	if err := checkFolder(out); err != nil {
		return cannotWrite(out, err)
	}
	root, err := os.OpenRoot(out)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return cannotWrite(out, err)
	}
	defer root.Close()
	inputInfos := statFiles(inputs)
	for _, name := range names {
		if err := checkTarget(root, name, inputInfos); err != nil {
			return cannotWrite(filepath.Join(out, name), err)
		}
	}
	return nil
}

// checkTarget returns the reason, if any, why name must not be overwritten, moved or removed.
func checkTarget(root *os.Root, name string, inputs []fs.FileInfo) error {
	info, err := root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("a folder has that name")
	case containsFile(inputs, info):
		return errors.New("it is one of the build's own inputs")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	return nil
}

// checkFolder looks at the folder or, if that is still to be made, at the nearest one above.
func checkFolder(folder string) error {
	if _, err := os.Lstat(folder); errors.Is(err, fs.ErrNotExist) && filepath.Dir(folder) != folder {
		return checkFolder(filepath.Dir(folder))
	}
	info, err := os.Stat(folder)
	// Windows marks many ordinary folders read-only, and lets them be written all the same.
	if err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o222 == 0 {
		return errors.New(folder + " is read-only")
	}
	return err
}
