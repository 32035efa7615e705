#!/bin/sh
exec "$(dirname "$0")/worksheets" app
