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
          fetch-depth: 0 # So that the commit of the base's file is there.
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
            base.zip
          key: backspec-${{ github.run_id }}
          restore-keys: backspec-
      - name: What does it change?
        working-directory: backspec
        run: |
          shared=()
          if [ -f ../base.zip ]; then shared=(--base-file ../base.zip); fi
          tools/backspec changes --keras ../keras --base HEAD^ "${shared[@]}" \
            --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Write the base's file
        if: ${{ !cancelled() && github.event_name == 'push' }}
        working-directory: backspec
        run: tools/backspec base --keras ../keras -o ../base.zip
      - name: Publish it for contributors
        if: ${{ !cancelled() && github.event_name == 'push' }}
        uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: backspec-base
          path: base.zip
          retention-days: 14
      - uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        if: ${{ !cancelled() }}
        with:
          path: |
            ~/.cache/backspec/observations
            ~/.cache/backspec/compiled
            base.zip
          key: backspec-${{ github.run_id }}
