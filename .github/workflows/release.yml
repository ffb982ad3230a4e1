name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # npm trusts this workflow by its identity, so there is no token to keep.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          # Trusted publishing needs npm 11.5.1, to which pnpm hands each tarball.
          node-version: 24
          check-latest: true
          # What is published must not come from a cache that another run could have written.
          package-manager-cache: false
      - run: pnpm install --frozen-lockfile
      # While there are changesets it keeps a pull request that versions them. Once that is merged, it publishes.
      - uses: changesets/action@v1
        with:
          version: pnpm run release:version
          publish: pnpm run release:publish
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
