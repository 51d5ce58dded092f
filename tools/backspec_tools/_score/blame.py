"""Names the function of a backend that a failure is due to."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass
from pathlib import PurePath

from backspec._judge import origins, text
from backspec._judge.verdict import Verdict
from backspec._records.contract import SILENT_CHECKS
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan
from backspec._spec import symbols
from backspec_tools._score.sources import Function, Sources

MISSING, NOT_IMPLEMENTED = "missing", "not implemented"

_ABSENT = re.compile(
    r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'"
    r"|cannot import name '(?P<imported>\w+)' from '(?P<source>[\w.]+)'"
    r"|No module named '(?P<whole>[\w.]+)'"
)
_UNDEFINED = re.compile(r"\bname '(\w+)' is not defined")
_FRAME = re.compile(r'^  File "(.*)", line (\d+), in (\S+)$', re.MULTILINE)
_ASKING = re.compile(r'^    (.*)\n  File ".*", line \d+, in __getattr__$', re.MULTILINE)
# A case calls these to make its inputs, to train or to read its results.
_INCIDENTAL = re.compile(r"ops\.(array|convert_to_\w+)|Input|Sequential|Model|optimizers\.SGD")
_BRIEF = ("shape", "dtype")  # What is expected of these fits in a line.
_WORDS = {
    "raises": "accepts an invalid call",
    "inputs": "changes its input",
    "properties": "wrong values",
    "grad": "wrong gradient",
    "compiled": "not compiled",
    "setup": "raises",
    "crash": "crash",
    "timeout": "timeout",
}


@dataclass(frozen=True)
class Blame:
    function: Function  # With no file, it is a public symbol or a spec.
    problem: str
    cause: str
    is_silent: bool = False
    line: int | None = None  # Where it raised.

    @property
    def is_unwritten(self) -> bool:
        return self.problem in (MISSING, NOT_IMPLEMENTED)


def of(verdict: Verdict, plan: CasePlan, sources: Sources) -> Blame:
    subject = functools.partial(_subject, verdict.contract.path, plan, sources)
    if not verdict.failures:
        return Blame(subject(), verdict.status, verdict.note.partition("\n")[0])
    first = next((one for one in verdict.failures if one.raised), verdict.failures[0])
    if not (raised := first.raised):
        silent = [one for one in verdict.failures if one.check in SILENT_CHECKS]
        shown = silent[0] if silent else first
        problem = _WORDS.get(shown.check, f"wrong {shown.check}")
        sides = f": expected {shown.expected}, got {shown.got}" * (shown.check in _BRIEF)
        return Blame(subject(), problem, shown.cause.partition("\n")[0] + sides, bool(silent))
    cause = text.exception(raised) if raised.exception else first.cause.partition("\n")[0]
    frame, line = _innermost(raised, sources) or (None, None)
    if absent := _absent(raised, frame, sources):
        return Blame(absent, MISSING, cause)
    if "NotImplementedError" in (*raised.exception, *re.findall(r"\w+(?=:)", cause)):
        problem = NOT_IMPLEMENTED
    else:
        problem = "wrong exception" if verdict.focus.terms.expect.raises else "raises"
    return Blame(frame or subject(), problem, cause, line=line)


def _absent(raised: Outcome, frame: Function | None, sources: Sources) -> Function | None:
    said = origins.message(raised)
    for found in _ABSENT.finditer(said):
        if file := sources.file_of(found["module"] or found["source"] or found["whole"]):
            return Function(found["name"] or found["imported"] or found["whole"], file)
    # A module's `__getattr__` answers for all that it lacks, in words of its own.
    if frame and raised.origin and (asking := _ASKING.search(raised.origin.traceback)):
        names = [x for x in re.findall(r"\.(\w+)", asking[1]) if re.search(rf"\b{x}\b", said)]
        if names and frame.name == "__getattr__":
            return Function(names[-1], frame.file)
    undefined = _UNDEFINED.search(said)
    return Function(undefined[1], frame.file) if undefined and frame else None


def _innermost(raised: Outcome, sources: Sources) -> tuple[Function, int] | None:
    """A function that only called back into a layer or a spec, as a trainer does, is not it."""
    if not raised.origin:
        return None
    frames = _FRAME.findall(raised.origin.traceback.partition("That led to this exception")[0])
    if last := raised.origin.frame:
        frames = frames if not sources.owns(last.file) else [(last.file, last.line, last.function)]
    for file, line, function in reversed(frames):
        if sources.owns(file):
            return Function(function.partition(".<locals>")[0], file), int(line)
        if file.startswith(("<", "keras/src/layers/", "keras/src/models/")):
            break
    return None


def _subject(path: str, plan: CasePlan, sources: Sources) -> Function:
    """The backend's function for the symbol that a case is about, or else that symbol."""
    used = {name: symbols.by_name().get(name) for name in plan.symbols}
    found = {one for one in used.values() if one and one.is_subject_of(path)} or {
        one for name, one in used.items() if one and not _INCIDENTAL.fullmatch(name)
    }
    found = {one for one in found if one.family != "ops"} or found
    if len(found) != 1:
        return Function(PurePath(path).with_suffix("").as_posix().rpartition("specs/")[2])
    (symbol,) = found
    is_served = symbol.family in ("ops", "random", "activations")
    return (is_served and sources.behind(symbol.names)) or Function(symbol.name)
