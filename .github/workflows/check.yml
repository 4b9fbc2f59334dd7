name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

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
      - run: .ci/run
