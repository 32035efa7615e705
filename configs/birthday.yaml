# Ages 9 to 13: a date along the top row, completed with different whole numbers.

title: Birthday squares
seed: week-1

defaults:
  description: Ages 9 to 13

worksheets:
  - name: birthday
    title: Birthday squares
    sections:
      - title: Ramanujan, 22 December 1887
        instructions: The top row is this mathematician’s birthday. Some other numbers are there to help.
        difficulty: open
        grid: |
          22 12 18 87
          88  _  _ 25
           _ 24 89  _
          19  _  _ 11

      - title: Ada Lovelace, 10 December 1815
        difficulty: open
        grid: |             # write any date here: the rest is found for you
          10 12 18 15
           _  _  _  _
           _  _  _  _
           _  _  _  _
