"""Ranks and groups what a hunt has found, and writes each as a spec."""

from __future__ import annotations

import collections
import hashlib
import itertools
import re
import textwrap
from dataclasses import dataclass, field, replace
from pathlib import Path

from backspec._judge.diff import diff_verdicts
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records import store
from backspec._records.modes import MODES
from backspec_tools._engine.compiling import Listener
from backspec_tools._hunt import calls, oracles, trial_text
from backspec_tools._hunt.examiner import Examiner
from backspec_tools._hunt.oracles import Suspicion
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import ABOUT_VALUES, Trial

RANKS = {
    1: "a silent wrong answer, or a crash",
    2: "a wrong shape or dtype",
    3: "a call that is refused in one place and accepted in another",
}
_RANK_OF_CHECK = {"shape": 2, "dtype": 2, "outputs": 2, "raises": 3, "device": 3}
_PROMISES = {
    "inputs": "leaves its inputs as they are",
    "crash": "does not end the process",
    "raises": "accepts this call",
    "device": "keeps its result on the device",
}


@dataclass
class Finding:
    origin: Origin
    trial: Trial
    suspicion: Suspicion
    also_in: list[str] = field(default_factory=list)  # Other specs that lead to the same cause.

    @property
    def rank(self) -> int:
        return _RANK_OF_CHECK.get(self.suspicion.check, 1)

    @property
    def subject(self) -> str:
        symbols = [call.symbol for call in calls.in_trial(self.trial)]
        own = [one for one in symbols if one.is_subject_of(str(self.origin.path))]
        return (own or symbols)[0].name if symbols else self.origin.path.stem

    @property
    def causes(self) -> list[tuple[object, ...]]:
        """Findings that share one of these most likely have one cause."""
        found, labels = self.suspicion, frozenset(self.trial.labels) - {"size", "values"}
        subject = re.sub(r"[123]D|_", "", self.subject.rpartition(".")[2]).lower()
        # A missing kernel or conversion shows in many ops.
        is_general = bool(labels) and all(x.startswith(("dtype:", "given:")) for x in labels)
        if is_general and found.check in ("raises", "dtype") and min(labels).startswith("given:"):
            return [(found.check, found.targets[0], labels)]
        if found.error:
            by_message = found.error, found.mode, "" if is_general else subject
            # Where one backend checks an argument or a size and others do not, that is one cause.
            is_check = not is_general and (
                oracles.is_meant(found.cause) or not self.trial.has_reference
            )
            needs = "a check" if found.witness and is_check else labels
            return [by_message, *((found.check, found.mode, subject, x) for x in (needs, labels))]
        if found.check == "dtype" and is_general and self.subject.startswith("layers."):
            of_any_layer = found.check, found.mode, found.targets[0], labels  # They share a base.
            return [of_any_layer, (found.check, subject)]
        if found.check in ("dtype", "inputs", "mask") or MODES[found.mode].symbolic:
            return [(found.check, subject)]
        return [(self.rank, found.targets[0], subject, labels)]

    @property
    def name(self) -> str:
        facts = trial_text.spec_text(self.trial), self.suspicion.kind, self.suspicion.targets
        digest = hashlib.sha256(ascii(facts).encode()).hexdigest()[:6]
        subject = re.sub(r"\W", "_", self.subject.rpartition(".")[2], flags=re.ASCII)
        return f"{self.rank}_{subject}_{self.suspicion.check}_{digest}"

    @property
    def summary(self) -> str:
        found = self.suspicion
        return printable(f"{', '.join(found.targets)}  {found.mode}: {found.cause}")

    def text(self, python: str, seed: int) -> str:
        found, trial = self.suspicion, self.trial.only_in(self.suspicion.mode)
        if found.oracle == "contract":
            is_open = not trial.has_reference and "dtype" not in trial.steps[-1].expect
            trial = replace(trial, compare=("shape",) * is_open)
            promise = _PROMISES.get(found.check, "gives what its reference gives")
        else:
            aspect = "shape" if found.check == "outputs" else found.check
            settings = {key: x for key, x in trial.settings.items() if key != "masking"}
            trial = trial.without(*ABOUT_VALUES, "dtype")
            modes = trial.modes if found.oracle == "modes" else (found.mode,)
            settings["across"] = found.oracle
            trial = replace(trial, compare=(aspect,), settings=settings, modes=modes)
            where = "on every backend" if found.oracle == "backends" else "in every mode"
            promise = f"gives the same {aspect} {where}"
        varied = ", ".join(dict.fromkeys(trial.labels)) or "only the mode"
        said = f"From {self.origin.path.name} with seed {seed}, varying {varied}."
        lines = (printable(said), textwrap.shorten(self.summary, 300, placeholder=" ..."))
        notes = "\n".join(line if line.isascii() else ascii(line)[1:-1] for line in lines)
        return trial_text.spec_text(trial, f"{self.subject} {promise}", python, notes)


def _write_python(trial: Trial, folder: Path) -> str:
    """Copies the Python that a trial needs, and gives its file's name."""
    if not trial.names_in_code & set(trial.python.names):
        return ""
    name = f"code_{hashlib.sha256(trial.python.source.encode()).hexdigest()[:8]}"
    for module, source in (trial.python.modules | {name: trial.python.source}).items():
        _write_new(folder / f"{module}.py", source)
    return f"{name}.py"


def _write_new(file: Path, text: str) -> None:
    """A file from an earlier hunt may have been edited since, so it stays."""
    if not file.exists():
        store.write_atomically(file, text.encode())


class Report:
    """What a hunt has found so far. Each is written at once, so a killed hunt loses none."""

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
        text = finding.text(_write_python(finding.trial, self._folder), self._seed)
        needed = [one for one in examiner.targets if one.label in (*found.targets, found.witness)]
        (result,) = examiner.runner.run([text], file, needed)
        if not result or not _is_red(found, result.verdicts):
            return False
        _write_new(file, text)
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
