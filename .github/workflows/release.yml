name: Windows download

on:
  push:
    tags: ["**"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The runner has no sound card, so the spoken trials are skipped.
  build:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Build it and try it
        shell: bash
        run: bash .ci/windows
      - uses: actions/upload-artifact@v4
        with:
          name: ninety-nine-windows
          path: dist/ninety-nine-windows.zip
          if-no-files-found: error

  attach:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: ninety-nine-windows
      - name: Attach it to the tag's release
        run: |
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" ninety-nine-windows.zip --clobber
