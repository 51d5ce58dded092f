"""Observations that were made earlier or elsewhere: saved runs, and Bazel's outputs.

An observation belongs to a plan by the plan's digest, so it serves any contract of that plan, and
no other plan.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._spec.errors import SpecError
from backspec_tools._engine import results, specs
from backspec_tools._engine.pool import not_run
from backspec_tools._engine.saved_file import SavedFile, StoredSpec
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

_BAZEL_PLAN = "._compiled.plan.npz"
_BAZEL_OBSERVATION = "._observation.npz"


class Saved:
    """What is added later takes the place of what was there."""

    def __init__(self, targets: Sequence[Target] = ()) -> None:
        # Also those that were asked for and could not run.
        self.targets = dict.fromkeys(Target(one.backend, one.device) for one in targets)
        self.errors: dict[str, None] = {}
        self._specs: dict[tuple[str, str], Spec] = {}
        self._observations: dict[tuple[str, str, str], bytes] = {}
        self._from_packs: dict[tuple[str | None, int], set[str]] = {}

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

    def add_specs(self, added: Sequence[Spec], errors: Sequence[str] = ()) -> None:
        """`errors` are the messages about the bad specs among them."""
        self.errors |= dict.fromkeys(errors)
        names = specs.identities(spec.contract.path for spec in added)
        for spec in added:
            # Some of a spec's modes do not take the place of all of them.
            self._specs[names[spec.contract.path], spec.digest if spec.is_narrowed else ""] = spec

    def add(self, spec: Spec, observation: Observation, content: bytes = b"") -> None:
        """`content` is the observation as it is stored, if that is at hand."""
        self.targets[Target(observation.backend, observation.device)] = None
        key = spec.digest, observation.backend, observation.device
        # One in which nothing ran is kept for its reason, and takes no other's place.
        has_run = any(outcome.ending != "not-run" for outcome in observation.outcomes)
        if has_run or key not in self._observations:
            self._observations[key] = content or store.dumps(observation)

    def find(self, spec: Spec, target: Target) -> Observation:
        for digest in (spec.digest, (spec.whole or spec).digest):
            if content := self._observations.get((digest, target.backend, target.device)):
                return store.loads(Observation, content)
        reason = f"some specs were not saved for {target.label}, or have changed since"
        return not_run(spec.plan, target, reason)

    def write(self, path: Path) -> None:
        results.write_output(path, self.as_file().dumps())

    def as_file(self) -> SavedFile:
        targets = [(target.backend, target.device) for target in self.targets]
        file = SavedFile([], targets, {}, list(self.errors))
        for spec in self.specs:
            plan, contract = store.dumps(spec.plan), store.dumps(spec.contract)
            file.specs.append(stored := StoredSpec(plan, contract, spec.is_narrowed))
            for target in targets:
                if content := self._observations.get((spec.digest, *target)):
                    file.observations[stored, target] = content
        return file

    def missing_shards(self) -> list[str]:
        """A line for each pack of which only some shards were read."""
        return [
            f"this is {len(found)} of a pack's {total} specs; give --from for its other shards"
            for (_, total), found in self._from_packs.items()
            if len(found) < total
        ]

    def _read_file(self, source: Path) -> None:
        file = SavedFile.loads(source.read_bytes())
        found = {
            one: Spec(
                store.loads(Plan, one.plan),
                store.loads(Contract, one.contract),
                is_narrowed=one.is_narrowed,
            )
            for one in file.specs
        }
        self.targets |= dict.fromkeys(Target(*target) for target in file.targets)
        self.add_specs(list(found.values()), file.errors)
        for (stored, _), content in file.observations.items():
            self.add(found[stored], store.loads(Observation, content), content)
        paths = self._from_packs.setdefault((file.origin.get("pack"), file.specs_in_pack), set())
        paths.update(spec.contract.path for spec in found.values())

    def _read_bazel_outputs(self, folder: Path) -> None:
        files = sorted(Path(top, name) for top, _, names in os.walk(folder) for name in names)
        found = []
        for file in files:
            if file.name.endswith(_BAZEL_PLAN):
                contract = file.with_name(file.name.removesuffix("plan.npz") + "contract.npz")
                found.append(Spec(store.load(Plan, file), store.load(Contract, contract)))
        self.add_specs(found)
        by_digest = {spec.digest: spec for spec in found}
        observed = [file for file in files if file.name.endswith(_BAZEL_OBSERVATION)]
        if not observed:
            raise store.StoreError("it holds no observations; expected Bazel's bazel-bin")
        for content in map(Path.read_bytes, observed):
            observation = store.loads(Observation, content)
            self.targets[Target(observation.backend, observation.device)] = None
            # One that is left over from before an edit to its spec fits no plan.
            if observation.plan in by_digest:
                self.add(by_digest[observation.plan], observation, content)
