# Ages 9 to 11: tenths, then hundredths.

title: Decimals
seed: week-1

defaults:
  description: Ages 9 to 11
  order: [3, 4]
  count: 3

worksheets:
  - name: tenths
    title: Adding tenths
    step: 0.1
    offset: 0..2

  - name: hundredths
    title: Adding hundredths
    step: 0.05
    offset: 0..1
