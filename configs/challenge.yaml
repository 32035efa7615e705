# Ages 10 to 16: medium, hard and expert puzzles, with every step on the key.

title: Maths club challenge
seed: week-1

defaults:
  description: Ages 10 to 16

worksheets:
  - name: challenge
    title: Magic square challenge
    explain: true
    count: 2
    sections:
      - {order: 4, difficulty: medium}
      - {order: 4, difficulty: hard}
      - {order: 4, difficulty: expert}
