package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"worksheets/configs"
	"worksheets/internal/config"
	"worksheets/internal/testkit"
	"worksheets/internal/wording"
)

var update = flag.Bool("update", false, "rewrite the golden puzzles")

const top = "../.."

func compiledSchema(t *testing.T) func(config string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(run(t, ".", "schema")))
	testkit.Must(t, err)
	compiler := jsonschema.NewCompiler()
	testkit.Must(t, compiler.AddResource(schemaFile, document))
	schema, err := compiler.Compile(schemaFile)
	testkit.Must(t, err)
	return func(config string) error {
		var value any // the validator takes untyped data
		testkit.Must(t, yaml.Unmarshal([]byte(config), &value))
		return schema.Validate(value)
	}
}

func matchesSchema(t *testing.T, text string) error {
	t.Helper()
	return compiledSchema(t)(text)
}

// Every choice that the app offers is tried as it is, as people type it, and mistyped.
func TestTheSchemaAgreesWithTheParser(t *testing.T) {
	validate := compiledSchema(t)
	settings := []string{"", "style: ", "groups: {a: }", "paper: b5", "paper: US Letter", "paper: 6 x 9 in", "explain: On"}
	for _, field := range config.Fields()["worksheet"] {
		for _, option := range field.Options {
			spellings := []string{option.Value}
			if field.Control == "choice" {
				spellings = append(spellings, strings.ToUpper(option.Value), wording.Capitalised(strings.ReplaceAll(option.Value, "-", " ")), option.Value+"q")
			}
			for _, value := range spellings {
				settings = append(settings, field.Key+": "+value)
			}
		}
	}
	for _, setting := range settings {
		text := "defaults: {" + setting + "}\nworksheets:\n-"
		if _, problems := config.Load(testkit.Files(defaultConfig, text), defaultConfig); (problems == nil) != (validate(text) == nil) {
			t.Errorf("%s: the parser says %v, and the schema %v", setting, problems, validate(text))
		}
	}
}

// checkProject builds a folder's config, and checks it against the schema.
func checkProject(t *testing.T, folder string) {
	t.Helper()
	out := t.TempDir()
	run(t, folder, "build", "--out", out)
	text, err := os.ReadFile(filepath.Join(folder, defaultConfig))
	testkit.Must(t, err)
	testkit.Must(t, matchesSchema(t, string(text)))
	testkit.CheckBuild(t, out)
}

func TestPresets(t *testing.T) {
	for _, preset := range configs.All() {
		t.Run(preset.Name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			run(t, folder, "init", preset.Name)
			checkProject(t, folder)
		})
	}
}

func TestTheBookHas100Pages(t *testing.T) {
	folder := t.TempDir()
	run(t, folder, "init", "book")
	run(t, folder, "build")
	info := testkit.Output(t, "pdfinfo", filepath.Join(folder, "out/book.pdf"))
	if !regexp.MustCompile(`Pages: +100\n(?s:.*)432 x 648 pts`).MatchString(info) {
		t.Error(info)
	}
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(top, pattern))
	if err != nil || paths == nil {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

func TestExamples(t *testing.T) {
	for _, path := range glob(t, "examples/*/"+defaultConfig) {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			checkProject(t, filepath.Dir(path))
		})
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	for _, text := range []string{"titel: x", "worksheets: [{ordr: 4}]", "worksheets: [{order: [2]}]", "worksheets: [{style: {colour: black}}]", "worksheets: [{sections: [{paper: a4}]}]"} {
		if matchesSchema(t, text) == nil {
			t.Errorf("the schema accepts %s", text)
		}
	}
}

var sample = regexp.MustCompile("(?ms)^```yaml\n(.*?)^```")

// The samples may name the files of the class-set and school-style examples.
func TestSamplesInTheDocs(t *testing.T) {
	for _, path := range append(glob(t, "docs/*.md"), top+"/README.md") {
		text, err := os.ReadFile(path)
		testkit.Must(t, err)
		for i, found := range sample.FindAllStringSubmatch(string(text), -1) {
			if !strings.Contains("\n"+found[1], "\nworksheets:") {
				continue
			}
			t.Run(fmt.Sprintf("%s/%d", filepath.Base(path), i+1), func(t *testing.T) {
				t.Parallel()
				folder := t.TempDir()
				testkit.Must(t, os.CopyFS(folder, os.DirFS(top+"/examples/school-style")))
				save(t, folder, "class.csv", contents(t, top+"/examples/class-set")["/class.csv"])
				save(t, folder, defaultConfig, found[1])
				checkProject(t, folder)
			})
		}
	}
}
