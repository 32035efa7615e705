package publish

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

// fileVersion is a content at a path. The same content at another path is a user's copy.
type fileVersion struct{ name, content string }

// printedSheet is a sheet as the model learns it from a batch.Result, not from a stamp.
type printedSheet struct {
	worksheet, label, code string
	hasKey                 bool
}

// directoryModel records what builds wrote in the directory out, and checks each further build against that.
type directoryModel struct {
	t            *testing.T
	out          string
	written      map[fileVersion][]printedSheet
	archived     map[fileVersion]int // the unedited files that were moved, with archiveCount after that build
	archiveCount int                 // of the builds that moved a file
	userCount    int                 // of the user's writes; makes each content unique
}

func TestNoSequenceOfBuildsAndEditsLosesFile(t *testing.T) {
	empty := &directoryModel{t: t, out: t.TempDir(), written: map[fileVersion][]printedSheet{}, archived: map[fileVersion]int{}}
	nearlyFull := empty.cloneModel()
	for seed := range 10 {
		testkit.Must(t, nearlyFull.checkBuild(mustPlan(t, formatSeededConfig(seed), batch.Options{})))
	}
	testkit.Check(t, func(r *rapid.T) {
		model := empty
		if rapid.Bool().Draw(r, "startsWithNineArchives") {
			model = nearlyFull
		}
		model = model.cloneModel()
		plan := drawPlan(t, r)
		for range rapid.IntRange(2, 6).Draw(r, "buildCount") {
			for range rapid.IntRange(0, 3).Draw(r, "editCount") {
				model.editDirectory(r)
			}
			if rapid.Bool().Draw(r, "changesConfig") {
				plan = drawPlan(t, r)
			}
			if rapid.IntRange(0, 3).Draw(r, "killedIfZero") == 0 {
				model.killBuild(r, plan)
			}
			if err := model.checkBuild(plan); err != nil {
				r.Fatal(err)
			}
		}
	})
}

func drawPlan(t *testing.T, r *rapid.T) batch.Plan {
	roster := rapid.SampledFrom([]string{"Al", "Al, Bo", "Bo"}).Draw(r, "roster")
	config := fmt.Sprintf("{seed: %d, worksheets: [{name: %s, count: 1, order: 4, roster: [%s], %s}]}",
		rapid.IntRange(1, 3).Draw(r, "seed"),
		rapid.SampledFrom([]string{"w", "w", "w", "replaced"}).Draw(r, "name"),
		roster,
		rapid.SampledFrom([]string{
			"key: separate", "key: appended", "key: none", "split: true", "puzzle_sets: 1, slides: true",
		}).Draw(r, "settings"))
	var options batch.Options
	if rapid.IntRange(0, 3).Draw(r, "reprintIfZero") == 0 {
		options.Pupil, _, _ = strings.Cut(roster, ",")
	}
	return mustPlan(t, config, options)
}

func (m *directoryModel) cloneModel() *directoryModel {
	clone := *m
	clone.out, clone.written, clone.archived = m.t.TempDir(), maps.Clone(m.written), maps.Clone(m.archived)
	testkit.Must(m.t, os.CopyFS(clone.out, os.DirFS(m.out)))
	return &clone
}

// readFiles returns the content of every file that a user sees, by path.
func (m *directoryModel) readFiles() map[string]string {
	files := holdings(m.t, m.out)
	maps.DeleteFunc(files, func(name, content string) bool { return content == "" || name == archiveIndexName })
	return files
}

// editDirectory does one thing that a user might do between builds.
func (m *directoryModel) editDirectory(r *rapid.T) {
	m.userCount++
	text := fmt.Sprintf("user's text %d\n", m.userCount)
	target := rapid.SampledFrom([]string{
		"w.pdf", "w-key.pdf", "w-slides.pdf", "w/Al.pdf", "w/Al-key.pdf", "w/notes.txt", "manifest.json", "replaced/Al.pdf",
		"replaced/1/w.pdf", "replaced/2/notes.txt", fmt.Sprintf("replaced/%d/w.pdf", m.archiveCount+1),
	}).Draw(r, "target")
	files := m.readFiles()
	action := rapid.SampledFrom([]string{"annotate", "create", "rewrite", "rename", "restore", "delete"}).Draw(r, "action")
	if action == "create" || len(files) == 0 {
		writeFile(m.t, m.out, target, text)
		return
	}
	names := slices.Sorted(maps.Keys(files))
	if rapid.Bool().Draw(r, "startsAtCurrentFiles") { // rapid favours low indexes, and "replaced" sorts before "w"
		slices.Reverse(names)
	}
	source := rapid.SampledFrom(names).Draw(r, "source")
	testkit.Must(m.t, os.Remove(filepath.Join(m.out, source)))
	switch action {
	case "annotate":
		writeFile(m.t, m.out, source, files[source]+text)
	case "rewrite":
		writeFile(m.t, m.out, source, text)
	case "rename":
		writeFile(m.t, m.out, target, files[source])
	case "restore":
		writeFile(m.t, m.out, path.Base(source), files[source])
	}
}

