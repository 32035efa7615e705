name: Publish the app and the examples

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1"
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
      - id: week
        run: echo "seed=$(date -u +%G-W%V)" >> "$GITHUB_OUTPUT"
      - uses: ./
        with:
          seed: ${{ steps.week.outputs.seed }}
          config: |
            examples/github-pages/worksheets.yaml
            examples/one-sheet/worksheets.yaml
            examples/own-squares/worksheets.yaml
            examples/school-style/worksheets.yaml
      - run: web/build.sh site/app # with the Go that the step above set up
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
