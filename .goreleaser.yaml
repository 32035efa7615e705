version: 2
project_name: worksheets

builds:
  - main: ./cmd/worksheets
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X worksheets/internal/release.Version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - CONTRIBUTING.md
      - NOTICES.txt
      - docs
      - examples
      - templates/languages # to copy, for wording of your own
      - src: launchers/{{ .Os }}/*
        strip_parent: true
      - src: templates/fonts/LICENSE-*.txt
        dst: font-licences
        strip_parent: true

changelog:
  disable: true
