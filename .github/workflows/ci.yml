name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's Chromium is a snap.
    container: node:20-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  outside:
    name: Packages and protocol
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run test:packages
      - run: npm run test:conformance
