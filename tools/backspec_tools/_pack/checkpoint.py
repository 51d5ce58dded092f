"""The saved run that a pack adds to as it goes. At every moment the file is whole."""

from __future__ import annotations

import contextlib
import fcntl
from collections.abc import Iterator, Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.observation import Observation
from backspec_tools._engine import saved_file
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.saved_file import SavedFile, StoredSpec, Where


class Checkpoint:
    def __init__(self, path: Path, pack: SavedFile, origin: dict[str, str]) -> None:
        self._path, self._pack = path, pack
        self._written = b""  # Empty while the file's index is out of date.
        self._run = _earlier(path, origin) if path.exists() else SavedFile([], [], {})
        self._run.origin |= origin
        self._run.errors, self._run.specs_in_pack = pack.errors, len(pack.specs)

    def include(
        self, specs: Sequence[StoredSpec], targets: Sequence[Where], only_compared: Sequence[Where]
    ) -> None:
        """From now on, each of these that is not observed is `not-run` at home, except on the
        targets that are only there for a GPU to be compared with."""
        whole = {*self._run.targets} - {*self._run.only_compared} | {*targets} - {*only_compared}
        wanted = {*self._run.specs, *specs}
        self._run.specs = [spec for spec in self._pack.specs if spec in wanted]
        self._run.targets = list(dict.fromkeys([*self._run.targets, *targets]))
        self._run.only_compared = [one for one in self._run.targets if one not in whole]
        self._written = b""

    def exclude(self, target: Where) -> None:
        """Unless something was observed there."""
        if all(where != target for _, where in self._run.observations):
            self._run.targets.remove(target)
            compared = self._run.only_compared  # With no GPU, its backend's CPU ran everything.
            self._run.only_compared = [one for one in compared if one[0] != target[0]]
            self._written = b""

    def has(self, spec: StoredSpec, target: Where) -> bool:
        return (spec, target) in self._run.observations

    def observation(self, spec: StoredSpec, target: Where) -> Observation | None:
        content = self._run.observations.get((spec, target))
        return store.loads(Observation, content) if content else None

    def deserves_another_try(self, spec: StoredSpec, target: Where) -> bool:
        """As after a crash, or for lack of a library that may have been installed since."""
        found = self.observation(spec, target)
        return any(outcome.transient for outcome in (found.outcomes if found else ()))

    def save(self, observed: Sequence[tuple[StoredSpec, Observation]] = ()) -> None:
        added = {(spec, (x.backend, x.device)): store.dumps(x) for spec, x in observed}
        is_appendix = self._written and not added.keys() & self._run.observations.keys()
        self._run.observations |= added
        if not is_appendix:
            self._written = self._run.dumps()
        elif added:
            self._written = saved_file.with_files(self._written, self._run.files_of(added))
        else:
            return
        store.write_atomically(self._path, self._written)


def _earlier(path: Path, origin: dict[str, str]) -> SavedFile:
    advice = "give --save another file"
    try:
        run = SavedFile.loads(saved_file.read(path))
    except store.StoreError as error:
        raise UsageError(f"{path}: {error}; {advice}") from None
    if run.origin.get("pack") != origin["pack"]:
        raise UsageError(f"{path} does not come from this pack; {advice}")
    for name, now in origin.items():
        if (then := run.origin.get(name, now)) != now:
            raise UsageError(f"{path} was observed with {name} {then}, not {now}; {advice}")
    return run


@contextlib.contextmanager
def alone_with(path: Path) -> Iterator[None]:
    """Two calls that wrote one file would lose each other's work."""
    lock = path.with_name(f".{path.name}.lock")
    try:
        file = lock.open("w")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    with file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"another call is writing {path}; give --save another file") from None
        except OSError:
            pass  # Some network file systems have no locks.
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)
