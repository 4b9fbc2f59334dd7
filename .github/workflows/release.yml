name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The same as in check.yml.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  page-boards-and-c:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build the page, and test it
        run: tests/run web
      - name: Install the chips' targets
        run: tests/setup
      - name: Build the boards' files
        run: cargo boards
      - name: Pack the C libraries
        run: core/c/pack
      - uses: actions/upload-artifact@v7
        with:
          name: page-boards-and-c
          path: |
            target/oddsmith.html
            target/oddsmith-microbit-v1.hex
            target/oddsmith-microbit-v2.hex
            target/oddsmith-nucleo-f4.bin
            target/oddsmith-pico.uf2
            target/oddsmith-c.tar.gz
          if-no-files-found: error

  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the command
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET" --no-self-update
          cargo install --locked --path host-cli --target "$TARGET" --root target/installed
      - name: Pack it with its licences
        working-directory: target/installed/bin
        run: |
          cp ../../../LICENSE-* .
          mkdir ../packed
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../packed/oddsmith-$TARGET.zip" .
          else
            tar czf "../packed/oddsmith-$TARGET.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/installed/packed
          if-no-files-found: error

  publish:
    needs: [page-boards-and-c, command]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
