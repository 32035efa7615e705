# A school's own look, kept in a template file that every config can share.

defaults:
  template: school.yaml
  logo: logo.png
  footer: Maths club

worksheets:
  - name: club
    title: Maths club
    order: [3, 4]
    start: -10..-1
    count: 3
