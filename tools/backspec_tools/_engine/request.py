"""What a run is asked to do."""

from __future__ import annotations

import dataclasses
import shlex
from collections.abc import Sequence
from pathlib import Path

from backspec_tools._engine.choice import Choice
from backspec_tools._engine.scheduler import TIMEOUT
from backspec_tools._engine.specs import Spec


@dataclasses.dataclass(frozen=True)
class Request:
    # Files, folders, names in the catalogue, or specs from memory. By default, the catalogue.
    specs: Sequence[Path | Spec] = ()
    choice: Choice = dataclasses.field(default_factory=Choice)
    modes: Sequence[str] = ()
    # Those that run if `modes` is empty. By default, all. `update` leaves the others alone.
    usual_modes: Sequence[str] = ()
    laws: Sequence[str] = ()  # If any are named, only their cases run.
    without_laws: bool = False  # `update` then leaves their cases alone.
    quick: bool = False
    sources: Sequence[Path] = ()  # Saved runs to read, in place of observing.
    expectations: Path | None = None
    update: bool = False
    save: Path | None = None
    timeout: float = TIMEOUT
    jobs: int | None = None
    reobserve: bool = False
    runs_timeouts: bool = False  # Those that a baseline lists. `reobserve` runs them too.
    regressions_only: bool = False
    reads_files: bool = False  # Those that a saved run wrote, and had no reader for.

    @property
    def flags(self) -> str:
        """What a second command must repeat to get the same verdict."""
        listed = ["--expectations", str(self.expectations)] if self.expectations else []
        return shlex.join(
            [*self.choice.flags, *listed, *["--regressions-only"] * self.regressions_only]
        )
