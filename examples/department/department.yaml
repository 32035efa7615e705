# What every worksheet of the department starts from. Paths count from this file.

defaults:
  template: look.yaml
  footer: Mathematics department
  offset: 0..20
