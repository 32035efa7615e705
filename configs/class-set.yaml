# Ages 7 to 11: three levels under one title, and one key.

title: Number puzzles
seed: week-1

defaults:
  description: Ages 7 to 11

worksheets:
  - name: class-set
    title: Magic squares
    offset: 0..20

    # For a named sheet for every pupil, save your class list in this folder with
    # the columns `name` and `group`, and remove the # below. Until then, each
    # group gets one sheet: A, B and C.
    # roster: class.csv

    groups:               # only the key prints these names
      support: {order: 3, blanks: 4}
      core: {order: 4}
      stretch: {order: 4, difficulty: medium}
