name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A newer Rust brings new lints and other sizes, so it comes by a commit and not by itself.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # tests/packaging installs from this clone, which Cargo cannot do from a shallow one.
          fetch-depth: 0
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  boards-on-windows:
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install $env:RUSTUP_TOOLCHAIN --profile minimal --target thumbv6m-none-eabi --target thumbv7em-none-eabihf --no-self-update
      - run: cargo boards
