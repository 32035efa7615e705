// Command baseline is the obvious magic-square program, for the benchmark to beat:
// one textbook 4×4, random gaps, no proof, and a call of CellFormat for each cell.
//
// Usage: baseline FOLDER FILES PUZZLES-IN-EACH
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/jung-kurt/gofpdf"

	"worksheets/templates"
)

var square = [16]int{16, 2, 3, 13, 5, 11, 10, 8, 9, 7, 6, 12, 4, 14, 15, 1}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: baseline FOLDER FILES PUZZLES-IN-EACH")
	}
	files, filesErr := strconv.Atoi(os.Args[2])
	each, eachErr := strconv.Atoi(os.Args[3])
	regular, regularErr := templates.Font("NotoSans-Regular.ttf")
	bold, boldErr := templates.Font("NotoSans-Bold.ttf")
	check(errors.Join(filesErr, eachErr, regularErr, boldErr, os.MkdirAll(os.Args[1], 0o777)))

	write := func(name string, puzzles [][]int, answers bool) {
		pdf := gofpdf.New("P", "mm", "A4", "")
		pdf.AddUTF8FontFromBytes("noto", "", bytes.Clone(regular))
		pdf.AddUTF8FontFromBytes("noto", "B", bytes.Clone(bold))
		for i, gaps := range puzzles {
			draw(pdf, i, gaps, answers)
		}
		check(pdf.OutputFileAndClose(filepath.Join(os.Args[1], name)))
	}
	puzzles := make([][]int, files*each)
	for i := range puzzles {
		puzzles[i] = rand.Perm(16)[:7]
	}
	for i := range files {
		write(fmt.Sprintf("sheet-%d.pdf", i+1), puzzles[i*each:][:each], false)
	}
	write("key.pdf", puzzles, true)
}

func draw(pdf *gofpdf.Fpdf, index int, gaps []int, answers bool) {
	if index%6 == 0 {
		pdf.AddPage()
		pdf.SetFont("noto", "B", 20)
		pdf.CellFormat(0, 12, "Magic squares", "", 1, "C", false, 0, "")
		pdf.SetFont("noto", "", 16)
	}
	x, y := 30+float64(index%2)*90, 35+float64(index%6/2)*80
	pdf.Text(x, y-3, fmt.Sprintf("%d. Total 34", index+1))
	for cell, value := range square {
		text := strconv.Itoa(value)
		if !answers && slices.Contains(gaps, cell) {
			text = ""
		}
		pdf.SetXY(x+float64(cell%4)*15, y+float64(cell/4)*15)
		pdf.CellFormat(15, 15, text, "1", 0, "C", false, 0, "")
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
