"""What a hunt has found so far. Each finding is written at once, so a killed hunt loses none."""

from __future__ import annotations

import collections
import itertools
from pathlib import Path

from backspec._judge.diff import diff_verdicts
from backspec._judge.verdict import Verdict
from backspec_tools._engine.run import Listener
from backspec_tools._hunt import findings
from backspec_tools._hunt.examining import Examiner
from backspec_tools._hunt.findings import Finding
from backspec_tools._hunt.suspicion import Suspicion


class Report:
    def __init__(self, folder: Path, seed: int, listener: Listener) -> None:
        self._folder, self._seed, self._listener = folder, seed, listener
        self._by_cause: dict[tuple[object, ...], Finding] = {}
        self.findings: dict[Path, Finding] = {}
        self.errors: list[str] = []
        self.specs: set[Path] = set()  # Those of which some trial gave a result.
        self.slow: set[Path] = set()  # Those of which some trial took too long.
        self.counts = collections.Counter[str]()

    def note_error(self, message: str) -> None:
        self.errors.append(message)
        self._listener.complain(message)

    def groups(self, finding: Finding) -> bool:
        """Puts it with an earlier finding of the same cause, if there is one."""
        if first := next(filter(None, map(self._by_cause.get, finding.causes)), None):
            self._by_cause = dict.fromkeys(finding.causes, first) | self._by_cause
            first.also_in += [str(finding.origin.path)] * (first.origin is not finding.origin)
        return first is not None

    def confirms(self, finding: Finding, examiner: Examiner) -> bool:
        """Writes it if that very text, alone in a new process, is red as `run` judges it."""
        found, file = finding.suspicion, self._folder / f"{finding.name}.yaml"
        text = finding.text(findings.write_python(finding.trial, self._folder), self._seed)
        needed = [one for one in examiner.targets if one.label in (*found.targets, found.witness)]
        (result,) = examiner.runner.run([text], file, needed)
        if not result or not _is_red(found, result.verdicts):
            return False
        findings.write_new(file, text)
        self._by_cause |= dict.fromkeys(finding.causes, finding)
        self.findings[file] = finding
        self._listener.show(f"FOUND {file}  {finding.summary}", "bold red")
        return True


def _is_red(found: Suspicion, verdicts: list[Verdict]) -> bool:
    if found.oracle == "backends":
        by_target = [list(own) for _, own in itertools.groupby(verdicts, lambda one: one.target)]
        return any(one.status == "differs" for one in diff_verdicts(by_target))
    own = (one for one in verdicts if one.outcome.mode == found.mode)
    return any(found.check in (*one.failed, one.status) for one in own)
