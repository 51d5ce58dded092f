"""`backspec check`, from a test. This module is public: see docs/your-own-layer.md."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from backspec._records import modes as _modes
from backspec._spec.errors import SpecError
from backspec_tools._check import examination, source
from backspec_tools._check import inputs as _inputs
from backspec_tools._cli import selection, status
from backspec_tools._run.targets import Unavailable

__all__ = ["check"]


def check(
    layer: Any,
    *inputs: Any,
    backends: Sequence[str] = (),
    modes: Sequence[str] = (),
    python: str | None = sys.executable,
    keras: str | None = None,
    tolerance: float | None = None,
) -> None:
    """Raises AssertionError unless `layer` is the same on every backend and in every mode.

    Bad arguments raise ValueError, and a backend that cannot be used raises RuntimeError.
    """
    __tracebackhide__ = True
    if tolerance is not None and not 0 <= tolerance < 1:
        raise ValueError(f"tolerance: expected a number from 0 to below 1, found {tolerance}")
    choice = argparse.Namespace(
        backend=list(backends), device=None, python=python, keras=keras, inductor=False
    )
    try:
        selection.check_names("mode", modes, _modes.ALL)
        with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
            if isinstance(layer, str | os.PathLike):
                found, weights = source.from_text(os.fspath(layer), [], Path(scratch)), None
            else:
                found, weights = source.from_object(layer, Path(scratch))
            given = [
                _inputs.parse(x) if isinstance(x, str) else _inputs.from_value(None, x)
                for x in inputs
            ]
            targets, jobs = selection.live_targets(choice), selection.default_jobs()
            report = examination.examine(
                examination.Request(found, given, targets, modes, weights, tolerance, jobs=jobs)
            )
    except (status.UsageError, SpecError) as error:
        raise ValueError(error) from None
    except Unavailable as error:
        raise RuntimeError(error) from None
    if report.findings:
        raise AssertionError(
            "\n".join([report.summary(), *(one.describe() for one in report.findings)])
        )
    if report.unavailable:
        raise RuntimeError("\n".join(report.unavailable))
    for note in report.notes:
        warnings.warn(f"backspec: {note}", stacklevel=2)
