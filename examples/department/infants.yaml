include: department.yaml
title: Infants

worksheets:
  - title: Make the total
    description: Ages 5 to 7
    template: infant-look.yaml
    language: simple-words.yaml
    offset: 0..1
    blanks: 3
