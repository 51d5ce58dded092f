"""Says where a failure came from: the spec's line, the frame that matters and the traceback."""

from __future__ import annotations

import re
from pathlib import PurePath

from backspec._judge import text
from backspec._records.contract import CaseContract, Contract
from backspec._records.observation import BESIDE, CALL, PYTHON, Outcome

_PLACE = re.compile(r'^  File "(<.*)", line (\d+), in (\S+)$', re.MULTILINE)
_ANY_PLACE = re.compile(r'^  File "(.*)", line \d+, in (\S+)$', re.MULTILINE)
_BATCHES = "batches"  # Its source follows the spec's Python in a plan, and is not in that file.


def expression(case: CaseContract, outcome: Outcome) -> tuple[int, str]:
    """The line and the text of what was running: the call, a layer's or the writer's."""
    source = outcome.origin.expression if outcome.origin else ""
    if not source and outcome.journey and outcome.journey.writer_failed and case.write:
        source = case.write[min(outcome.journey.writer_step, len(case.write) - 1)]
    if source in case.lines:
        return case.lines[source], " ".join(source.split())
    return case.line, case.call


def frame(contract: Contract, outcome: Outcome) -> str:
    """The innermost one of Keras, the plugin or the spec's Python, if there is any."""
    if not (found := outcome.origin and outcome.origin.frame):
        return ""
    place = f"{_path(contract, found.file, found.function)}:{found.line} in {found.function}"
    return f"{place}: {found.code}" if found.code else place


def places(outcome: Outcome) -> list[tuple[str, str]]:
    """The file and the function of each frame, with the outermost first."""
    return _ANY_PLACE.findall(outcome.origin.traceback if outcome.origin else "")


def message(outcome: Outcome) -> str:
    """The exception, with every line of its message."""
    said = ": ".join(filter(None, [*outcome.exception[:1], outcome.detail]))
    return said if outcome.ending in ("raised", "broken") else ""


def traceback(contract: Contract, case: CaseContract, outcome: Outcome) -> str:
    """Empty for an observation of an earlier release."""

    def place(found: re.Match[str]) -> str:
        file, line, function = found.groups()
        if file == CALL:
            return f'  File "{contract.path}", line {expression(case, outcome)[0]}'
        return f'  File "{_path(contract, file, function)}", line {line}, in {function}'

    return _PLACE.sub(place, outcome.origin.traceback) + message(outcome) if outcome.origin else ""


def details(
    contract: Contract, case: CaseContract, outcome: Outcome, with_traceback: bool
) -> list[str]:
    """The lines that go below an exception's headline."""
    lines = [f"at {place}"] if (place := frame(contract, outcome)) else []
    whole = with_traceback and traceback(contract, case, outcome)
    # A failure to set up is quoted whole in its headline.
    if not whole and outcome.ending == "raised" and message(outcome) != text.exception(outcome):
        whole = message(outcome)
    return lines + [f"| {line}".rstrip() for line in (whole or "").expandtabs().splitlines()]


def missing_package(contract: Contract, case: CaseContract, outcome: Outcome) -> str:
    """Why the case did not run, if that is the reason. It reads the same in every mode."""
    attempts = (one for part in outcome.parts for one in (part, *part.others))
    stopped = next((one for one in attempts if one.origin and one.origin.missing_package), None)
    if not (stopped and stopped.origin and (found := stopped.origin.frame)):
        return ""
    said = (
        f"{_path(contract, found.file, found.function)}:{found.line} imports "
        f"{stopped.origin.missing_package}, which the toolchain lacks"
    )
    if stopped.journey and stopped.journey.writer_failed and case.write:
        line, source = expression(case, stopped)
        said += f" in the writer ({contract.path}:{line}, {source})"
    said += "; pass --python with an environment that has it"
    # `check` has no spec, and so no Python files.
    return said + ", or list the spec's own `backends`" * bool(contract.python_files)


def _path(contract: Contract, file: str, function: str) -> str:
    if file == PYTHON:
        if function.partition(".")[0] == _BATCHES or not contract.python_files:
            return f"<{function.partition('.')[0]}>"
        file = BESIDE + contract.python_files[0]
    name = file.removeprefix(BESIDE)
    is_beside = file != name and name in contract.python_files
    return str(PurePath(contract.path).parent / name) if is_beside else name
