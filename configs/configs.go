// Package configs embeds the presets that `worksheets init` writes and the app offers.
package configs

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed *.yaml
var files embed.FS

// Default is the preset that is written when none is named.
const Default = "starter"

// Preset is a config that needs no other file. Its first line is its Summary, which starts with its ages.
type Preset struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Topic   string `json:"topic"`
	Summary string `json:"summary"`
	Text    string `json:"text"`

	Youngest int `json:"youngest"`
	Oldest   int `json:"oldest"`
}

// shelf is how the app's gallery names and sorts each preset.
var shelf = map[string]struct{ title, topic string }{
	"first-lesson":     {"A first lesson", "Whole numbers"},
	"birthday":         {"Birthday squares", "Whole numbers"},
	"find-x":           {"Find x", "Negatives and algebra"},
	"spot-the-mistake": {"Spot the mistake", "Reasoning"},
	"build-your-own":   {"Build your own", "Reasoning"},
	"first-sums":       {"First sums", "Whole numbers"},
	"starter":          {"Everyday practice", "Whole numbers"},
	"class-set":        {"A class in three groups", "Whole numbers"},
	"self-check":       {"Sums that mark themselves", "Whole numbers"},
	"times-tables":     {"Times tables", "Multiplying"},
	"products":         {"Multiplication squares", "Multiplying"},
	"decimals":         {"Decimals", "Fractions and decimals"},
	"fractions":        {"Fractions", "Fractions and decimals"},
	"negatives":        {"Negative numbers", "Negatives and algebra"},
	"algebra":          {"Algebra", "Negatives and algebra"},
	"challenge":        {"Maths club challenge", "Reasoning"},
	"book":             {"A puzzle book", "Reasoning"},
}

// Find returns the preset of this name.
func Find(name string) (Preset, bool) {
	data, err := files.ReadFile(name + ".yaml")
	first, _, _ := strings.Cut(string(data), "\n")
	p := Preset{Name: name, Title: shelf[name].title, Topic: shelf[name].topic, Summary: strings.TrimPrefix(first, "# "), Text: string(data)}
	_, agesErr := fmt.Sscanf(p.Summary, "Ages %d to %d:", &p.Youngest, &p.Oldest)
	return p, err == nil && agesErr == nil
}

// All lists the presets by name.
func All() []Preset {
	entries, _ := files.ReadDir(".") // the embedded root always exists
	presets := make([]Preset, len(entries))
	for i, entry := range entries {
		presets[i], _ = Find(strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return presets
}
