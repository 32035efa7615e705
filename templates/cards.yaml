# Task cards to cut out. Each card carries its own rules and the sheet's code.
extends: classic

margin: 10mm
title_size: 14pt
small_size: 8.5pt
cell_size: 12mm

header: []
cut_lines: true
