package number

import (
	"slices"
	"strings"
)

// mostListed is how many fractions are looked at one by one for their shapes.
const mostListed = 500

// Shapes returns the different printed forms of the values, with 0 for every digit and a point
// for the decimal mark. A page is measured from shapes, so that it fits any draw.
func (n Notation) Shapes(values ...int64) []string {
	var shapes []string
	for _, v := range values {
		if shape := shapeOf(n.Printed(v, ".")); !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// ShapesBetween returns Shapes of which one is as wide as any value from low to high, in steps.
func (n Notation) ShapesBetween(low, high, step int64) []string {
	if !n.HasFractions() {
		return n.Shapes(low, high)
	}
	// Values that are period steps apart have the same denominator, and the one further from zero is at least as
	// wide. So the first and the last period of the range contain the widest value.
	period := n.unit / GCD(step, n.unit)
	stepCount := (high - low) / step
	if min(period, stepCount) > mostListed {
		whole := Notation{Kind: Sum, unit: 1}.Shapes(low/n.unit, high/n.unit)
		return append(whole, shapeOf(n.unreduced(low)), shapeOf(n.unreduced(high)))
	}
	var values []int64
	for index := range min(period, stepCount+1) {
		values = append(values, low+index*step, low+(stepCount-index)*step)
	}
	return n.Shapes(values...)
}

// unreduced is at least as long as any fraction between 0 and v.
func (n Notation) unreduced(v int64) string {
	sign := ""
	if v < 0 {
		sign, v = Minus, -v
	}
	if n.fractions == Mixed && v > n.unit {
		return sign + mixed(v/n.unit, n.unit-1, n.unit)
	}
	return sign + fraction(v, n.unit)
}

func shapeOf(printed string) string {
	return strings.Map(func(r rune) rune {
		if '1' <= r && r <= '9' {
			return '0'
		}
		return r
	}, printed)
}
