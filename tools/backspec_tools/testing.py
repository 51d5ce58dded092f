"""`check` and `audit`, from Python. This module is public: see docs/your-own-layer.md."""

from __future__ import annotations

import contextlib
import os
import sys
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from backspec._spec.errors import SpecError
from backspec_tools._audit.findings import Audit
from backspec_tools._audit.watcher import Watcher
from backspec_tools._check import examination, releases, source
from backspec_tools._check import inputs as _inputs
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.errors import Unavailable, UsageError

__all__ = ["audit", "check"]


def check(
    layer: Any,
    *inputs: Any,
    backends: Sequence[str] = (),
    modes: Sequence[str] = (),
    python: str | None = sys.executable,
    keras: str | Sequence[str] | None = None,
    tolerance: float | None = None,
    targets: Sequence[Any] = (),
) -> None:
    """Raises AssertionError unless `layer` is the same on every backend, in every mode and on
    every release. It only warns of a known bug.

    Bad arguments raise ValueError. A backend that cannot be used raises RuntimeError, and so does
    a check that compared nothing that depends on the input.
    """
    __tracebackhide__ = True
    if tolerance is not None and not 0 <= tolerance < 1:
        raise ValueError(f"tolerance: expected a number from 0 to below 1, found {tolerance}")
    try:
        with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
            if isinstance(layer, str | os.PathLike):
                found, weights = source.from_text(os.fspath(layer), [], Path(scratch)), None
            else:
                found, weights = source.from_object(layer, Path(scratch))
            given, labels = (
                [
                    _inputs.parse(x) if isinstance(x, str) else _inputs.from_value(None, x)
                    for x in own
                ]
                for own in (inputs, [targets] if hasattr(targets, "shape") else targets)
            )
            names = [keras] if isinstance(keras, str) else keras or []
            chosen = releases.named(Choice(list(backends), python=python), names)
            request = examination.Request(
                found, given, chosen, modes, weights, tolerance, labels=labels
            )
            report = examination.examine(request)
    except (UsageError, SpecError) as error:
        raise ValueError(error) from None
    except Unavailable as error:
        raise RuntimeError(error) from None
    for bug in report.bugs.findings:
        if not bug.is_accepted:
            warnings.warn(f"backspec: {bug.describe()}", stacklevel=2)
    if report.findings:
        described = (one.describe(with_traceback=True) for one in report.findings)
        raise AssertionError("\n".join([report.summary(), *described]))
    if report.unavailable:
        raise RuntimeError("\n".join([*report.unavailable, report.summary()]))
    if report.is_empty:
        raise RuntimeError(report.summary())
    print(report.summary())
    gaps = [
        f"not compared: {what} ({why})"
        for what, why in report.not_compared.items()
        if what not in report.foreseen
    ]
    if len({one.backend for one in chosen}) == 1 and not backends:
        gaps.append(f"not compared: other backends (this Python has only {chosen[0].backend})")
    for note in (*report.notes, *gaps):
        warnings.warn(f"backspec: {note}", stacklevel=2)


@contextlib.contextmanager
def audit() -> Iterator[None]:
    """Raises AssertionError at the end if the code inside has met a known bug that is not accepted.

    A bad `pyproject.toml` raises ValueError, and code that could not be watched RuntimeError.
    """
    try:
        found = Audit()
    except SpecError as error:
        raise ValueError(error) from None
    try:
        with Watcher(found.index, found.events.append).watching():
            yield
    except BaseException:
        print(found.text())
        raise
    if found.is_red:
        raise AssertionError(found.text())
    if found.gaps:
        raise RuntimeError("\n".join([*found.gaps, found.text()]))
    print(found.text())
