package publish

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

const classConfig = "worksheets: [{name: class, count: 1, roster: [Al]}]"

// createProject changes to a new directory that has a site in "site", and an empty directory "site/images".
func createProject(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	testkit.Must(t, buildSite(t, "site", siteConfig, true))
	testkit.Must(t, os.Mkdir("site/images", 0o777))
}

func TestBuildAndCheckRefuseTreeOfSite(t *testing.T) {
	for name, test := range map[string]struct {
		out, config, workingDirectory string
		symlinks                      map[string]string // targets by name
	}{
		"root":                      {out: "site"},
		"existing directory":        {out: "site/images"},
		"new directories":           {out: "site/keys/2027/week1"},
		"link to root":              {out: "link/keys", symlinks: map[string]string{"link": "site"}},
		"link to subdirectory":      {out: "link/keys", symlinks: map[string]string{"link": "site/images"}},
		"link out of site":          {out: "site/link/keys", symlinks: map[string]string{"site/link": ".."}},
		"working directory":         {out: "out", workingDirectory: "site/images"},
		"parent of linked location": {out: "../keys", workingDirectory: "link", symlinks: map[string]string{"link": "site/images"}},
		"worksheet named site":      {out: ".", config: "worksheets: [{name: site, roster: [Al], split: true}]"},
		"linked worksheet directory": {
			out: ".", config: "worksheets: [{name: link, roster: [Al], split: true}]",
			symlinks: map[string]string{"link": "site/images"},
		},
		"linked archive": {out: ".", symlinks: map[string]string{"replaced": "site/images", "class.pdf": "site/w.pdf"}},
	} {
		t.Run(name, func(t *testing.T) {
			createProject(t)
			for name, target := range test.symlinks {
				createSymlink(t, filepath.FromSlash(target), ".", name)
			}
			project, err := os.Getwd()
			testkit.Must(t, err)
			before := holdings(t, project)
			t.Chdir(filepath.Join(project, test.workingDirectory))
			plan := mustPlan(t, cmp.Or(test.config, classConfig), batch.Options{})
			_, err = Check(t.Context(), plan, test.out)
			expectError(t, err, "holds a `site`")
			_, err = Build(t.Context(), plan, test.out)
			expectError(t, err, "holds a `site`")
			expectUnchanged(t, project, before)
		})
	}
}

func TestBuildBesideOrAboveSiteIsAllowed(t *testing.T) {
	createProject(t)
	before := holdings(t, "site")
	for _, out := range []string{".", "out", "site-keys"} {
		mustBuild(t, out, classConfig)
		mustBuild(t, out, "{seed: 1, worksheets: [{name: site}]}")
		mustBuild(t, out, "{seed: 2, worksheets: [{name: site}]}")
	}
	expectUnchanged(t, "site", before)
	testkit.Must(t, buildSite(t, "site", siteConfig, true))
}

func TestSiteRefusesPrivateOutputAtAnyDepth(t *testing.T) {
	out := t.TempDir()
	for _, seed := range []string{"1", "2"} {
		mustBuild(t, out, "{seed: "+seed+`, defaults: {count: 1}, worksheets: [{name: class, roster: [Al], puzzle_sets: 1, slides: true},
			{name: plain, slides: true}, {name: booklet, key: appended}]}`)
	}
	for name, content := range map[string]string{
		"manifest.json":                readFile(t, out, "manifest.json"),
		"a/b/manifest (1).json":        readFile(t, out, "manifest.json"),
		"a/b/c/key.pdf":                readFile(t, out, "plain-key.pdf"),
		".hidden/annotated.PDF":        readFile(t, out, "plain-key.pdf") + annotation,
		"booklet.pdf":                  readFile(t, out, "booklet.pdf"),
		"a/named.pdf":                  readFile(t, out, "class.pdf"),
		"a/slides.pdf":                 readFile(t, out, "plain-slides.pdf"),
		"a/slides-of-sets.pdf":         readFile(t, out, "class-slides.pdf"),
		"a/" + archiveIndexName:        readFile(t, out, archiveIndexName),
		"a/" + stagingPrefix + "/new1": readFile(t, out, "class-key.pdf"),
	} {
		t.Run(name, func(t *testing.T) {
			createProject(t)
			writeFile(t, "site", name, content)
			before := holdings(t, "site")
			expectError(t, buildSite(t, "site", siteConfig, true), "has answers or names from a `build`")
			expectUnchanged(t, "site", before)
		})
	}
}

func TestSiteRefusesLinksToPrivateFiles(t *testing.T) {
	for target, expectedErr := range map[string]string{
		"../../out":               "site/images/link.pdf/class-key.pdf has answers or names",
		"../../out/class-key.pdf": "site/images/link.pdf has answers or names",
		"../../test.yaml":         "site/images/link.pdf is a config",
	} {
		t.Run(target, func(t *testing.T) {
			createProject(t)
			mustBuild(t, "out", classConfig)
			writeFile(t, ".", "test.yaml", siteConfig)
			createSymlink(t, filepath.FromSlash(target), "site/images", "link.pdf")
			expectError(t, buildSite(t, "site", siteConfig, true), expectedErr)
		})
	}
}

func TestSiteKeepsHarmlessAdditions(t *testing.T) {
	createProject(t)
	testkit.Must(t, buildSite(t, "site/year5", siteConfig, true))
	mustBuild(t, "out", "worksheets: [{name: extra, count: 1, versions: 2, groups: {a: {}, b: {}}}]")
	for name, content := range map[string]string{
		"app/index.html":    "<!doctype html>",
		"app/manifest.json": `{"name": "A web app", "icons": []}`,
		"images/letter.pdf": "%PDF-1.4",
		"images/extra.pdf":  readFile(t, "out", "extra.pdf"),
	} {
		writeFile(t, "site", name, content)
	}
	for name, target := range map[string]string{"cycle": "..", "self": ".", "dangling": "missing", "answers.pdf": "../w-key.pdf"} {
		createSymlink(t, filepath.FromSlash(target), "site/images", name)
	}
	before := holdings(t, "site")
	testkit.Must(t, buildSite(t, "site", siteConfig, true))
	testkit.Must(t, buildSite(t, "site/year5", siteConfig, true))
	expectUnchanged(t, "site", before)
}
