# For .github/workflows/ of a Keras backend. docs/plugins.md has the commands that set it up.
# It is red only where a run that held no longer does. known.yaml lists those that fail already.
name: backspec

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

concurrency:
  group: backspec-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  score:
    name: score
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      # The submodule .backspec fixes the catalogue, so a new spec cannot turn a pull request red.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          submodules: true
          persist-credentials: false
      # Install the versions of Keras and of your framework that known.yaml was written with.
      # Without SciPy some specs cannot run, which is red.
      - name: Install the backend
        run: |
          python3 -m venv .venv
          .venv/bin/pip install --editable . scipy
      - name: Score it
        shell: bash
        run: >-
          .backspec/tools/backspec score --python .venv/bin/python --backend toy
          --expectations known.yaml --regressions-only --format markdown
          | tee -a "$GITHUB_STEP_SUMMARY"
