"""The Bazel action that judges or diffs observations, and writes the findings for a test to report.

A request is `judge`, `moves` or `diff`, then flags=FLAGS moving=MODES FINDINGS XML LOG CONTRACT
OBSERVATION... The flags are those that the command line would need to see the same. MODES are the
moving ones that the spec has a test for, which `moves` judges and `judge` leaves out. XML is empty
unless the test is green.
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
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import Joined, judge
from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Observation, Outcome

# What it is about, whether the test should `fail`, `skip` or `pass`, and what it should say.
_Finding = tuple[Verdict, str, str]
_NO_TEST = """NOT-RUN {0}: Bazel has no test for the mode {1}
  It looks for moving modes in the UTF-8 files below specs/. For any other, write
  backspec_suite(moving_modes = ["{1}"]) in the BUILD file"""


def main() -> int:
    return _worker.serve(lambda startup: _write_findings)


def _write_findings(arguments: list[str]) -> tuple[int, str]:
    kind, flags, moving, findings_file, xml_file, log_file, contract_file, *files = arguments
    contract = store.load(Contract, Path(contract_file))
    if "--regressions-only" in shlex.split(flags.removeprefix("flags=")):
        contract = replace(contract, regressions_only=True)
    observations = _by_target([store.load(Observation, Path(file)) for file in files])
    observations = [_with_left_out(contract, one) for one in observations]
    tests: dict[str, tuple[str, str]] = {}
    found = _compared(contract, observations)
    if kind != "diff":
        found = _judged(contract, observations[0], flags.removeprefix("flags="))
        found = _own_share(found, kind, moving.removeprefix("moving=").split(","))
    for subject, ending, message in found:
        name = _identifier(f"test_{subject.case.name}_{subject.outcome.mode}")
        while name in tests:
            name += "_"
        tests[name] = ending, message
    if kind == "moves" and not tests:  # Bazel only looked for the words.
        tests["test_moves"] = "skip", "the spec uses a moving mode's name, but has no such mode"
    suite = _identifier(contract.name)
    findings = json.dumps({"suite": suite, "tests": tests}).encode()
    store.write_atomically(Path(findings_file), findings)
    store.write_atomically(Path(xml_file), junit.green_report(suite, tests))
    store.write_atomically(Path(log_file), junit.green_log(tests))
    return 0, ""


def _by_target(observations: list[Observation]) -> list[Observation]:
    """Each moving mode comes in an observation of its own."""
    found: dict[tuple[str, str], list[Observation]] = {}
    for one in observations:
        found.setdefault((one.backend, one.device), []).append(one)
    return [
        Joined(*target, runs[0].versions, (), runs=tuple(runs)) if runs[1:] else runs[0]
        for target, runs in found.items()
    ]


def _with_left_out(contract: Contract, observation: Observation) -> Observation:
    """What a plugin's or the quick tier's plan lacks is skipped, where it would be red."""
    if not (left_out := contract.left_out_for(observation.backend, observation.device)):
        return observation
    runs = observation.runs if isinstance(observation, Joined) else (observation,)
    command = f"tools/backspec run {shlex.quote(contract.path)} --backend {observation.backend}"
    outcomes = tuple(
        Outcome(*run, "unsupported", f"not run, as {why}; `{command}` runs it")
        for run, why in left_out.items()
    )
    skipped = replace(runs[0], outcomes=outcomes)
    return Joined(skipped.backend, skipped.device, observation.versions, (), runs=(skipped, *runs))


def _own_share(found: Iterator[_Finding], kind: str, moving: list[str]) -> Iterator[_Finding]:
    for verdict, ending, message in found:
        mode = verdict.mode
        if bool(mode.move) == (kind == "moves") and (not mode.move or mode.name in moving):
            yield verdict, ending, message
        elif kind == "judge" and mode.name in moving:
            yield verdict, "skip", "the test whose name ends in _moves judges this mode"
        elif kind == "judge":
            yield verdict, "fail", text.printable(_NO_TEST.format(verdict.contract.path, mode.name))


def _judged(contract: Contract, observation: Observation, flags: str) -> Iterator[_Finding]:
    if "--keras" in (words := shlex.split(flags)):
        origin = {"keras-from": words[words.index("--keras") + 1]}
        is_release = origin["keras-from"] == observation.versions.get("keras")
        observation = replace(
            observation, versions=observation.versions | ({} if is_release else origin)
        )
    for verdict in judge(contract, observation):
        if verdict.status == "pass":
            yield verdict, "pass", f"baseline {verdict.baseline}" if verdict.baseline else ""
        elif verdict.status == "unsupported":
            yield verdict, "skip", text.printable(f"unsupported: {verdict.note}")
        else:
            yield (
                verdict,
                "fail" if verdict.red else "pass",
                messages.explain_verdict(verdict, flags, with_traceback=verdict.red),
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
            yield subject, ending, messages.explain_comparison(comparison, comparison.red)


def _identifier(name: str) -> str:
    """`axis=-1` must not read as `axis=1`, so the sign is spelt out."""
    signed = re.sub(r"(?<!\w)-(?=[\d.i])", "minus", name)
    return re.sub(r"[\W_]+", "_", signed).strip("_") or "spec"
