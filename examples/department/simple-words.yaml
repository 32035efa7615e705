# Shorter rules. Every other phrase stays as it is in English.

extends: en
add_to_shown: Fill the gaps. Each line must make the total → ↓
