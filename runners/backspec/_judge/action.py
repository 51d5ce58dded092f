"""The Bazel action that judges or diffs observations, and writes the findings for a test to report.

A request is `judge` or `diff`, then flags=FLAGS FINDINGS XML LOG CONTRACT OBSERVATION... The flags
are those that the command line would need to see the same. XML is empty unless the test is green.
"""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from backspec import _worker
from backspec._judge import junit, messages, text
from backspec._judge.diff import diff
from backspec._judge.verdicts import Verdict, judge
from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Observation

# What it is about, whether the test should `fail`, `skip` or `pass`, and what it should say.
_Finding = tuple[Verdict, str, str]


def main() -> int:
    return _worker.serve(lambda startup: _write_findings)


def _write_findings(arguments: list[str]) -> tuple[int, str]:
    kind, flags, findings_file, xml_file, log_file, contract_file, *observation_files = arguments
    contract = store.load(Contract, Path(contract_file))
    observations = [store.load(Observation, Path(file)) for file in observation_files]
    tests: dict[str, tuple[str, str]] = {}
    found = _compared(contract, observations)
    if kind == "judge":
        found = _judged(contract, observations[0], flags.removeprefix("flags="))
    for subject, ending, message in found:
        name = _identifier(f"test_{subject.case.name}_{subject.outcome.mode}")
        while name in tests:
            name += "_"
        tests[name] = ending, message
    suite = _identifier(contract.name)
    findings = json.dumps({"suite": suite, "tests": tests}).encode()
    store.write_atomically(Path(findings_file), findings)
    store.write_atomically(Path(xml_file), junit.green_report(suite, tests))
    store.write_atomically(Path(log_file), junit.green_log(tests))
    return 0, ""


def _judged(contract: Contract, observation: Observation, flags: str) -> Iterator[_Finding]:
    if "--keras" in (words := shlex.split(flags)):
        origin = {"keras-from": words[words.index("--keras") + 1]}
        is_release = origin["keras-from"] == observation.versions.get("keras")
        observation = replace(
            observation, versions=observation.versions | ({} if is_release else origin)
        )
    for verdict in judge(contract, observation):
        if verdict.status == "pass":
            yield verdict, "pass", ""
        elif verdict.status == "unsupported":
            yield verdict, "skip", text.printable(f"unsupported: {verdict.note}")
        else:
            yield (
                verdict,
                "fail" if verdict.red else "pass",
                messages.explain_verdict(verdict, flags),
            )


def _compared(contract: Contract, observations: list[Observation]) -> Iterator[_Finding]:
    for comparison in diff(contract, observations):
        subject = comparison.sides[0]
        if comparison.status == "same":
            yield subject, "pass", ""
        elif comparison.status == "skipped":
            yield subject, "skip", "fewer than two backends have this mode"
        else:
            ending = "fail" if comparison.red else "pass"
            yield subject, ending, messages.explain_comparison(comparison)


def _identifier(name: str) -> str:
    """`axis=-1` must not read as `axis=1`, so the sign is spelt out."""
    signed = re.sub(r"(?<!\w)-(?=[\d.i])", "minus", name)
    return re.sub(r"[\W_]+", "_", signed).strip("_") or "spec"
