version: "2"

run:
  tests: true

linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, nilerr, revive, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      exclude-functions:
        # Writes to memory cannot fail, and a buffered writer reports when it is flushed.
        - fmt.Fprintf
        - fmt.Fprintln
        # These close things that were only read.
        - (*os.File).Close
        - (io/fs.File).Close
        - (*os.Root).Close
        - (io.ReadCloser).Close
        - (*github.com/xuri/excelize/v2.File).Close
        - (*github.com/xuri/excelize/v2.Rows).Close

formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
