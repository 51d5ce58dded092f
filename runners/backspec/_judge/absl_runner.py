"""The program behind every Bazel test: one named absl test for each case and mode.

Started with `judge CONTRACT OBSERVATION` or `diff CONTRACT OBSERVATION...`, then `--` and absl's
own arguments.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from absl.testing import absltest

from backspec._judge import messages, text
from backspec._judge.diff import diff
from backspec._judge.verdicts import Verdict, judge
from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Observation

# unittest leaves the frames of a module that sets this out of tracebacks. They explain nothing.
__unittest = True


class _Finding(NamedTuple):
    subject: Verdict
    failure: str = ""
    skip: str = ""
    remark: str = ""


def main() -> None:
    end = sys.argv.index("--")
    kind, contract_file, *observation_files = sys.argv[1:end]
    del sys.argv[1 : end + 1]
    contract = store.load(Contract, Path(contract_file))
    observations = [store.load(Observation, Path(file)) for file in observation_files]
    methods = {}
    for finding in (_compared if kind == "diff" else _judged)(contract, observations):
        name = _identifier(f"test_{finding.subject.case.name}_{finding.subject.outcome.mode}")
        while name in methods:
            name += "_"
        methods[name] = _test(finding)
    name = _identifier(contract.name)
    suite = type(name, (absltest.TestCase,), {**methods, "__module__": "__main__"})
    vars(sys.modules["__main__"])[name] = suite
    absltest.main()


def _judged(contract: Contract, observations: list[Observation]) -> Iterator[_Finding]:
    for verdict in judge(contract, *observations):
        if verdict.red:
            yield _Finding(verdict, failure=messages.explain_verdict(verdict))
        elif verdict.status == "unsupported":
            yield _Finding(verdict, skip=text.printable(f"unsupported: {verdict.note}"))
        else:
            is_known = verdict.status == "known"
            yield _Finding(verdict, remark=messages.explain_verdict(verdict) if is_known else "")


def _compared(contract: Contract, observations: list[Observation]) -> Iterator[_Finding]:
    for comparison in diff(contract, observations):
        subject = comparison.sides[0]
        if comparison.red:
            yield _Finding(subject, failure=messages.explain_comparison(comparison))
        elif comparison.status == "skipped":
            yield _Finding(subject, skip="fewer than two backends have this mode")
        else:
            differs = comparison.status == "explained"
            yield _Finding(
                subject, remark=messages.explain_comparison(comparison) if differs else ""
            )


def _test(finding: _Finding) -> Callable[[absltest.TestCase], None]:
    def test(self: absltest.TestCase) -> None:
        if finding.failure:
            raise AssertionError(finding.failure)
        if finding.skip:
            self.skipTest(finding.skip)
        if finding.remark:
            print(finding.remark, flush=True)

    return test


def _identifier(name: str) -> str:
    """`axis=-1` must not read as `axis=1`, so the sign is spelt out."""
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<!\w)-(?=[\d.i])", "minus", name)).strip("_") or "spec"
