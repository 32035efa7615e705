package publish

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"

	"worksheets/internal/batch"
	"worksheets/internal/generate"
)

const manifestFormat = 1

type manifest struct {
	Format     int                 `json:"format"`
	Release    string              `json:"release"`
	Worksheets []manifestWorksheet `json:"worksheets"`
}

type manifestWorksheet struct {
	Name   string          `json:"name"`
	Seed   string          `json:"seed"`
	Sheets []manifestSheet `json:"sheets"`
}

type manifestSheet struct {
	Label   string           `json:"label"`
	Named   bool             `json:"named,omitempty"`
	Group   string           `json:"group,omitempty"`
	Code    string           `json:"code"`
	PDF     string           `json:"pdf"`
	KeyPDF  *string          `json:"key_pdf"`
	Puzzles []manifestPuzzle `json:"puzzles"`
}

type manifestPuzzle struct {
	Page    int  `json:"page"`
	KeyPage *int `json:"key_page"`
	generate.Facts
}

func newManifest(plan batch.Plan, result batch.Result) manifest {
	m := manifest{Format: manifestFormat}
	for _, w := range plan.Worksheets {
		entry := manifestWorksheet{Name: w.Name, Seed: w.Design.Seed}
		for _, s := range w.Sheets {
			if s.File != nil {
				entry.Sheets = append(entry.Sheets, describeSheet(s, result[s]))
			}
		}
		m.Release, m.Worksheets = w.Design.Release, append(m.Worksheets, entry)
	}
	return m
}

// checksumSuffixFormat ends the manifest with a field that holds the checksum of all preceding bytes.
const checksumSuffixFormat = `,"checksum":%q}` + "\n"

func (m manifest) encodeWithChecksum() ([]byte, error) {
	data, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	body := bytes.TrimSuffix(data, []byte("}"))
	return fmt.Appendf(body, checksumSuffixFormat, computeChecksum(body)), nil
}

// isIntactManifest reports whether data is the unedited result of encodeWithChecksum.
func isIntactManifest(data []byte) bool {
	body, _, found := bytes.CutLast(data, []byte(`,"checksum":`))
	return found && string(data[len(body):]) == fmt.Sprintf(checksumSuffixFormat, computeChecksum(body))
}

// isEquivalent reports whether data is exactly the encoding of m without a checksum, by any release.
func (m manifest) isEquivalent(data []byte) bool {
	var header struct{ Release string }
	if json.Unmarshal(data, &header) != nil {
		return false
	}
	m.Release = header.Release
	encoded, err := json.Marshal(m)
	return err == nil && bytes.Equal(encoded, bytes.TrimSuffix(data, []byte("\n")))
}

func describeSheet(s *batch.Sheet, made *batch.Made) manifestSheet {
	sheet := manifestSheet{Label: s.Label, Named: s.Pupil != "", Group: s.Group, Code: made.Code, PDF: s.File.Path}
	for i, p := range made.Puzzles {
		puzzle := manifestPuzzle{Page: made.Sheet.Spots[i].Page + 1, Facts: p.Facts()}
		if s.KeyFile != nil {
			sheet.KeyPDF, puzzle.KeyPage = &s.KeyFile.Path, new(made.Key.Spots[i].Page+1)
		}
		sheet.Puzzles = append(sheet.Puzzles, puzzle)
	}
	return sheet
}

// readManifest returns what the manifest at name says of each PDF, by path, or nil if the file is not a manifest.
func readManifest(directory fs.FS, name string) map[string]batch.Record {
	var m manifest
	data, err := readOrdinaryFile(directory, name)
	if err != nil || json.Unmarshal(data, &m) != nil {
		return nil
	}
	records := map[string]batch.Record{}
	for _, w := range m.Worksheets {
		add := func(path string, isKey bool, sheet batch.RecordedSheet) {
			records[path] = batch.Record{
				Worksheet: w.Name, Path: path, Release: m.Release, Seed: w.Seed, IsKey: isKey,
				Sheets: append(records[path].Sheets, sheet),
			}
		}
		for _, s := range w.Sheets {
			if len(s.Puzzles) > 0 {
				add(s.PDF, false, batch.RecordedSheet{Label: s.Label, Code: s.Code, Page: s.Puzzles[0].Page})
			}
			if s.KeyPDF != nil {
				add(*s.KeyPDF, true, batch.RecordedSheet{Label: s.Label, Code: s.Code})
			}
		}
	}
	return records
}
