package number

import (
	"slices"
	"testing"
)

func TestShapesBetweenContainsTheWidestShapeAndNoImpossibleOne(t *testing.T) {
	for _, style := range []Fractions{Lowest, Mixed, SameDenominator} {
		for _, bounds := range []struct{ unit, low, high, step int64 }{
			{3, 300, 2700, 3}, {3, 96, 904, 1}, {8, -9000, 70, 1}, {12, 5, 12005, 4}, {120, -1440, 1440, 1}, {4, 1, 3, 1},
		} {
			notation := Notation{Kind: Sum, unit: bounds.unit, fractions: style}
			var values []int64
			for value := bounds.low; value <= bounds.high; value += bounds.step {
				values = append(values, value)
			}
			possible := notation.Shapes(values...)
			actual := notation.ShapesBetween(bounds.low, bounds.high, bounds.step)
			for _, shape := range actual {
				if !slices.Contains(possible, shape) {
					t.Errorf("%s %+v: no value has the shape %q", style, bounds, shape)
				}
			}
			compareLengths := func(a, b string) int { return len(a) - len(b) }
			expected := slices.MaxFunc(possible, compareLengths)
			if longest := slices.MaxFunc(actual, compareLengths); len(longest) != len(expected) {
				t.Errorf("%s %+v: the longest shape is %q, expected %q", style, bounds, longest, expected)
			}
		}
	}
}
