# Ages 10 to 12: one or two negative numbers, then more, and then without the total.

title: Negative numbers
seed: week-1

defaults:
  description: Ages 10 to 12

worksheets:
  - name: negatives
    title: Negative numbers
    count: 3
    explain: true
    sections:
      - title: Just below zero
        start: -2..-1       # the smallest number in each square
        blanks: 3
      - title: Further below zero
        start: -6..-3
      - title: Find the total first
        order: 4
        start: -9..-4
        show_total: false
