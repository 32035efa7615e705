# Ages 7 to 11: check some squares, mend one wrong number, and find two that have changed places.

title: Spot the mistake
seed: week-1

defaults:
  description: Ages 7 to 11

worksheets:
  - name: spot-the-mistake
    title: Spot the mistake
    start: 1..12
    sections:
      - {title: 'Is it magic?', task: check, order: 3, count: 3}
      - {title: One wrong number, task: mend, order: [3, 4], count: 3}
      - {title: Two swapped numbers, task: swap, order: [3, 4], count: 3}
