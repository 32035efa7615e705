package config

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Schema is the part of JSON Schema, draft 7, that the config needs.
type Schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Ref         string            `json:"$ref,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        string            `json:"type,omitempty"`
	Enum        []string          `json:"enum,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	Minimum     *int              `json:"minimum,omitempty"`
	Maximum     *int              `json:"maximum,omitempty"`
	AnyOf       []Schema          `json:"anyOf,omitempty"`
	Items       *Schema           `json:"items,omitempty"`
	Properties  map[string]Schema `json:"properties,omitempty"`
	Others      *Schema           `json:"additionalProperties,omitempty"`
	Definitions map[string]Schema `json:"definitions,omitempty"`

	forbidden bool
	aliases   []string // of an Enum, which editors need not suggest
	control   Control  // in the app's form, if the rest does not tell
}

// MarshalJSON writes the schema that nothing matches as `false`.
func (s Schema) MarshalJSON() ([]byte, error) {
	if s.forbidden {
		return []byte("false"), nil
	}
	type fields Schema
	if s.Enum != nil { // editors suggest the words, and must accept them in any case
		spellings := fields{Type: "string", Pattern: "^(" + anyCase(strings.Join(slices.Concat(s.Enum, s.aliases), "|")) + ")$"}
		return json.Marshal(struct {
			Description string   `json:"description,omitempty"`
			AnyOf       []fields `json:"anyOf"`
		}{s.Description, []fields{{Enum: s.Enum}, spellings}})
	}
	return json.Marshal(fields(s))
}

// anyCase loosens a pattern of small letters, since a schema's patterns take no flags.
func anyCase(pattern string) string {
	var loose strings.Builder
	for _, r := range pattern {
		switch {
		case unicode.IsLower(r):
			fmt.Fprintf(&loose, "[%c%c]", r, unicode.ToUpper(r))
		case r == '-':
			loose.WriteString("[-_ ]")
		default:
			loose.WriteRune(r)
		}
	}
	return loose.String()
}

// blockOf may be left empty.
func blockOf[S any](keys []key[S]) Schema {
	return Schema{AnyOf: []Schema{objectOf(keys), {Type: "null"}}}
}

func objectOf[S any](keys []key[S]) Schema {
	object := Schema{Type: "object", Properties: map[string]Schema{}, Others: &Schema{forbidden: true}}
	for _, k := range keys {
		property := k.schema
		property.Description = k.meaning
		if property.Ref != "" {
			property.Type = "" // some validators would apply it beside the reference
		}
		object.Properties[k.name] = property
	}
	return object
}

// JSONSchema describes a config to editors.
func JSONSchema() ([]byte, error) {
	root := objectOf(topKeys)
	root.Dialect = "http://json-schema.org/draft-07/schema#" // nothing is required, since a config may be only for others to include
	root.Definitions = map[string]Schema{
		"defaults": blockOf(inDefaults), "worksheet": blockOf(inWorksheet), "section": blockOf(inSection),
		"group": blockOf(inGroup), "style": blockOf(styleKeys),
	}
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}
