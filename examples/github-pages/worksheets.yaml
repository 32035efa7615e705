# The workflow in .github/workflows publishes this with a new seed every Monday.

title: This week's magic squares

worksheets:
  - {title: Starting out, order: 3, offset: 0..10, template: playful}
  - {title: Keeping going, order: 4, offset: 0..20}
  - {title: A challenge, order: 4, difficulty: hard, count: 4, explain: true}
