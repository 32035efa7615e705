# Ages 6 to 7: a first lesson, with an example, squares to check, tiles to cut out, and gaps.

title: A first lesson
seed: week-1

defaults:
  description: Ages 6 to 7

worksheets:
  - name: first-lesson
    title: What is a magic square?
    template: playful
    order: 3
    start: 0..2             # every total is 18 or less
    slides: true            # for the front of the class
    sections:
      - instructions: A row goes across. A column goes down. A diagonal goes from corner to corner.
        count: 0            # words alone
      - title: Look
        blanks: 0
        count: 1
      - title: Is it magic?
        task: check
        count: 4
      - title: Cut and place
        blanks: 4
        show_numbers: tiles
        count: 2
      - title: Fill the gaps
        blanks: [2, 3]
        count: 3
