# Ages 10 to 13: squares whose lines multiply to one product, starting with the smallest there is.

title: Multiplication squares
seed: week-1

defaults:
  description: Ages 10 to 13

worksheets:
  - name: products
    title: Multiplication squares
    kind: product
    explain: true
    sections:
      - grid: [[2, 9, 12], [36, 6, 1], [3, 4, 18]]
        blanks: 3
      - grid: [[50, 1, 20], [4, 10, 25], [5, 100, 2]]
        blanks: 4
      - {blanks: 4, count: 3}
      - grid: [[1, 10, 18, 28], [21, 24, 5, 2], [20, 3, 14, 6], [12, 7, 4, 15]]
        blanks: 4