// killBuild leaves the directory as a build of plan does that is killed after any number of moves, and then restores it.
func (m *directoryModel) killBuild(r *rapid.T, plan batch.Plan) {
	before := m.readFiles()
	o := newOutput(plan)
	o.add(batch.ManifestName)
	s, err := openStage(m.t.Context(), m.out, o.names, nil)
	testkit.Must(m.t, err)
	if changes, err := o.run(m.t.Context(), m.out, s.write); err == nil {
		archiveMoves, err := s.stageArchive(changes)
		testkit.Must(m.t, err)
		moves, err := s.begin(changes.Removed, archiveMoves...)
		testkit.Must(m.t, err)
		for _, completed := range moves[:rapid.IntRange(0, len(moves)).Draw(r, "completedMoveCount")] {
			testkit.Must(m.t, s.make(completed))
		}
	}
	testkit.Must(m.t, s.lock.Close())
	testkit.Must(m.t, s.root.Close())
	if _, err := Restore(m.t.Context(), m.out); err != nil || !maps.Equal(m.readFiles(), before) {
		r.Fatalf("Restore returned %v, and left %q", err, slices.Sorted(maps.Keys(m.readFiles())))
	}
}

// checkBuild builds plan, and returns an error for the first file that was not treated as the manual says.
func (m *directoryModel) checkBuild(plan batch.Plan) error {
	before := m.readFiles()
	outcome, err := Build(m.t.Context(), plan, m.out)
	after := m.readFiles()
	if err != nil {
		if plan.IsReprint() && strings.Contains(err.Error(), "Nothing was changed") && maps.Equal(before, after) {
			return nil
		}
		return err
	}
	if outcome.Moved != nil {
		m.archiveCount++
	}
	var newSheets []printedSheet
	for _, file := range plan.Files() {
		newSheets = append(newSheets, listPrintedSheets(file, outcome.Result)...)
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		file := fileVersion{name, before[name]}
		isMoved := slices.Contains(outcome.Moved, name)
		archivedFile := fileVersion{path.Join("replaced", path.Base(outcome.ArchiveDirectory), name), file.content}
		sheets, isUnedited := m.written[file]
		if name == batch.ManifestName { // the PDFs of other worksheets and pupils remain, so it loses none of their solutions
			sheets = slices.DeleteFunc(slices.Clone(sheets), func(sheet printedSheet) bool {
				if sheet.worksheet != plan.Worksheets[0].Name {
					return sheet.hasKey
				}
				return plan.IsReprint()
			})
		}
		isDisposable := isUnedited && containsAllSheets(newSheets, sheets)
		isExpired := m.archived[file] > 0 && m.archived[file] == m.archiveCount-10 && outcome.Moved != nil
		switch isInPlace := after[name] == file.content; {
		case isMoved && after[archivedFile.name] != file.content:
			return fmt.Errorf("%s is reported as moved, but is not at %s", name, archivedFile.name)
		case isMoved && isDisposable:
			return fmt.Errorf("%s was moved, although it is unedited and the new build has all its sheets", name)
		case isExpired && isInPlace:
			return fmt.Errorf("%s remains, although it is unedited and ten later builds moved files", name)
		case !isInPlace && !isMoved && !isDisposable && !isExpired:
			return fmt.Errorf("%s was lost (unedited: %t, sheets: %v, new sheets: %v)", name, isUnedited, sheets, newSheets)
		case isMoved && isUnedited:
			m.archived[archivedFile] = m.archiveCount
		}
	}
	for _, file := range plan.Files() {
		m.written[fileVersion{file.Path, after[file.Path]}] = listPrintedSheets(file, outcome.Result)
	}
	m.written[fileVersion{batch.ManifestName, after[batch.ManifestName]}] = newSheets
	return nil
}

func listPrintedSheets(file *batch.File, result batch.Result) []printedSheet {
	var sheets []printedSheet
	for _, sheet := range file.Sheets {
		label := sheet.Label
		if strings.HasSuffix(file.Path, batch.SlidesEnding) {
			label = "" // slides print no names
		}
		sheets = append(sheets, printedSheet{file.Worksheet.Name, label, result[sheet].Code, sheet.KeyFile != nil})
	}
	return sheets
}

// containsAllSheets reports whether each of required is in available. An empty label in required matches any label.
func containsAllSheets(available, required []printedSheet) bool {
	for _, sheet := range required {
		isMatch := func(other printedSheet) bool {
			return other.worksheet == sheet.worksheet && other.code == sheet.code && (sheet.label == "" || other.label == sheet.label)
		}
		if !slices.ContainsFunc(available, isMatch) {
			return false
		}
	}
	return true
}
