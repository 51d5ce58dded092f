"""Compiles the specs that a command was given, and tells a listener how that is going."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from backspec._spec.errors import SpecError
from backspec_tools._engine import compile_cache, specs
from backspec_tools._engine.scheduler import default_jobs
from backspec_tools._engine.specs import Spec


class Listener:
    """Hears how a run is going. This one says nothing."""

    def show(self, message: str, style: str = "") -> None:
        """A result."""

    def complain(self, message: str) -> None:
        """A problem."""

    @contextlib.contextmanager
    def progress(self, totals: dict[str, int]) -> Iterator[Callable[[str], None]]:
        """Yields a function that counts one more towards the total of that name."""
        yield lambda name: None


def compile_specs(
    given: Sequence[Path | Spec], listener: Listener, jobs: int | None = None, warns: bool = True
) -> tuple[list[Spec], list[str]]:
    """A bad spec is reported, and does not stop the others."""
    paths = [one for one in given if isinstance(one, Path)] if given else [specs.catalogue()]
    files = specs.find(paths, listener.complain)
    good, errors = [one for one in given if isinstance(one, Spec)], []
    with (
        compile_cache.compiled(files, jobs or default_jobs()) as found,
        listener.progress({"reading": len(files)}) as advance,
    ):
        for spec in found:
            if isinstance(spec, SpecError):
                listener.complain(str(spec))
                errors.append(str(spec))
            else:
                good.append(spec)
                for warning in spec.contract.warnings if warns else ():
                    listener.complain(f"warning: {warning}")
            advance("reading")
    return good, errors


def compile_all(files: Sequence[Path], jobs: int | None = None) -> list[Spec]:
    """A bad spec is an error."""
    good, errors = compile_specs(files, Listener(), jobs) if files else ([], [])
    if errors:
        raise SpecError("\n".join(errors))
    return good
