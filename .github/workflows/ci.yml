name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The oldest supported version. The install check also starts the product on the current LTS.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
