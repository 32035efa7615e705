# The department's look.

accent_color: "#14532d"
shade_color: "#e6f2ea"
header: [name, class, date]
