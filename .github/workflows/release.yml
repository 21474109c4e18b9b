name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The site is the same for every platform, so it is built once.
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: scripts/web --build-only
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist/web
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  package:
    needs: web
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - run: scripts/package --built-site
      - if: runner.os != 'Linux'
        run: rm dist/hex-*-web.zip
      - uses: actions/upload-artifact@v7
        with:
          name: archives-${{ matrix.os }}
          # The game, the server and, from Linux, the site.
          path: dist/hex-*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archives-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./hex-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: package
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
