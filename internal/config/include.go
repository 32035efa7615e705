package config

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/templates"
)

// maxChainLength is the maximum number of files in a chain of `include` or `extends`, not counting the config.
const maxChainLength = 100

// fileIdentity identifies a file however its path is spelled: absolute, in another letter case or through a link.
type fileIdentity struct {
	path            string
	file, directory fs.FileInfo // nil if unreadable
}

// identifyFile ignores errors, which reading the file reports.
func (l *loader) identifyFile(path string) fileIdentity {
	file, _ := fs.Stat(l.files, path)
	directory, _ := fs.Stat(l.files, filepath.ToSlash(filepath.Dir(path)))
	return fileIdentity{path, file, directory}
}

// isSameFile also compares the directories, because a link from another directory resolves the file's relative
// paths differently. Files that are not on disk are compared by path only.
func (f fileIdentity) isSameFile(other fileIdentity) bool {
	return f.path == other.path || os.SameFile(f.file, other.file) && os.SameFile(f.directory, other.directory)
}

// checkChain returns an error if appending path to the files being read makes a cycle or exceeds maxChainLength.
func (l *loader) checkChain(path string) error {
	next := l.identifyFile(path)
	for index, ancestor := range l.reading {
		if next.isSameFile(l.identifyFile(ancestor)) {
			cycle := strings.Join(l.reading[index:], " → ") + " → " + path
			return mistake("these files go in a circle: %s", cycle).WithHint("remove this line from one of them")
		}
	}
	if len(l.reading) > maxChainLength {
		return mistake("%s exceeds the limit of %d files in one chain of `include` or `extends`", path, maxChainLength).
			WithHint("merge some files of the chain, which starts at %s", l.reading[1])
	}
	return nil
}

// within reads the file at path, which another file names, and calls use with its root node.
func (l *loader) within(path Text, use func(root *node)) {
	if err := l.checkChain(path.Value); err != nil {
		l.problems.Add(path.At, err)
		return
	}
	if !slices.Contains(l.config.Inputs, path.Value) {
		l.config.Inputs = append(l.config.Inputs, path.Value)
	}
	data, err := diag.ReadFile(l.files, path.Value, mostConfigMiB)
	if err != nil {
		l.problems.Add(path.At, err)
		return
	}
	if root := parseYAML(path.Value, data, &l.problems); root != nil {
		l.reading = append(l.reading, path.Value)
		use(root)
		l.reading = l.reading[:len(l.reading)-1]
	}
}

// defaults returns a config's defaults after those that it includes, each a step nearer than the one before.
func (l *loader) defaults(c *Config) (layers []layer) {
	blocks := l.defaultBlocks(c, new([]fileIdentity))
	for i, block := range blocks {
		layers = append(layers, l.layer(cmp.Or(block, new(node)), inDefaults, defaultsDepth-depth(len(blocks)-1-i)))
	}
	return layers
}

// defaultBlocks takes a file that is included twice where it first comes.
func (l *loader) defaultBlocks(c *Config, visited *[]fileIdentity) (blocks []*node) {
	for _, path := range c.included {
		file := l.identifyFile(path.Value)
		if slices.ContainsFunc(*visited, file.isSameFile) {
			continue
		}
		l.within(path, func(root *node) {
			var included Config
			readInto(&included, root, topKeys, &l.problems)
			if included.defaults == nil && included.included == nil && len(l.problems) == 0 {
				l.problems.Add(path.At, mistake("this file has no `defaults` to include").WithHint("put the settings to share under `defaults:` in it"))
			}
			blocks = append(blocks, l.defaultBlocks(&included, visited)...)
		})
		*visited = append(*visited, file)
	}
	return append(blocks, c.defaults)
}

// fileName is text that builtInOrFile takes for a path.
var fileName = Schema{Type: "string", Pattern: `[./\\]`}

// builtInOrFile returns the name of something built in, or else the path of the file that n names.
func (l *loader) builtInOrFile(n *node, builtIn syntax[string], fallback string) (name string, path Text) {
	if n == nil {
		return fallback, Text{}
	}
	name, err := builtIn.parse(n)
	if err == nil {
		return name, Text{}
	}
	if strings.ContainsAny(n.text, `./\`) {
		path, err = filePath.parse(n)
	}
	if err != nil {
		l.problems.Add(n.Place, err)
		return fallback, Text{}
	}
	return "", path
}

// embedded parses a built-in template or language.
func (l *loader) embedded(name string) *node {
	data, err := templates.Files.ReadFile(name + ".yaml")
	l.problems.Add(diag.Place{}, err)
	return parseYAML(name, data, &l.problems)
}
