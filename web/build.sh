#!/usr/bin/env bash
# Writes the app into a folder as static files, for any web host and any sub-path. Needs only Go.
set -euo pipefail
if [ "$#" -ne 1 ]; then
  echo "usage: web/build.sh DIR" >&2
  exit 2
fi
if [ -e "$1/index.html" ] && [ ! -e "$1/engine.wasm" ]; then
  echo "$1 already has another index.html, which was left as it is; choose another folder" >&2
  exit 1
fi
mkdir -p -- "$1/fonts"
out=$(CDPATH='' cd -- "$1" && pwd)
cd "$(dirname "$0")/.."

# Without inlining in the libraries, which do little of a build's work, the download is 3% smaller.
smaller=()
for libraries in github.com/{xuri,go-text,jung-kurt} golang.org/x gopkg.in; do
  smaller+=("-gcflags=$libraries/...=-l")
done
for module in engine workbook; do
  GOOS=js GOARCH=wasm go build -trimpath "${smaller[@]}" -ldflags='-s -w' -o "$out/$module.wasm" "./web/$module"
done
go run ./web/export "$out"
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" LICENSE NOTICES.txt "$out"
for font in templates/fonts/*; do
  [[ $font == */NotoSans-* ]] || install -m 644 "$font" "$out/fonts" # the engine holds those itself
done
