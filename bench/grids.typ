// The grids of a build's manifest as tagged tables, six a page. `--input cells=` is `givens` or `solution`.
#set document(title: "Magic squares")
#set page(paper: "a4", margin: 2cm)
#set text(font: "Noto Sans", size: 16pt)

#let puzzles = json("manifest.json").worksheets.first().sheets.first().puzzles
#let square((index, puzzle)) = [
  #(index + 1). Total #puzzle.total
  #table(columns: (15mm,) * 4, rows: 15mm, align: center + horizon, ..puzzle.at(sys.inputs.cells).flatten())
]

#for six in puzzles.enumerate().chunks(6) {
  pagebreak(weak: true)
  grid(columns: (1fr, 1fr), row-gutter: 4mm, ..six.map(square))
}
