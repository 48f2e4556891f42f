# For a tag such as v1.2.3: tests, attaches the packages to the release, and publishes the page.
# actionlint checks this file, but it has not been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests of `check` make a sandbox, and need an init to collect ended processes.
      options: --init --privileged
    timeout-minutes: 90
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test
      - run: scripts/dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - uses: softprops/action-gh-release@v2
        with:
          files: chessroute*

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
