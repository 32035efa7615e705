package main

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"worksheets/internal/testkit"
)

func TestAUsersOwnFontsAndLogos(t *testing.T) {
	var deep, photo bytes.Buffer
	picture := image.NewNRGBA64(image.Rect(0, 0, 1200, 300)) // 16 bits and transparency, which gofpdf refuses
	testkit.Must(t, errors.Join(png.Encode(&deep, picture), jpeg.Encode(&photo, picture, nil)))
	folder := project(t, "deep.png", deep.String(), "photo.jpg", photo.String(), "Go.ttf", string(goregular.TTF), "Go Bold.ttf", string(gobold.TTF),
		defaultConfig, "defaults: {style: {font: Go.ttf, bold_font: Go Bold.ttf}}\nworksheets: [{name: a, logo: deep.png}, {name: b, logo: photo.jpg, orientation: landscape}]")
	run(t, folder, "build")
	testkit.CheckBuild(t, filepath.Join(folder, "out"))
	for _, name := range []string{"a.pdf", "b.pdf"} {
		path := filepath.Join(folder, "out", name)
		fonts, images := testkit.Output(t, "pdffonts", path), testkit.Output(t, "pdfimages", "-list", path)
		if !strings.Contains(fonts, "+GoBold") || strings.Contains(fonts, "Noto") || !strings.Contains(images, " 600   150 ") {
			t.Errorf("%s has\n%s%s", name, fonts, images)
		}
	}

	save(t, folder, "deep.png", deep.String()[:deep.Len()/2])
	refused(t, command(folder, "build"), "not a whole PNG or JPEG")
	save(t, folder, "Go.ttf", string(goregular.TTF[:9000]))
	refused(t, command(folder, "build"), "not a whole TTF")
}
