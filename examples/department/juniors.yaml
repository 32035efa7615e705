include: department.yaml
title: Juniors

worksheets:
  - title: Homework
    description: Ages 8 to 11
    roster: ../class-set/class.csv
    puzzle_sets: 1          # each group shares its puzzles, so the key is one page
    groups:
      support: {blanks: 4, template: large-print}
      core: {order: 4}
      stretch: {order: 5, style: {background_color: cornsilk}}
