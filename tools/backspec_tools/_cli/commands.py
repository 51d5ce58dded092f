"""Starts each command, and turns its errors into a message and a status."""

from __future__ import annotations

import argparse
import importlib

from backspec._spec.errors import SpecError
from backspec_tools._cli import status
from backspec_tools._cli.display import Display
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._provision.cache import ProvisionError

# Each is imported only when it is asked for.
_COMMANDS = {
    **{
        name: f"{name}.{name}"
        for name in ["run", "diff", "report", "repro", "bisect", "new", "check", "doctor", "cache"]
    },
    "pack": "pack.pack",
    "fallbacks": "fallbacks.list_fallbacks",
    "merge": "fallbacks.merge",
    "lint": "lint.lint",
    "coverage": "lint.count_coverage",
}


def dispatch(arguments: argparse.Namespace) -> int:
    module, function = _COMMANDS[arguments.command].split(".")
    display = Display()
    try:
        check_writable(getattr(arguments, "json", None))
        command = getattr(importlib.import_module(f"{__package__}.{module}"), function)
        return int(command(arguments, display))
    except SpecError as error:
        display.complain(str(error))
        return status.BAD_INPUT
    except BrokenPipeError:
        raise
    except (UsageError, Unavailable, ProvisionError, OSError) as error:
        display.complain(f"backspec: {error}")
        return status.BAD_INPUT if isinstance(error, UsageError) else status.UNAVAILABLE
