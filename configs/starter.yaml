# Ages 7 to 11: one sheet that climbs from 3×3 to 4×4, with its key.
# Run `worksheets build`, or `worksheets preview` to see the pages as you edit.

title: Everyday practice
seed: week-1              # change this for new puzzles

defaults:
  description: Ages 7 to 11

worksheets:
  - name: practice        # writes practice.pdf and practice-key.pdf
    title: Magic squares
    order: [3, 4]         # a list means each of them
    offset: 0..10         # added to every cell; a range means a new one for every puzzle
    blank_ratio: 50%      # the share of cells to hide
    count: 3              # puzzles of each order
    paper: a4             # or letter

    # Remove the # before any of these to try it:
    # difficulty: medium  # easy, medium, hard or expert
    # explain: true       # the key shows every step
    # versions: 4         # four different sheets
    # template: playful   # or compact, large-print, cards
