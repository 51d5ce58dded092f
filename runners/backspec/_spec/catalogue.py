"""Where the catalogue lies, and what is kept beside it: Keras's bugs, baselines, rules and laws."""

from __future__ import annotations

import os
from pathlib import Path

# Links are not followed, as under Bazel only the files that an action declares may be read.
_ABOVE = Path(os.path.abspath(__file__)).parents[2]
_INSTALLED = _ABOVE / "backspec_tools" / "_data"
_ROOT = _INSTALLED if _INSTALLED.is_dir() else _ABOVE.parent
SPECS, KERAS = _ROOT / "specs", _ROOT / "third_party" / "keras"
BASELINES, BUGS, RULES = KERAS / "baselines", KERAS / "bugs", KERAS / "rules"
LAWS = KERAS / "laws"


def name_of(spec: Path) -> str | None:
    """Such as `ops/sort`, if the file is in the catalogue."""
    for resolve in (os.path.abspath, os.path.realpath):
        if Path(resolve(spec)).is_relative_to(resolve(SPECS)):
            return Path(resolve(spec)).relative_to(resolve(SPECS)).with_suffix("").as_posix()
    return None


def shown(file: Path) -> str:
    return file.relative_to(_ROOT).as_posix() if file.is_relative_to(_ROOT) else str(file)
