# A named sheet for every pupil in class.csv, at their group's level, and one short key.

title: Class 5B
seed: autumn-week-3

worksheets:
  - name: homework
    title: Homework
    roster: class.csv
    offset: 0..20
    groups:
      support: {order: 3, blanks: 4}
      core: {order: 4}
      stretch: {order: 4, difficulty: medium}
