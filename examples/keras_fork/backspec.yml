# Copy this into .github/workflows/ of a Keras fork, and set the repository variable BACKSPEC_REPOSITORY
# to the owner/name of backspec's repository. Each pull request then gets a summary of what it changes.
name: backspec

on:
  pull_request:
    paths: ["keras/**"]
  # Pull requests can read only the caches of their own branch and of the base. This fills the base's.
  push:
    branches: [master]
    paths: ["keras/**"]

permissions:
  contents: read

jobs:
  changes:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        backend: [jax, tensorflow, torch, numpy]
    env:
      BACKEND: ${{ matrix.backend }}
    steps:
      # For a pull request this is the merge, whose first parent is the base.
      - uses: actions/checkout@v4
        with:
          path: keras
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.BACKSPEC_REPOSITORY }}
          path: backspec
          persist-credentials: false
      - uses: actions/cache/restore@v4
        with:
          path: |
            ~/.cache/backspec/observations
            ~/.cache/backspec/compiled
          key: backspec-${{ matrix.backend }}-${{ github.run_id }}
          restore-keys: backspec-${{ matrix.backend }}-
      - name: What does it change?
        working-directory: backspec
        run: >-
          tools/backspec changes --keras ../keras --base HEAD^ --backend "$BACKEND"
          --format markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: |
            ~/.cache/backspec/observations
            ~/.cache/backspec/compiled
          key: backspec-${{ matrix.backend }}-${{ github.run_id }}
