package publish

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
)

// stagingPrefix starts the name of a folder inside the output folder, so that moving
// from it never crosses file systems.
const stagingPrefix = ".worksheets-staging"

// stage collects files out of sight until commit moves them all into place.
type stage struct {
	*folder
	name      string
	names     []string // of the files to write
	checksums []string // of the files that are staged, by index in names
}

// move is one step of a commit. All are listed in a journal before the first is
// made, so that the next build can undo those of one that was killed.
type move struct {
	From, To string
	Checksum string `json:",omitempty"` // of a new file
}

// openStage checks that names can be written, locks the folder, and gives the build a staging folder of its own.
func openStage(ctx context.Context, out string, names, inputs []string) (*stage, error) {
	if err := checkTargets(out, names, inputs); err != nil {
		return nil, err
	}
	f, err := openFolder(ctx, out)
	if err != nil {
		return nil, err
	}
	s := &stage{f, stagingPrefix + "-" + rand.Text(), names, make([]string, len(names))}
	if _, err := f.restore(); err != nil {
		f.close()
		return nil, err
	}
	if err := f.root.Mkdir(s.name, 0o777); err != nil {
		f.close()
		return nil, cannotWrite(out, err)
	}
	if info, err := f.root.Stat("."); err == nil {
		_ = f.root.Chmod(s.name, info.Mode()) // whoever may write the folder may have to clear this; some drives have no modes
	}
	return s, nil
}

// Restore undoes what a killed build left half done in out, and reports whether it moved files back.
func Restore(ctx context.Context, out string) (bool, error) {
	if stagingIn(os.DirFS(out)) == nil {
		return false, nil
	}
	f, err := openFolder(ctx, out)
	if err != nil {
		return false, err
	}
	defer f.close()
	return f.restore()
}

func stagingIn(folder fs.FS) []string {
	names, _ := fs.Glob(folder, stagingPrefix+"*") // fails only on a malformed pattern
	return names
}

// restore may take any staging for abandoned: the system frees the lock of a build only when it ends.
func (f *folder) restore() (restored bool, err error) {
	for _, name := range stagingIn(f.root.FS()) {
		abandoned := &stage{folder: f, name: name}
		var moves []move
		data, err := f.root.ReadFile(abandoned.journal())
		if err == nil {
			err = json.Unmarshal(data, &moves)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, abandoned.cannotUndo(err)
		}
		if moves != nil {
			if err := abandoned.undo(moves); err != nil {
				return false, err
			}
			restored = true
		}
		_ = f.root.RemoveAll(name) // only litter is left
	}
	return restored, nil
}

func (s *stage) journal() string { return s.name + "/journal.json" }

func (s *stage) staged(kind string, index int) string {
	return s.name + "/" + kind + strconv.Itoa(index)
}

func (s *stage) has(name string) bool { return hasEntry(s.root.FS(), name) }

// write is safe for concurrent use.
func (s *stage) write(index int, data []byte) error {
	s.checksums[index] = computeChecksum(data)
	if err := s.root.WriteFile(s.staged("new", index), data, 0o666); err != nil {
		return cannotWrite(filepath.Join(s.path, s.names[index]), err)
	}
	return nil
}

// addFile stages a file whose name was not given to openStage. It is not safe for concurrent use.
func (s *stage) addFile(name string, data []byte) error {
	s.names, s.checksums = append(s.names, name), append(s.checksums, "")
	return s.write(len(s.names)-1, data)
}

// commit performs archiveMoves, removes the stale files and installs the staged ones, or changes nothing.
func (s *stage) commit(stale []string, archiveMoves ...move) error {
	moves, err := s.begin(stale, archiveMoves...)
	if err != nil {
		return cannotWrite(s.path, err)
	}
	for _, m := range moves {
		if m.From == s.outside(m) && !s.has(m.From) {
			continue // where letter case does not count, it has gone under its other name
		}
		if err := s.make(m); err != nil {
			if err := s.undo(moves); err != nil {
				return err
			}
			return cannotWrite(filepath.Join(s.path, s.outside(m)), err)
		}
	}
	return s.finish(moves)
}

// begin writes the journal: archiveMoves, then the other earlier files into staging, then the new files out of it.
// Archived files never enter staging, which is deleted.
func (s *stage) begin(stale []string, archiveMoves ...move) ([]move, error) {
	moves, isArchived := slices.Clone(archiveMoves), map[string]bool{}
	for _, m := range archiveMoves {
		isArchived[m.From] = true
	}
	for i, name := range slices.Concat(s.names, stale) {
		if !isArchived[name] && s.has(name) {
			moves = append(moves, move{From: name, To: s.staged("old", i)})
		}
	}
	for i, name := range s.names {
		moves = append(moves, move{From: s.staged("new", i), To: name, Checksum: s.checksums[i]})
	}
	data, err := json.Marshal(moves)
	if err != nil {
		return nil, err
	}
	draft := s.journal() + ".draft" // a journal is whole or absent
	if err := s.root.WriteFile(draft, data, 0o666); err != nil {
		return nil, err
	}
	return moves, s.renameFile(draft, s.journal())
}

func (s *stage) make(m move) error {
	if err := s.root.MkdirAll(path.Dir(m.To), 0o777); err != nil {
		return err
	}
	return s.renameFile(m.From, m.To)
}

// outside is the end of a move that the user knows.
func (s *stage) outside(m move) string {
	if path.Dir(m.From) == s.name {
		return m.To
	}
	return m.From
}

// undo reverses the moves that were made. It can itself be cut short and run again.
func (s *stage) undo(moves []move) error {
	for _, m := range slices.Backward(moves) {
		if !s.has(m.To) || s.has(m.From) {
			continue
		}
		if m.Checksum != "" && !hasChecksum(s.root.FS(), m.To, m.Checksum) {
			continue // the new file was edited after the build was killed
		}
		if err := s.make(move{From: m.To, To: m.From}); err != nil {
			return s.cannotUndo(err)
		}
	}
	return s.finish(moves)
}

// finish ends a commit or its undoing, and removes the folders that it emptied.
func (s *stage) finish(moves []move) error {
	if err := s.removeFile(s.journal()); err != nil {
		return s.cannotUndo(err)
	}
	var names []string
	for _, m := range moves {
		names = append(names, m.From, m.To)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return path.Dir(name) == s.name })
	removeEmptyParents(s.root, names)
	return nil
}

func (s *stage) cannotUndo(err error) error {
	return fmt.Errorf("a build stopped halfway, and the earlier files cannot be put back (%w); they are safe in %s, and the next build tries again",
		err, filepath.Join(s.path, s.name))
}

// close keeps the staging only if it still holds earlier files.
func (s *stage) close() {
	if !s.has(s.journal()) {
		_ = s.root.RemoveAll(s.name) // the next build tries again
	}
	s.folder.close()
}
