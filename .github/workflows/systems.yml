# NOT RUN YET. This file has passed actionlint, but no runner has executed it. The checks that
# are run on every commit are those of .ci/run, on Linux.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    name: ${{ matrix.part }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        part: [rust, js, python]
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95.0
      - uses: actions/setup-node@v4
        if: matrix.part == 'js'
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        if: matrix.part == 'python'
        with:
          python-version: "3.12"
      # The task installs it by itself only on Debian and Ubuntu.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: --channel conda-forge poppler
      - name: Put Poppler on the path
        run: |
          echo "$MAMBA_ROOT_PREFIX/envs/tools/bin" >> "$GITHUB_PATH"
          echo "$MAMBA_ROOT_PREFIX/envs/tools/Library/bin" >> "$GITHUB_PATH"
      - uses: browser-actions/setup-chrome@v1
        id: chrome
        if: matrix.part == 'js'

      - run: cargo xtask test ${{ matrix.part }}
        env:
          CHROMIUM: ${{ steps.chrome.outputs.chrome-path }}

      - name: Build the command
        if: matrix.part == 'rust'
        run: |
          cargo install --locked --path crates/cacumen --root target/dist
          target/dist/bin/cacumen sudoku daily
      - name: Build the npm package and the site
        if: matrix.part == 'js'
        run: |
          cargo xtask js
          cargo xtask web
      - name: Build the wheel
        if: matrix.part == 'python'
        run: python -m pip wheel --no-deps --wheel-dir target/dist ./bindings/python
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.part }}-${{ matrix.os }}
          path: target/dist
