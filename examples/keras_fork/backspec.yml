# Copy this into .github/workflows/ of a Keras fork, and fill in `repository` below. Each pull request
# then gets a summary of what it changes.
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

concurrency:
  group: backspec-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # One job has every backend, because a model that one framework saves is loaded by another.
  changes:
    name: changes
    runs-on: ubuntu-latest
    timeout-minutes: 240
    steps:
      # For a pull request this is the merge, whose first parent is the base.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: keras
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # Write the name here. A pull request from a fork gets no repository variables.
          repository: OWNER/backspec
          path: backspec
          persist-credentials: false
      - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: |
            ~/.cache/backspec/observations
            ~/.cache/backspec/compiled
          key: backspec-${{ github.run_id }}
          restore-keys: backspec-
      - name: What does it change?
        working-directory: backspec
        run: >-
          tools/backspec changes --keras ../keras --base HEAD^
          --format markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        if: ${{ !cancelled() }}
        with:
          path: |
            ~/.cache/backspec/observations
            ~/.cache/backspec/compiled
          key: backspec-${{ github.run_id }}
