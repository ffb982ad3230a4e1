name: CI

# The release workflow calls this one for every push to main.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    # Debian 12, for its Chromium and its PostgreSQL 15.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          # The rehearsal and the comparison with the first release read the history.
          fetch-depth: 0
          persist-credentials: false
      - name: Let git read a checkout that the container's user does not own
        run: git config --system --add safe.directory '*'
      - run: .ci/run
