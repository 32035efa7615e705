name: Publish worksheets

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1" # Monday, in UTC: new puzzles
    - cron: "17 4 * * 5" # Friday: the keys, if you turn them on below
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # The week is the seed on every trigger, so a midweek push keeps Monday's puzzles.
      - id: week
        run: |
          read -r week day < <(date -u "+%G-W%V %u")
          echo "seed=$week" >> "$GITHUB_OUTPUT"
          if [ "$day" -ge 5 ]; then echo "from-friday=true" >> "$GITHUB_OUTPUT"; fi

      # Replace OWNER with the account that holds the worksheets source, and COMMIT with the
      # 40 characters of its latest commit. Keep that pinned: another may draw other puzzles.
      - uses: OWNER/worksheets@COMMIT
        with:
          seed: ${{ steps.week.outputs.seed }}
          # To publish the keys from Friday to Sunday, remove the # below.
          # keys: ${{ steps.week.outputs.from-friday }}

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
