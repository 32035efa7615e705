extends: classic

accent_color: "#1b5e3a"
shade_color: "#e6f2ea"
corner_radius: 4pt
header: [name, class, date]
