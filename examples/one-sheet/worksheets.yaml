seed: autumn

worksheets:
  - name: practice
    title: Magic squares
    count: 2
    sections:
      - {order: 3, offset: 0..10}
      - {order: 4, blank_ratio: 50%}
      - {order: 4, difficulty: medium}
