"""A base's file: a saved run of one commit of Keras, with an index of its reaches.

The reaches hold on any machine, as the shipped index does. Rounding depends on the processor, so
the observations serve only a machine that would have made the same. Nothing of the file runs, and
none of its contracts is opened: an observation is found by the bytes of the user's own plan, and
judged by the user's own contract. Its plans only say which specs need not be compiled.
"""

from __future__ import annotations

import base64
import dataclasses
import json
import lzma
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import pydantic

from backspec._records import store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._spec import data_files
from backspec._spec.errors import SpecError
from backspec_tools._engine import cache, compile_cache, moving, saved_file
from backspec_tools._engine.saved_file import SavedFile, StoredSpec
from backspec_tools._engine.scheduler import Observed
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments, keras_source, sources
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import callers, index, trees


class _Reaches(pydantic.BaseModel):
    recorder: str = pydantic.Field(alias="recorded with")
    units: list[str]
    backends: dict[str, dict[str, list[Annotated[int, pydantic.Field(ge=0)]]]]

    @pydantic.model_validator(mode="after")
    def _is_whole(self) -> _Reaches:
        numbers = (n for own in self.backends.values() for some in own.values() for n in some)
        if max(numbers, default=-1) >= len(self.units) or any(
            "" not in own for own in self.backends.values()
        ):
            raise ValueError("it names what it does not hold")
        return self


def dumps(
    specs: Sequence[Spec],
    arrivals: Iterable[Observed],
    keras: KerasSource,
    commit: str,
    keys: Mapping[str, str] | None = None,
) -> bytes:
    """`keys` has each spec's `plan_key` by its path, from before it was compiled."""
    stored = [StoredSpec(store.dumps(x.plan), store.dumps(x.contract)) for x in specs]
    file = SavedFile(stored, [], {})

    def parts() -> Iterator[Observation]:
        for one in arrivals:
            where = one.target.backend, one.target.device
            file.targets += [where] * (where not in file.targets)
            # The file is for others, who need not learn where the checkout lay.
            versions = one.observation.versions | {"keras-from": commit[:10]}
            digest = specs[one.index].digest
            bare = dataclasses.replace(one.observation, versions=versions, reach="", plan=digest)
            file.observations[stored[one.index], where] = store.dumps(bare)
            # What a case `needs` may have been missing here, and then it ran nothing.
            if _is_complete(bare) and not any(x.needs for x in specs[one.index].plan.cases):
                yield from one.parts

    reaches = base64.b64encode(index.dumps(parts())).decode()
    file.targets.sort()
    file.origin = {"commit": commit, "keras": keras.name, "machine": _machine(), "reaches": reaches}
    file.origin["plans"] = ",".join(_key(spec, keys or {}) for spec in specs)
    return file.dumps()


def _key(spec: Spec, keys: Mapping[str, str]) -> str:
    key, cases = keys.get(spec.contract.path, ""), spec.plan.cases
    has_data = any(one.data for case in cases for one in (case, case.writing) if one)
    is_unchanged = key == compile_cache.plan_key(Path(spec.contract.path))
    return key if is_unchanged and not (has_data or spec.is_narrowed) else ""


class BaseFile:
    def __init__(self, path: Path, checkout: Path) -> None:
        self._path = path
        try:
            file = SavedFile.loads(saved_file.read(path))
            commit, reaches = _origin(file)
            self.keras = keras_source.at_revision(checkout, commit)
        except OSError as error:
            raise SpecError(f"{path}: cannot read it: {error.strerror}") from None
        except (store.StoreError, keras_source.BadChoice) as error:
            raise SpecError(f"{path}: {error}") from None
        if self.keras.name != file.origin.get("keras"):
            raise SpecError(f"{path}: it was made on other source than that of commit {commit}")
        trees.keep(self.keras)
        self.index: index.Index | None = None
        self.shortcoming = ""
        self._observations: dict[tuple[bytes, str], bytes] = {}
        self._plans: dict[str, bytes] = {}
        if reaches.recorder != index.recorder():
            self.shortcoming = f"{path} is from another release of backspec, and is not used"
            return
        self.index = index.Index(vars(reaches), self.keras.name)
        keys = str(file.origin.get("plans", "")).split(",")
        self._plans = {key: one.plan for key, one in zip(keys, file.specs, strict=False) if key}
        if file.origin.get("machine") != _machine():
            self.shortcoming = f"{path} is from another kind of machine, so only its reaches count"
            return
        own = file.observations.items()
        self._observations = {(spec.plan, backend): x for (spec, (backend, _)), x in own}

    def plan_of(self, file: Path) -> Plan | None:
        """What that spec compiles to, if the base had the very same."""
        if not (content := self._plans.get(compile_cache.plan_key(file))):
            return None
        try:
            plan = saved_file.record(Plan, content)
            names = compile_cache.data_names(plan)
            callers.of(plan)
        except (store.StoreError, SyntaxError, TypeError, ValueError, AttributeError):
            raise SpecError(f"{self._path}: its plan for {file} is damaged") from None
        return None if data_files.find(names, file.parent) else plan

    def observation(self, spec: Spec, target: Target) -> Observation | None:
        is_usable = self._observations and target.keras and target.keras.name == self.keras.name
        key = store.dumps(spec.plan), target.backend
        if not (is_usable and key in self._observations):
            return None
        try:
            found = saved_file.record(Observation, self._observations[key])
        except store.StoreError as error:
            raise SpecError(f"{self._path}: {error}") from None
        fits = spec.runs == {(x.case, x.mode) for x in found.outcomes} and _is_complete(found)
        is_own = (found.backend, found.device) == (target.backend, target.device)
        return found if fits and is_own else None


def _origin(file: SavedFile) -> tuple[str, _Reaches]:
    commit = str(file.origin.get("commit"))
    if not re.fullmatch(r"[0-9a-f]{40,64}", commit):
        raise store.StoreError("this is a saved run that `backspec base` did not write")
    try:
        packed = base64.b64decode(file.origin["reaches"])
        text = lzma.LZMADecompressor(memlimit=2**28).decompress(packed, saved_file.MOST_JSON)
        return commit, _Reaches.model_validate(json.loads(text))
    except (KeyError, TypeError, ValueError, RecursionError, lzma.LZMAError):
        raise store.StoreError("its index of reaches is damaged") from None


def _is_complete(observation: Observation) -> bool:
    """Whether another run would do no more, and no different."""
    return not any(
        one.transient or one.outside_files or moving.is_left_out(one)
        for one in observation.outcomes
    )


def _machine() -> str:
    """With every toolchain, as the runtimes of exports are no part of the index's key."""
    locks = sorted(environments.LOCKS.glob("*/*.txt"))
    return sources.digest(locks, cache.machine(needs_compiler=False))
