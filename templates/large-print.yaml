# Numbers are a fifth larger than in classic, nothing on the sheet or the key is
# smaller than 18 pt, and contrast is full.
extends: classic

magnification: 1.2
margin: 10mm             # a grid that spans classic's page needs the extra width
title_size: 28pt
text_size: 18pt
small_size: 18pt
cell_size: 16.5mm

line_color: black
shade_color: none
line_width: 1.2pt
border_width: 2.5pt
