# Ages 9 to 14: three ways to make a magic square, each taught in pictures and then tried.

title: Build your own
seed: week-1

defaults:
  description: Ages 9 to 14
  task: construct         # the order chooses the method
  slides: true

worksheets:
  - name: staircase
    title: Build an odd square
    order: [3, 7]

  - name: diagonals
    title: Build a 4×4 and an 8×8
    sections:
      - {order: 4, start: 11}
      - {order: 8}

  - name: quarters
    title: Build a 6×6
    order: 6
    start: 11
