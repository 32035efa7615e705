package batch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

func TestPDFRequestsSimplexUnlessDuplexIsSet(t *testing.T) {
	for _, isDuplex := range []bool{false, true} {
		for _, settings := range []string{"roster: [Al, Bo]", "versions: 2, split: true, slides: true", "cover: true, key: appended"} {
			_, docs, err := documents(t, fmt.Sprintf("worksheets: [{count: 1, duplex: %t, %s}]", isDuplex, settings))
			testkit.Must(t, err)
			for _, doc := range docs {
				data, err := doc.PDF(t.Context())
				testkit.Must(t, err)
				path := filepath.Join(t.TempDir(), "file.pdf")
				testkit.Must(t, os.WriteFile(path, data, 0o666))
				isSimplex := strings.Contains(testkit.Output(t, "qpdf", "--qdf", path, "-"), "/Duplex /Simplex")
				if isSimplex == isDuplex {
					t.Errorf("duplex: %t, %s: %s has /Duplex /Simplex: %t", isDuplex, settings, doc.Path, isSimplex)
				}
			}
		}
	}
}
