"""Starts each command, and turns its errors into a message and a status."""

from __future__ import annotations

import argparse
import contextlib
import importlib
from pathlib import Path
from zipfile import is_zipfile

from backspec._spec.errors import SpecError
from backspec_tools._cli import status
from backspec_tools._cli.display import Display
from backspec_tools._engine import file_lock
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._provision.cache import ProvisionError

# Each is imported only when it is asked for.
_COMMANDS = {
    **{
        name: f"{name}.{name}"
        for name in (
            *("run", "diff", "report", "repro", "bisect", "new", "check", "doctor", "cache"),
            *("affected", "pin", "update", "issue", "hunt", "pack", "lint", "audit", "score"),
        )
    },
    "changes": "changes.changes",
    "base": "changes.base",
    "fallbacks": "fallbacks.list_fallbacks",
    "merge": "fallbacks.merge",
    "coverage": "lint.count_coverage",
}


def dispatch(arguments: argparse.Namespace) -> int:
    module, function = _COMMANDS[arguments.command].split(".")
    display = Display()
    try:
        _check_outputs(arguments)
        command = getattr(importlib.import_module(f"{__package__}.{module}"), function)
        with contextlib.ExitStack() as held:
            for file in _rewritten(arguments):
                held.enter_context(file_lock.editing(file))
            ending: status.Ending = command(arguments, display)
    except SpecError as error:
        display.complain(str(error))
        return status.BAD_INPUT
    except BrokenPipeError:
        raise
    except (UsageError, Unavailable, ProvisionError, OSError) as error:
        display.complain(f"backspec: {error}")
        return status.BAD_INPUT if isinstance(error, UsageError) else status.UNAVAILABLE
    for reason in ending.reasons:
        display.complain(f"backspec: {reason}")
    return ending.status


def _rewritten(arguments: argparse.Namespace) -> list[Path]:
    """The outputs that are sources too, as in `merge all.zip new.zip --save all.zip`."""
    outputs = {file.resolve() for file in (arguments.json, arguments.save) if file}
    return sorted(outputs & {source.resolve() for source in arguments.sources or []})


def _check_outputs(arguments: argparse.Namespace) -> None:
    page = arguments.output if arguments.command in ("report", "pack", "base") else None
    check_writable(arguments.json, arguments.save, page)
    for source in [*(arguments.sources or []), *(arguments.before or [])]:
        if arguments.json and arguments.json.resolve() == source.resolve() and is_zipfile(source):
            raise UsageError(f"{source} is a saved run, and --json would replace it")
