# A page from a good workbook, in black and white. Every other template extends
# this one, so it gives each setting a value.

margin: 15mm
gutter: 0mm              # extra margin on the bound edge

title_size: 22pt
text_size: 11pt
small_size: 8pt          # footers, and the least that any number shrinks to
line_spacing: 1.4        # times the size of the text
cell_size: 11.5mm        # cells grow from this to fill the page
magnification: 1         # above 1, the least size of numbers, times their size here

color: black             # text and numbers
accent_color: black      # titles, puzzle numbers and grid borders
line_color: "#555555"    # lines inside grids, and lines to write on
shade_color: "#ededed"   # behind the given numbers

background_color: none
line_width: 0.6pt
border_width: 1.5pt
corner_radius: 0pt

header: [name, date]
cut_lines: false
