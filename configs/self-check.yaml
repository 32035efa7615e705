# Ages 7 to 11: arithmetic that marks itself, since a wrong result spoils its row and its column.

title: Sums that mark themselves
seed: week-1

defaults:
  description: Ages 7 to 11
  calculations: all       # every gap holds a calculation

worksheets:
  - name: add-and-subtract
    title: Add, subtract and check
    sections:
      - {order: 3, start: 3..8, count: 2}
      - {order: 3, start: 20..60, count: 2}
      - {order: 4, start: 10..50, count: 2}

  - name: four-operations
    title: Four operations
    order: 4
    start: 2..10
    operations: [add, subtract, multiply, divide]
    count: 4
