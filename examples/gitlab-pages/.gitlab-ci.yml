# GitLab keeps schedules in the project, not in this file. Under Build > Pipeline
# schedules, add one with the interval `17 4 * * 1,5` in UTC: Monday and Friday.

variables:
  # The address that you clone the worksheets source from, then @ and the 40 characters of
  # its latest commit. Keep that pinned: another may draw other puzzles from the same seed.
  WORKSHEETS_SOURCE: https://example.com/OWNER/worksheets.git@COMMIT
  # Set to "true" to publish the keys from Friday to Sunday.
  KEYS_FROM_FRIDAY: "false"

publish:
  pages: true
  image: golang:1.27
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - source_folder=$(mktemp -d)
    - git clone --quiet --no-checkout "${WORKSHEETS_SOURCE%@*}" "$source_folder"
    - git -C "$source_folder" checkout --quiet "${WORKSHEETS_SOURCE##*@}"
    - CGO_ENABLED=0 go build -C "$source_folder" -trimpath -o worksheets ./cmd/worksheets
    # The week is the seed on every trigger, so a midweek push keeps Monday's puzzles.
    - today=$(date -u +%G-W%V/%u)
    - keys=false
    - if [ "${today#*/}" -ge 5 ]; then keys=$KEYS_FROM_FRIDAY; fi
    - |
      "$source_folder/worksheets" site --out public --seed "${today%/*}" "--keys=$keys"
  artifacts:
    paths: [public]
