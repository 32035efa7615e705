package publish

import (
	"bytes"
	"encoding/json"
	"testing"
)

func TestIsIntactManifestDetectsEveryChangedByte(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, `{seed: ',"checksum":', worksheets: [{count: 1}]}`)
	data := []byte(readFile(t, out, "manifest.json"))
	if !json.Valid(data) || !isIntactManifest(data) {
		t.Fatalf("expected valid and intact JSON, got %s", data)
	}
	for i := range data {
		edited := bytes.Clone(data)
		edited[i]++
		if isIntactManifest(edited) || isIntactManifest(data[:i]) {
			t.Errorf("a change or truncation at offset %d was not detected", i)
		}
	}
}
