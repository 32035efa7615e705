# The least paper and ink: narrow margins, small grids, no shading.
extends: classic

margin: 10mm
title_size: 14pt
text_size: 9pt
small_size: 7pt
cell_size: 9mm

shade_color: none
line_width: 0.4pt
border_width: 0.9pt
