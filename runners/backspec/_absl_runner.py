"""Runs a red or filtered Bazel test: `python _absl_runner.py FINDINGS [ABSL_ARGUMENT...]`.

It reports each case and mode as one named absl test. Judging was done in a worker.
"""

import json
import sys
from collections.abc import Callable

from absl.testing import absltest

# unittest leaves the frames of a module that sets this out of tracebacks. They explain nothing.
__unittest = True


def _test(ending: str, message: str) -> Callable[[absltest.TestCase], None]:
    def test(self: absltest.TestCase) -> None:
        if ending == "skip":
            self.skipTest(message)
        if ending != "pass":
            raise AssertionError(message)
        if message:
            print(message, flush=True)

    return test


if __name__ == "__main__":
    with open(sys.argv.pop(1), encoding="utf-8") as file:
        findings = json.load(file)
    methods = {name: _test(*finding) for name, finding in findings["tests"].items()}
    if not methods:
        sys.exit("there is nothing to test")
    # Held under a name of ours: a spec may be called `sys` or `absltest`.
    Suite = type(findings["suite"], (absltest.TestCase,), methods)
    absltest.main()
