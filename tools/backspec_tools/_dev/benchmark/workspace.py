"""A copy of the repository with chosen specs, whose Bazel has nothing cached."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from backspec_tools._dev.benchmark.meter import Cost, measure
from backspec_tools._provision.cache import cache_root

ROOT = Path(__file__).resolve().parents[4]
SPECS = sorted(ROOT.glob("specs/**/*.yaml"))
_COPIED = ".bazelignore .bazelrc .bazelversion BUILD MODULE.bazel runners third_party tools"


@dataclass(frozen=True)
class Workspace:
    root: Path

    def bazel(self, *arguments: str, statuses: Sequence[int] = (0,)) -> Cost:
        startup = ["--nohome_rc", f"--output_base={self.root.with_name('output')}"]
        return measure(
            [self.root / "tools/bazel", *startup, *arguments], self.root, statuses=statuses
        )

    def backspec(self, *arguments: object, statuses: Sequence[int] = (0,)) -> Cost:
        return measure([self.root / "tools/backspec", *arguments], self.root, statuses=statuses)


def forget_compiled_code() -> None:
    shutil.rmtree(cache_root() / "compiled", ignore_errors=True)


def forget_observations() -> None:
    shutil.rmtree(cache_root() / "observations", ignore_errors=True)


@contextlib.contextmanager
def holding(specs: Sequence[Path]) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        root = Path(scratch, "repository")
        root.mkdir()
        for name in _COPIED.split():
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, root / name)
        for spec in specs:
            _copy_spec(spec, root / spec.parent.relative_to(ROOT))
        workspace = Workspace(root)
        try:
            yield workspace
        finally:
            workspace.bazel("clean", "--expunge")


def _copy_spec(spec: Path, folder: Path) -> None:
    if not folder.exists():
        folder.mkdir(parents=True)
        shutil.copy(ROOT / "specs/bugs/BUILD", folder)
        for beside in spec.parent.glob("*.py"):
            shutil.copy(beside, folder)
    shutil.copy(spec, folder)
