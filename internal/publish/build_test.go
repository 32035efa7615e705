package publish

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

func build(t *testing.T, out, config string, options batch.Options) (Changes, error) {
	t.Helper()
	p, err := batch.NewPlan(t.Context(), testkit.Files("test.yaml", config), []string{"test.yaml"}, options)
	if err != nil {
		return Changes{}, err
	}
	outcome, err := Build(t.Context(), p, out)
	return outcome.Changes, err
}

var namedCode = regexp.MustCompile(`(?s)(Pupil\w).*?Code (\w{4})`)

// printedCodes reads "NAME CODE" off the pages of the sheets and of the keys in a folder.
func printedCodes(t *testing.T, out string) (sheets, keys map[string]bool) {
	t.Helper()
	sheets, keys = map[string]bool{}, map[string]bool{}
	for name := range holdings(t, out) {
		if filepath.Ext(name) != ".pdf" || strings.HasPrefix(name, archiveParent+"/") {
			continue
		}
		for page := range strings.SplitSeq(testkit.Output(t, "pdftotext", "-layout", filepath.Join(out, name), "-"), "\f") {
			found := sheets
			if strings.Contains(page, "Seed:") {
				found = keys
			}
			for _, parts := range namedCode.FindAllStringSubmatch(page, -1) {
				found[parts[1]+" "+parts[2]] = true
			}
		}
	}
	return sheets, keys
}

func TestEverySheetInAFolderMatchesTheKeyBesideIt(t *testing.T) {
	testkit.Need(t, "pdftotext")
	pupils := rapid.SampledFrom([]string{"PupilA", "PupilB", "PupilC"})
	testkit.Check(t, func(r *rapid.T) {
		out := t.TempDir()
		for range rapid.IntRange(2, 4).Draw(r, "builds") {
			config := fmt.Sprintf("seed: %d\nworksheets: [{name: w, count: 1, order: %d, roster: [%s], %s}]",
				rapid.IntRange(1, 2).Draw(r, "seed"), rapid.IntRange(3, 4).Draw(r, "order"),
				strings.Join(rapid.SliceOfNDistinct(pupils, 1, 3, rapid.ID).Draw(r, "class"), ", "),
				rapid.SampledFrom([]string{"key: separate", "key: appended", "key: none", "split: true", "split: true, key: none"}).Draw(r, "files"))
			options := batch.Options{Pupil: rapid.OneOf(rapid.Just(""), pupils).Draw(r, "reprint")}
			_, keysBefore := printedCodes(t, out)
			before := holdings(t, out)
			changes, err := build(t, out, config, options)
			if err != nil && (options.Pupil == "" || !maps.Equal(before, holdings(t, out))) {
				r.Fatalf("%v", err)
			}
			sheets, keys := printedCodes(t, out)
			checkAgreement(r, sheets, keys)
			if err == nil && options.Pupil == "" && !strings.Contains(config, "none") && (len(keys) == 0 || !maps.Equal(sheets, keys)) {
				r.Fatalf("the sheets are %v, and the key has %v", sheets, keys)
			}
			for entry := range keysBefore {
				if !keys[entry] && !strings.Contains(fmt.Sprint(changes.Lost), entry) {
					r.Fatalf("%s left the key in silence", entry)
				}
			}
		}
	})
}

func checkAgreement(r *rapid.T, sheets, keys map[string]bool) {
	codes := map[string]string{}
	for _, entry := range slices.Concat(slices.Collect(maps.Keys(sheets)), slices.Collect(maps.Keys(keys))) {
		name, code, _ := strings.Cut(entry, " ")
		if other, seen := codes[name]; seen && other != code {
			r.Fatalf("%s has both %s and %s", name, other, code)
		}
		codes[name] = code
	}
}

func TestOnlyItsOwnFilesAreRemoved(t *testing.T) {
	out := t.TempDir()
	_, err := build(t, out, "worksheets: [{name: w, versions: 3, split: true}, {name: other}]", batch.Options{})
	testkit.Must(t, err)
	files := holdings(t, out)
	for name, text := range map[string]string{
		"w/copy.pdf": files["w/A.pdf"], "w/B.pdf": files["w/B.pdf"] + "a note added in a viewer\n%%EOF\n", "w/scan.pdf": "%PDF-1.4",
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(out, name), []byte(text), 0o666))
	}
	changes, err := build(t, out, "worksheets: [{name: w, key: none}]", batch.Options{})
	testkit.Must(t, err)
	expectNames(t, "Removed", changes.Removed, "w/A.pdf")
	expectNames(t, "Moved", changes.Moved, "w-key.pdf", "w/C.pdf", "manifest.json")
	remaining, _ := fs.Glob(os.DirFS(out), "w/*")
	expectNames(t, "directory w", remaining, "w/B.pdf", "w/copy.pdf", "w/scan.pdf")
	expectContent(t, out, "other.pdf", files["other.pdf"])
}

func TestANewcomerGetsTheSeedOfTheClass(t *testing.T) {
	out := t.TempDir()
	_, err := build(t, out, "worksheets: [{roster: [Al]}]", batch.Options{Seed: new("week2")})
	testkit.Must(t, err)
	const grown = "worksheets: [{roster: [Al, Bo]}]"
	if _, err := build(t, out, grown, batch.Options{Pupil: "Bo"}); !strings.Contains(fmt.Sprint(err), `--seed "week2"`) {
		t.Errorf("got %v", err)
	}
	_, err = build(t, out, grown, batch.Options{Pupil: "Bo", Seed: new("week2")})
	testkit.Must(t, err)
}

func TestOutcomeHasResultOfEverySheet(t *testing.T) {
	plan := mustPlan(t, "worksheets: [{versions: 2, count: 3}]", batch.Options{Public: true})
	for name, command := range map[string]func(context.Context, batch.Plan, string) (Outcome, error){
		"Build": Build, "Check": Check, "Site": Site,
	} {
		outcome, err := command(t.Context(), plan, t.TempDir())
		testkit.Must(t, err)
		for _, sheet := range plan.Worksheets[0].Sheets {
			if result := outcome.Result[sheet]; result == nil || len(result.Puzzles) != 3 {
				t.Errorf("%s: sheet %s has the result %v, expected 3 puzzles", name, sheet.Label, result)
			}
		}
	}
}
