"""Observations that were made earlier or elsewhere: saved runs, and Bazel's outputs.

A saved run is a zip file of records, with the index `run.json`. An observation belongs to a plan
by the plan's digest, so it serves any contract of that plan, and no other plan.
"""

from __future__ import annotations

import io
import json
import os
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._spec.errors import SpecError
from backspec_tools._run import results, specs
from backspec_tools._run.pool import not_run
from backspec_tools._run.specs import Spec
from backspec_tools._run.targets import Target

FORMAT = 1
_INDEX = "run.json"
_BAZEL_PLAN = "._compiled.plan.npz"
_BAZEL_OBSERVATION = re.compile(r".*_([a-z]+)_([a-z]+)\._observation\.npz", re.DOTALL)


class Saved:
    """What is added later takes the place of what was there."""

    def __init__(self) -> None:
        self.targets: dict[Target, None] = {}  # Also those that were asked for and could not run.
        self.errors: dict[str, None] = {}
        self._specs: dict[tuple[str, str], Spec] = {}
        self._observations: dict[tuple[str, str, str], bytes] = {}

    @classmethod
    def load(cls, sources: Sequence[Path]) -> Saved:
        saved = cls()
        for source in sources:
            try:
                (saved._read_bazel_outputs if source.is_dir() else saved._read_file)(source)
            except OSError as error:
                raise SpecError(f"{source}: cannot read it: {error.strerror}") from None
            except store.StoreError as error:
                raise SpecError(f"{source}: {error}") from None
        return saved

    @property
    def specs(self) -> list[Spec]:
        return list(self._specs.values())

    def add_specs(self, added: Sequence[Spec]) -> None:
        names = specs.identities(spec.contract.path for spec in added)
        for spec in added:
            # Some of a spec's modes do not take the place of all of them.
            self._specs[names[spec.contract.path], spec.digest if spec.is_narrowed else ""] = spec

    def add(self, spec: Spec, observation: Observation, content: bytes = b"") -> None:
        """`content` is the observation as it is stored, if that is at hand."""
        self.targets[Target(observation.backend, observation.device)] = None
        if any(outcome.ending != "not-run" for outcome in observation.outcomes):
            key = spec.digest, observation.backend, observation.device
            self._observations[key] = content or store.dumps(observation)

    def find(self, spec: Spec, target: Target) -> Observation:
        for digest in (spec.digest, (spec.whole or spec).digest):
            if content := self._observations.get((digest, target.backend, target.device)):
                return store.loads(Observation, content)
        reason = f"some specs were not saved for {target.label}, or have changed since"
        return not_run(spec.plan, target, reason)

    def write(self, path: Path) -> None:
        targets = [[target.backend, target.device] for target in self.targets]
        index = {"format": FORMAT, "specs": len(self._specs), "targets": targets}
        narrowed = [n for n, spec in enumerate(self.specs) if spec.is_narrowed]
        index |= {"narrowed": narrowed, "errors": list(self.errors)}
        files = {_INDEX: json.dumps(index).encode()}
        for n, spec in enumerate(self._specs.values()):
            files[f"{n}/plan.npz"] = store.dumps(spec.plan)
            files[f"{n}/contract.npz"] = store.dumps(spec.contract)
            for position, (backend, device) in enumerate(targets):
                if content := self._observations.get((spec.digest, backend, device)):
                    files[f"{n}/{position}.npz"] = content
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        results.write_output(path, buffer.getvalue())

    def _read_file(self, source: Path) -> None:
        content = source.read_bytes()
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            index = json.loads(files[_INDEX])
            if index["format"] > FORMAT:
                raise store.StoreError(f"format {index['format']} needs a newer backspec")
            targets = [Target(str(backend), str(device)) for backend, device in index["targets"]]
            records = [
                (files[f"{n}/plan.npz"], files[f"{n}/contract.npz"]) for n in range(index["specs"])
            ]
            narrowed = set(index["narrowed"])
            self.errors |= dict.fromkeys(map(str, index["errors"]))
        except store.StoreError:
            raise
        except Exception:  # zipfile meets damage with many kinds of exception.
            raise store.StoreError("this is not a whole run as `--save` writes it") from None
        found = [
            Spec(store.loads(Plan, plan), store.loads(Contract, contract), None, n in narrowed)
            for n, (plan, contract) in enumerate(records)
        ]
        self.targets |= dict.fromkeys(targets)
        self.add_specs(found)
        for n, spec in enumerate(found):
            for position in range(len(targets)):
                if observation := files.get(f"{n}/{position}.npz"):
                    self.add(spec, store.loads(Observation, observation), observation)

    def _read_bazel_outputs(self, folder: Path) -> None:
        files = sorted(Path(top, name) for top, _, names in os.walk(folder) for name in names)
        found = []
        for file in files:
            if file.name.endswith(_BAZEL_PLAN):
                contract = file.with_name(file.name.removesuffix("plan.npz") + "contract.npz")
                found.append(Spec(store.load(Plan, file), store.load(Contract, contract)))
        self.add_specs(found)
        by_digest = {spec.digest: spec for spec in found}
        observed = [match for file in files if (match := _BAZEL_OBSERVATION.fullmatch(str(file)))]
        if not observed:
            raise store.StoreError("it holds no observations; expected Bazel's bazel-bin")
        for match in observed:
            self.targets[Target(match[1], match[2])] = None
            content = Path(match[0]).read_bytes()
            observation = store.loads(Observation, content)
            # One that is left over from before an edit to its spec fits no plan.
            if observation.plan in by_digest:
                self.add(by_digest[observation.plan], observation, content)
