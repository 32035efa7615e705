# Colour, round corners and big cells for young children. The colours are dark
# on pale, so a black and white copy stays clear.
extends: classic

title_size: 26pt
text_size: 13pt
small_size: 9pt
cell_size: 15mm

color: "#1d2440"
accent_color: "#0b62a4"
line_color: "#0b62a4"
shade_color: "#ffefb8"

line_width: 1pt
border_width: 2.5pt
corner_radius: 9pt
