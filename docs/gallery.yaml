# The pages that gallery.sh photographs.
seed: gallery
worksheets:
  - {name: compact, title: Compact, template: compact, order: 4, count: 20}
  - {name: large-print, title: Large print, template: large-print, count: 4}
  - {name: playful, title: Playful, template: playful, numbers: 0..12, total: 12..20, blanks: 3}
  - {name: cards, title: Cards, template: cards, order: [3, 4], count: 3}
  - {name: fractions, title: Twelfths, step: 1/12, offset: 0..2, fractions: mixed}
  - {name: algebra, title: Algebra, kind: algebra, order: [3, 4], count: 3, explain: true}
  - {name: twenty, title: Twenty by twenty, order: 20, difficulty: medium, count: 1}
  - {name: homework, title: Homework, roster: [Amara Okafor], sections: [{step: 1/4, fractions: mixed, count: 2}, {order: 4, start: -8, count: 2}, {kind: algebra, count: 2}]}
  - {name: challenge, title: Challenge, order: 4, difficulty: [medium, expert], count: 1, explain: true, style: {accent_color: '#1d6fb8'}}
