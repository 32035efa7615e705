#!/usr/bin/env bash
# Remakes the pictures in docs/images. Needs Go, poppler, ImageMagick and Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
go run ./cmd/worksheets build --quiet --out "$out" docs/gallery.yaml configs/{book,first-lesson,build-your-own,spot-the-mistake,birthday,find-x}.yaml

# picture NAME DPI FILE:PAGE... puts pages side by side.
picture() {
  local name=$1 dpi=$2 pages=()
  shift 2
  for page in "$@"; do
    pdftoppm -r "$dpi" -f "${page#*:}" -l "${page#*:}" -singlefile -png "$out/${page%:*}.pdf" "$out/${#pages[@]}"
    pages+=("$out/${#pages[@]}.png")
  done
  montage "${pages[@]}" -tile x1 -geometry +8+8 -background '#d5d9df' png:- | convert - -strip +dither -colors 64 "docs/images/$name.png"
}

picture overview 60 first-lesson:1 homework:1 challenge-key:1 spot-the-mistake:1
picture templates 48 compact:1 large-print:1 playful:1 cards:1
picture numbers 48 fractions:1 algebra:1 algebra-key:1 twenty:1
picture tasks 44 first-lesson:1 staircase:1 spot-the-mistake:1 find-x:1 birthday:1
picture book 58 book:1 book:3 book:60 book:90

go test ./cmd/worksheets -run AppInABrowser -count 1 -screenshots "$out"
convert "$out/app-1280.png" -strip +dither -colors 128 docs/images/app.png
