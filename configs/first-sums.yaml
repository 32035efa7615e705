# Ages 5 to 7: every number and every total within 20.

title: First sums
seed: week-1

defaults:
  description: Ages 5 to 7
  template: playful
  order: 3
  numbers: 0..12          # the cells come from here
  total: 12..20
  per_page: 6

worksheets:
  - name: first-sums
    title: My first magic squares
    sections:
      - {blanks: 0, count: 1}   # a finished square, as an example
      - {blanks: 2, count: 2}
      - {blanks: 3, count: 3}

  - name: more-gaps
    title: More magic squares
    blanks: [4, 5]
    count: 3
