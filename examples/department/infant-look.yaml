# The same look, for younger readers.

extends: look.yaml
text_size: 14pt
line_spacing: 1.6
corner_radius: 6pt
