# Ages 8 to 16: a 100-page puzzle book, 6×9 in, with chapters and the answers at the back.

title: Puzzles from first steps to expert
seed: first-edition

defaults:
  description: Ages 8 to 16

worksheets:
  - name: book
    title: The Book of Magic Squares
    paper: 6x9in
    cover: true
    duplex: true
    key: appended
    style:
      margin: 12mm
      gutter: 6mm         # room for the binding
      title_size: 20pt
      text_size: 10pt
      small_size: 7.5pt
      line_width: 0.75pt  # printers on demand drop thinner lines, and tints below 10%
      border_width: 1.5pt
      shade_color: gainsboro
    per_page: 4
    sections:
      - title: How to solve them
        count: 0
        instructions: |
          In a magic square, every row, every column and both diagonals add up to the same total.

          Start with a line that has just one gap. Take its other numbers from the total, and what is left goes in the gap. Each number that you write may leave another line with one gap.

          If the total is not given, look for a line that is full, and add it up.

          Later squares have a box of numbers to use once each. When every line has two gaps or more, list the pairs from the box that would complete one. If only one pair fits, no other gap can have those numbers, so cross them off.

          In the last chapter you may have to try a number in pencil, and follow it until something goes wrong.

          Every puzzle has exactly one answer, and the answers are at the back.
      - {title: First steps, order: 3, offset: 0..30, blanks: [4, 5, 6], count: 16}
      - {title: Four by four, order: 4, offset: 0..20, blanks: [6, 8], count: 24}
      - {title: Find the total, order: 4, offset: 0..20, show_total: false, count: 28}
      - {title: Below zero, order: 4, start: -15..-2, count: 28}
      - {title: Two at a time, order: [4, 5], difficulty: medium, count: 24}
      - {title: Hard going, order: [5, 6], difficulty: hard, count: 16, per_page: 2}
      - {title: For experts, order: [6, 7], difficulty: expert, count: 6, per_page: 1}
