"""Runs the records' scripts, each of which must end as its record says."""

from __future__ import annotations

import collections
import functools
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from backspec._records import backends
from backspec._spec import baselines, bugs, keras_api
from backspec_tools._audit import index, program
from backspec_tools._engine import baseline_files
from backspec_tools._provision import environments

RUNNER = Path(__file__).with_name("script_runner.py")
_FOR_ANY = "torch"  # It trains, and compiles nothing unasked.
_AS_IF_ON_A_GPU = "_sys.modules['backspec_tools._audit.conditions'].is_on_gpu = lambda: True"
_EXCEPTION = re.compile(r"^    .*\n(?:\w+\.)*(\w+)(?::|$)(.*(?:\n+[^\s].*)?)", re.MULTILINE)
_WARNING = re.compile(r"keras\w*/src/.*: \w*Warning: |^WARNING:absl", re.MULTILINE)


@dataclass(frozen=True)
class Ending:
    status: int
    log: str
    has_fired: bool
    failure: str  # Of its trigger's condition.
    twin: Ending | None

    @property
    def exception(self) -> str:
        found = _EXCEPTION.findall(self.log) if self.status == 1 else []
        return str(found[-1][0]) if found else ""

    @property
    def last_line(self) -> str:
        if not self.exception:
            return f"exit status {self.status} {self.log[-300:] * bool(self.status)}".strip()
        said = self.log[list(_EXCEPTION.finditer(self.log))[-1].start(1) :]
        return " ".join(said.split())[:300]


def _toolchain(bug: bugs.Bug) -> str:
    backend = bug.backend or _FOR_ANY
    if bug.exports:
        return f"{backend}-export"
    needed = set(re.findall(r"(?m)^import (sklearn|tensorflow)\b", bug.script))
    return environments.MIXED if needed - {backend} else f"{backend}-cpu"


def run(names: Sequence[str]) -> dict[str, Ending]:
    """On the CPU, in the pinned toolchains. A script with a trigger is watched, like its twin."""
    groups = collections.defaultdict(list)
    for name in names:
        if (bug := bugs.named(name)).script:
            groups[bug.backend or _FOR_ANY, _toolchain(bug)].append(name)
    found = {}
    for (backend, toolchain), own in groups.items():
        python = environments.python_environment(toolchain) / "bin/python"
        with tempfile.TemporaryDirectory() as folder:
            (triggers := Path(folder, "triggers.json")).write_text(index.dumps(own))
            files = {name: list(_written(name, triggers)) for name in own}
            settings = {"PATH": os.defpath, "HOME": folder, "OMP_NUM_THREADS": "1"}
            settings |= backends.named(backend).settings("cpu")
            every = [file for some in files.values() for file in some]
            command = [str(python), "-I", str(RUNNER), *map(str, every)]
            subprocess.run(command, env=settings, cwd=folder, check=True, capture_output=True)
            for name, (script, *twin) in files.items():
                found[name] = _ending(script, name, *(_ending(one, name) for one in twin))
    return found


def _written(name: str, triggers: Path) -> Iterator[Path]:
    bug = bugs.named(name)
    twin = functools.reduce(lambda text, edit: text.replace(*edit), bug.twin.items(), bug.script)
    for n, text in enumerate([bug.script, twin] if bug.trigger else [bug.script]):
        file = triggers.with_name(f"{name}.{n}.py")
        (log := Path(f"{file}.events")).touch()
        watching = (
            f"{program.prelude(triggers, log)}; {_AS_IF_ON_A_GPU * (name not in _on_cpus())}\n"
        )
        file.write_text(watching * bool(bug.trigger) + text)
        yield file


def _ending(file: Path, name: str, twin: Ending | None = None) -> Ending:
    status, log, events = (Path(f"{file}.{x}").read_text() for x in ("status", "log", "events"))
    own = [event for event in map(json.loads, events.splitlines()) if name in event.values()]
    failure = next((event["why"] for event in own if "failed" in event), "")
    return Ending(int(status), log, any("met" in event for event in own), failure, twin)


def _of_trigger(ending: Ending, twin: Ending) -> Iterator[str]:
    if failure := ending.failure or twin.failure:
        yield f"its condition raises {failure}"
    if not ending.has_fired:
        yield "its trigger is silent on its script"
    if twin.has_fired:
        yield "its trigger fires on its twin"
    if twin.status and twin.exception != "AssertionError":
        yield f"its twin ends in {twin.last_line}"


def problems(name: str, ending: Ending) -> Iterator[str]:
    bug = bugs.named(name)
    if ending.twin:
        yield from _of_trigger(ending, ending.twin)
    if name not in _on_cpus():  # It needs a GPU, or another version of something.
        if ending.status:
            yield "no pinned toolchain has the bug on the CPU, so its script must hold there"
        return
    if not ending.status:
        yield "its script holds"
    elif ending.exception not in {"AssertionError", *_on_cpus()[name]}:
        yield f"its script ends in {ending.exception or 'a crash'}, which none of its cases does"
    if bug.silent and (ending.exception != "AssertionError" or _WARNING.search(ending.log)):
        yield "it is called silent, and its script meets an exception or a warning"


@functools.cache
def _on_cpus() -> dict[str, set[str]]:
    """Each bug of the pinned release, with the exceptions that it raises. A crash has no name."""
    found: dict[str, set[str]] = collections.defaultdict(set)
    for table in baselines.tables():
        if (table.target.release, table.target.device) == (keras_api.pinned_release(), "cpu"):
            for finding in baseline_files.read(table).values():
                said = {(pin.says or "").partition(":")[0] for pin in finding.pins} - {""}
                for entry in (one for one in finding.known if _is_tried_on(one.bug, table)):
                    found[entry.bug or ""] |= said | ({""} if "crash" in entry.fails else set())
    return found


def _is_tried_on(name: str | None, table: baselines.Table) -> bool:
    """What a bug of Keras's does on a plugin says nothing of how its script should end."""
    backend = table.target.backend
    return backend in backends.SHIPPED or bool(name and bugs.named(name).backend == backend)
