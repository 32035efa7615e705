# Ages 9 to 12: fractions with one denominator, in lowest terms, and as mixed numbers.

title: Fractions
seed: week-1

defaults:
  description: Ages 9 to 12
  order: 3

worksheets:
  - name: same-denominator
    title: Adding fractions
    step: [1/10, 1/12, 1/16]
    fractions: same-denominator
    count: 2

  - name: lowest-terms
    title: Different denominators
    instructions: Give each answer in its lowest terms.
    step: [1/8, 1/12, 1/20]
    count: 2

  - name: mixed-numbers
    title: Mixed numbers
    step: [1/4, 1/12]
    offset: 0..2
    fractions: mixed
    count: 3
