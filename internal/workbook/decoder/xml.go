package decoder

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
)

// elementVisitor receives a start element, and may consume its content from decoder.
type elementVisitor func(decoder *xml.Decoder, element xml.StartElement) error

// visitElements calls visit with each start element that visit has not itself consumed, up to the end of the input.
// It returns the first error from visit or from decoder, so a truncated document is an error.
func visitElements(decoder *xml.Decoder, visit elementVisitor) error {
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if element, ok := token.(xml.StartElement); ok {
			if err := visit(decoder, element); err != nil {
				return err
			}
		}
	}
}

// visitChildren consumes the rest of the current element. It calls visit with each child, which visit must consume.
func visitChildren(decoder *xml.Decoder, visit elementVisitor) error {
	for {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.StartElement:
			if err := visit(decoder, token); err != nil {
				return err
			}
		}
	}
}

// getAttribute returns the value of the attribute with the local name, or "" if element has none.
func getAttribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// parsePositiveAttribute returns the value of the attribute with the local name, or fallback if it is not a positive
// 32-bit integer.
func parsePositiveAttribute(element xml.StartElement, name string, fallback int) int {
	value, err := strconv.ParseInt(getAttribute(element, name), 10, 32)
	if err != nil || value < 1 {
		return fallback
	}
	return int(value)
}
