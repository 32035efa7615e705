# Ages 11 to 14: make an equation from a line, solve it, and fill the square.

title: Find x
seed: week-1

defaults:
  description: Ages 11 to 14

worksheets:
  - name: find-x
    title: Find x
    task: find-x
    start: 4..15
    explain: true
    sections:
      - {order: 3, count: 4}
      - {order: 3, show_total: false, count: 2}   # x on both sides
      - {order: 4, start: -8..-3, count: 2}
