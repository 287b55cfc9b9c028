# NOT RUN YET. This file has passed actionlint, but no runner has executed it.
#
# Attaches the site, the npm tarball, the wheels and the command to a release once it is published,
# so that their users need no Rust.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: 1.95.0

jobs:
  web:
    name: The site and the npm package
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install "$RUST" --profile minimal --target wasm32-unknown-unknown
          rustup default "$RUST"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: cargo xtask web
      - name: Pack the site
        run: |
          mkdir assets
          cp target/dist/cacumen-*.tgz assets
          cp LICENSE-* target/dist/web
          cd target/dist/web
          zip -r "$GITHUB_WORKSPACE/assets/cacumen-site.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: assets
          if-no-files-found: error

  native:
    name: The command and the wheel for ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      matrix:
        # The command needs the C library of the Linux that builds it, so that is an old one.
        include:
          - { name: linux-x86_64, os: ubuntu-22.04 }
          - { name: linux-aarch64, os: ubuntu-22.04-arm }
          - { name: macos-aarch64, os: macos-latest }
          - { name: windows-x86_64, os: windows-latest }
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install "$RUST" --profile minimal
          rustup default "$RUST"
      - name: Build and pack the command
        env:
          NAME: ${{ matrix.name }}
        run: |
          cargo install --locked --path crates/cacumen --root built
          built/bin/cacumen sudoku daily
          cp LICENSE-* built/bin
          cp crates/cacumen-print/fonts/OFL.txt built/bin/LICENSE-OFL
          mkdir assets
          tar -czf "assets/cacumen-$NAME.tar.gz" -C built/bin .
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUST }}
          manylinux: auto
          args: --release --locked --manifest-path bindings/python/Cargo.toml --out assets
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: assets
          if-no-files-found: error

  attach:
    name: Attach them to the release
    needs: [web, native]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: assets
          merge-multiple: true
      - run: gh release upload "$GITHUB_REF_NAME" assets/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
