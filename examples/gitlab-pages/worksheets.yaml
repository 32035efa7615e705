# .gitlab-ci.yml publishes this with a new seed every Monday.

title: Magic squares of the week

worksheets:
  - {title: Whole numbers, order: [3, 4], offset: 0..20, count: 3}
  - {title: Decimals, order: 3, step: 0.1, offset: 0..2}
