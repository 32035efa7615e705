# Ages 7 to 9: multiply to fill each square, and let its rows and columns mark the work.

title: Times tables
seed: week-1

defaults:
  description: Ages 7 to 9
  order: 3
  calculations: all       # every gap holds a calculation
  operations: [multiply]
  count: 2

worksheets:
  - name: tables-2-5-10
    title: The 2, 5 and 10 times tables
    sections:             # two to ten times each number
      - {step: 2, start: 4}
      - {step: 5, start: 10}
      - {step: 10, start: 20}

  - name: tables-3-4-8
    title: The 3, 4 and 8 times tables
    sections:             # four to twelve times each number
      - {step: 3, start: 12}
      - {step: 4, start: 16}
      - {step: 8, start: 32}
