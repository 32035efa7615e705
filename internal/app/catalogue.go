package app

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime"
	"slices"

	"worksheets/configs"
	"worksheets/internal/batch"
	"worksheets/internal/config"
)

// Catalogue is what the page needs before an engine has started.
func Catalogue(engine string) ([]byte, error) {
	presets := configs.All()
	slices.SortStableFunc(presets, func(a, b configs.Preset) int { return cmp.Or(a.Youngest-b.Youngest, a.Oldest-b.Oldest) })
	return json.Marshal(struct {
		Engine      string                    `json:"engine"`
		Presets     []configs.Preset          `json:"presets"`
		Fields      map[string][]config.Field `json:"fields"`
		MostFileMiB int                       `json:"mostFileMiB"`
	}{engine, presets, config.Fields(), batch.MostFileMiB})
}

// Picture returns a preset's first page, as SVG.
func Picture(ctx context.Context, preset configs.Preset) ([]byte, error) {
	b := &build{project: Project{Name: preset.Name}, files: given{preset.Name: {Data: []byte(preset.Text)}}}
	if err := b.run(ctx, batch.Options{Jobs: runtime.GOMAXPROCS(0)}); err != nil {
		return nil, err
	}
	picture, err := b.picture(0, 0)
	return picture.Body, err
}
