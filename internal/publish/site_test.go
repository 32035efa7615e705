package publish

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

const siteConfig = "worksheets: [{name: w, count: 1}]"

func TestSiteRefusesToReplaceOrRemoveEditedFile(t *testing.T) {
	for _, name := range []string{"index.html", "w.svg", "w.pdf", "w-key.pdf"} {
		t.Run(name, func(t *testing.T) {
			out := t.TempDir()
			testkit.Must(t, buildSite(t, out, siteConfig, true))
			writeFile(t, out, name, readFile(t, out, name)+annotation)
			before := holdings(t, out)
			expectError(t, buildSite(t, out, siteConfig, false), name+" was changed after `site` wrote it")
			expectUnchanged(t, out, before)

			testkit.Must(t, os.Remove(filepath.Join(out, name)))
			testkit.Must(t, buildSite(t, out, siteConfig, false))
		})
	}
}

func TestSiteAcceptsConvertedLineEndings(t *testing.T) {
	out := t.TempDir()
	testkit.Must(t, buildSite(t, out, siteConfig, false))
	before := holdings(t, out)
	for _, name := range []string{"index.html", "w.svg", markerName} {
		writeFile(t, out, name, strings.ReplaceAll(before[name], "\n", "\r\n"))
	}
	testkit.Must(t, buildSite(t, out, siteConfig, false))
	expectUnchanged(t, out, before)
}

func TestSiteChecksPDFsByStampIfMarkerHasNoChecksums(t *testing.T) {
	out := t.TempDir()
	testkit.Must(t, buildSite(t, out, siteConfig, true))
	writeFile(t, out, markerName, regexp.MustCompile(`\t\w*`).ReplaceAllString(readFile(t, out, markerName), ""))
	key := readFile(t, out, "w-key.pdf")
	writeFile(t, out, "w-key.pdf", key+annotation)
	expectError(t, buildSite(t, out, siteConfig, false), "w-key.pdf was changed")

	writeFile(t, out, "w-key.pdf", key)
	testkit.Must(t, buildSite(t, out, siteConfig, false))
	if hasEntry(os.DirFS(out), "w-key.pdf") {
		t.Error("w-key.pdf exists, expected its removal")
	}
}

func TestSiteRefusesForeignFileThatDiffersFromOwnInCase(t *testing.T) {
	out := t.TempDir()
	testkit.Must(t, buildSite(t, out, "worksheets: [{name: W}]", false))
	writeFile(t, out, "w.pdf", "foreign")
	if err := buildSite(t, out, siteConfig, false); err == nil {
		t.Error("Site returned no error, expected it to refuse w.pdf")
	}
	expectContent(t, out, "w.pdf", "foreign")
}
