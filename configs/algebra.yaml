# Ages 11 to 14: collecting like terms, with one letter and then with two.

title: Algebra
seed: week-1

defaults:
  description: Ages 11 to 14

worksheets:
  - name: algebra
    title: Algebra squares
    instructions: Write each answer as simply as you can.
    kind: algebra
    explain: true
    per_page: 6
    sections:
      - {grid: [[n+1, n+6, n+5], [n+8, n+4, n], [n+3, n+2, n+7]], blanks: 3}
      - {letters: n, blanks: 4, count: 3}
      - {letters: ab, count: 2}
