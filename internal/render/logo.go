package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"

	"worksheets/internal/render/page"
)

const (
	mostLogoPixels = 25_000_000
	logoSide       = 600 // pixels: 300 to the inch at the largest size that a logo is printed
)

// NewLogo prepares a PNG or JPEG, the right way up. It is decoded and encoded again, on white, since
// gofpdf refuses some good files and accepts some broken ones.
func NewLogo(data []byte) (*page.Image, error) {
	errFormat := errors.New("this is not a whole PNG or JPEG picture")
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || format != "png" && format != "jpeg" || config.Width*config.Height == 0 {
		return nil, errFormat
	}
	if config.Width*config.Height > mostLogoPixels {
		return nil, fmt.Errorf("this picture is %d×%d, above the limit of 25 million pixels: save a smaller copy", config.Width, config.Height)
	}
	source, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, errFormat
	}
	size := source.Bounds().Size()
	longest := max(size.X, size.Y, logoSide)
	flat := image.NewRGBA(image.Rect(0, 0, max(1, size.X*logoSide/longest), max(1, size.Y*logoSide/longest)))
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(flat, flat.Rect, source, source.Bounds(), draw.Over, nil)

	var encoded bytes.Buffer
	if format == "jpeg" {
		err = jpeg.Encode(&encoded, flat, &jpeg.Options{Quality: 90})
	} else {
		err = png.Encode(&encoded, flat)
	}
	pixels := page.Size{Width: float64(flat.Rect.Dx()), Height: float64(flat.Rect.Dy())}
	return &page.Image{Data: encoded.Bytes(), Format: format, Pixels: pixels}, err
}
