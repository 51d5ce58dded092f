"""Observations that were made earlier or elsewhere: saved runs, and Bazel's outputs.

An outcome belongs to a spec's name and to what its case ran. So it serves any contract of that
case, and no edit of the case itself.
"""

from __future__ import annotations

import collections
import dataclasses
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from backspec._judge.verdicts import Joined
from backspec._records import moves, store
from backspec._records.backends import BACKENDS, DEVICES
from backspec._records.contract import Contract
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import Plan
from backspec._spec.errors import SpecError
from backspec_tools._engine import foreign, moving, results, saved_file, specs
from backspec_tools._engine.pool import not_run
from backspec_tools._engine.saved_file import SavedFile, StoredSpec, Where
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

_BAZEL_PLAN = "._compiled.plan.npz"
_BAZEL_OBSERVATION = "._observation.npz"
_BAZEL_WRITTEN = "._written.npz"
# Bazel writes this for a test even if its spec does not compile.
_BAZEL_TEST = re.compile(rf"(.+)_(diff|[a-z]+_({'|'.join(DEVICES)})(_moves)?)\.runfiles_manifest")


@dataclasses.dataclass(frozen=True, eq=False)
class _Entry:
    """One spec's observation on one target, which is kept as it is stored."""

    content: bytes


class Saved:
    """What is added later takes the place of what was there, case by case and mode by mode."""

    def __init__(self, targets: Sequence[Target] = ()) -> None:
        # Also those that were asked for and could not run.
        self.targets = dict.fromkeys(Target(one.backend, one.device) for one in targets)
        self.errors: dict[str, None] = {}
        self._specs: dict[str, list[Spec]] = {}  # By name, with no case and mode in two of them.
        # By target, and then by a spec's name, a case's digest and a mode.
        self._entries: dict[Where, dict[tuple[str, str, str], _Entry]] = collections.defaultdict(
            dict
        )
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
        return [spec for own in self._specs.values() for spec in own]

    def add_specs(self, added: Sequence[Spec], errors: Sequence[str] = ()) -> None:
        """`errors` are the messages about the bad specs among them."""
        self.errors |= dict.fromkeys(errors)
        names = specs.identities(spec.contract.path for spec in added)
        for spec in added:
            earlier = self._specs.get(names[spec.contract.path], []) if spec.is_narrowed else []
            # Some of a spec's modes take the place of those alone.
            if not any(_includes(one, spec) for one in earlier):
                rests = (one.only(one.runs - spec.runs) for one in earlier)
                self._specs[names[spec.contract.path]] = [*(x for x in rests if x.runs), spec]

    def add(self, spec: Spec, observation: Observation, content: bytes = b"") -> None:
        """`content` is the observation as it is stored, if that is at hand."""
        self.targets[Target(observation.backend, observation.device)] = None
        entries = self._entries[observation.backend, observation.device]
        for run in observation.runs if isinstance(observation, Joined) else [observation]:
            entry = _Entry(content or store.dumps(run))
            for outcome in run.outcomes:
                key = spec.contract.name, spec.case_digests.get(outcome.case, ""), outcome.mode
                # What did not run is kept for its reason, and takes nothing's place.
                # Files that were not read were written all the same.
                if outcome.ending != "not-run" or outcome.files or key not in entries:
                    entries[key] = entry

    def find(self, spec: Spec, target: Target) -> Observation:
        """The only way to an observation for a foreign spec, and so where that is vetted."""
        found = self._joined(spec, target)
        if spec.is_foreign and (reason := foreign.objection(spec.contract, found)):
            return not_run(spec.plan, target, reason)
        return found

    def _joined(self, spec: Spec, target: Target) -> Observation:
        found = self._runs(spec, (target.backend, target.device))
        if lacking := spec.runs - {(x.case, x.mode) for run in found for x in run.outcomes}:
            reason = f"some specs were not saved for {target.label}, or have changed since"
            found.insert(0, not_run(spec.only(lacking).plan, target, reason))
        if len(found) == 1:
            return found[0]
        outcomes = tuple(outcome for run in found for outcome in run.outcomes)
        return Joined(
            target.backend, target.device, found[-1].versions, outcomes, runs=tuple(found)
        )

    def _runs(self, spec: Spec, target: Where) -> list[Observation]:
        """Each has only the outcomes that count."""
        wanted: dict[_Entry, set[tuple[str, str]]] = collections.defaultdict(set)
        for case, mode in sorted(spec.runs):
            if entry := self._entries[target].get(
                (spec.contract.name, spec.case_digests[case], mode)
            ):
                wanted[entry].add((case, mode))
        found = []
        for entry, runs in wanted.items():
            whole = store.loads(Observation, entry.content)
            kept = tuple(one for one in whole.outcomes if (one.case, one.mode) in runs)
            found.append(dataclasses.replace(whole, outcomes=kept, reach=""))
        return found

    def write(self, path: Path) -> None:
        results.write_output(path, self.as_file().dumps())

    def as_file(self) -> SavedFile:
        targets = [(target.backend, target.device) for target in self.targets]
        compared = [where for where, own in self._entries.items() if own and where not in targets]
        targets += compared
        file = SavedFile([], targets, {}, list(self.errors), only_compared=compared)
        for spec in self.specs:
            file.specs.append(stored := _stored(spec))
            for target in targets:
                # A spec has one observation on a target. Any other goes with the part that it ran.
                for n, run in enumerate(self._runs(spec, target)):
                    part = (
                        _stored(spec.only({(x.case, x.mode) for x in run.outcomes}))
                        if n
                        else stored
                    )
                    file.specs += [part] * (n > 0 and part not in file.specs)
                    file.observations[part, target] = store.dumps(run)
        return file

    def missing_shards(self) -> list[str]:
        """A line for each pack of which only some shards were read."""
        return [
            f"this is {len(found)} of a pack's {total} specs; give --from for its other shards"
            for (_, total), found in self._from_packs.items()
            if len(found) < total
        ]

    def _read_file(self, source: Path) -> None:
        file = SavedFile.loads(saved_file.read(source))
        found = {one: _foreign(one) for one in file.specs}
        for target in file.targets:
            _check_target(*target)
        whole = (Target(*one) for one in file.targets if one not in file.only_compared)
        targets = self.targets | dict.fromkeys(whole)
        self.add_specs(list(found.values()), file.errors)
        for (stored, _), content in file.observations.items():
            self.add(found[stored], _observation(content), content)
        self.targets = targets
        paths = self._from_packs.setdefault((file.origin.get("pack"), file.specs_in_pack), set())
        paths.update(spec.contract.path for spec in found.values())

    def _read_bazel_outputs(self, folder: Path) -> None:
        files = sorted(Path(top, name) for top, _, names in os.walk(folder) for name in names)
        found = []
        for file in files:
            if file.name.endswith(_BAZEL_PLAN):
                found.append(_compiled_by_bazel(file))
        self.add_specs(found, list(_not_built(files)))
        by_digest = collections.defaultdict(list)
        for spec in found:
            left_out = (spec.contract.left_out_for(x) for x in BACKENDS)
            narrowed = (spec.only(spec.runs - runs.keys()) for runs in left_out if runs)
            for digest in {x for one in (spec, *narrowed) for x in one.part_digests}:
                by_digest[digest].append(spec)
        observed = [file for file in files if file.name.endswith(_BAZEL_OBSERVATION)]
        if not observed:
            raise store.StoreError("it holds no observations; expected Bazel's bazel-bin")
        # As after --config=jax. If any was tried, one that is missing has failed, and is not-run.
        has_no_moves = not any(file.name.endswith(_BAZEL_WRITTEN) for file in files)
        for content in map(saved_file.read, observed):
            observation = _observation(content)
            self.targets[Target(observation.backend, observation.device)] = None
            # One that is left over from before an edit to its spec fits no plan.
            for spec in by_digest[observation.plan]:
                self.add(spec, observation, content)
                if has_no_moves and moves.modes_of(spec.plan):
                    self._leave_out_moves(spec, observation)

    def _leave_out_moves(self, spec: Spec, beside: Observation) -> None:
        """Unless an earlier source has them."""
        runs = self._runs(spec, (beside.backend, beside.device))
        missing = spec.runs - {(x.case, x.mode) for run in runs for x in run.outcomes}
        moved = sorted(run for run in missing if MODES[run[1]].move)
        outcomes = (Outcome(*run, "unsupported", moving.NOT_BUILT) for run in moved)
        self.add(spec, dataclasses.replace(beside, outcomes=tuple(outcomes)))


def _compiled_by_bazel(file: Path) -> Spec:
    """From the file of its own cases' plan. That of the laws' lies beside it, if there is one."""
    stem = file.name.removesuffix("plan.npz")
    content, contract = (
        saved_file.read(file),
        saved_file.read(file.with_name(f"{stem}contract.npz")),
    )
    if (laws := file.with_name(f"{stem}laws.npz")).exists():
        plans = (saved_file.record(Plan, one) for one in (content, saved_file.read(laws)))
        cases = {case.name: case for plan in plans for case in plan.cases}
        order = {x.name: n for n, x in enumerate(saved_file.record(Contract, contract).cases)}
        content = store.dumps(
            Plan(tuple(sorted(cases.values(), key=lambda x: order.get(x.name, 0))))
        )
    return _foreign(StoredSpec(content, contract))


def _not_built(files: list[Path]) -> Iterator[str]:
    for file in files:
        if test := _BAZEL_TEST.fullmatch(unquote(file.name)):
            is_compiled = file.with_name(test[1] + _BAZEL_PLAN).exists()
            if not is_compiled and b"._findings.json" in saved_file.read(file):
                advice = "mend it and build again, or run `bazel clean` if it is gone"
                yield f"{file.with_name(test[1])}: Bazel did not compile this spec; {advice}"


def _foreign(stored: StoredSpec) -> Spec:
    plan = saved_file.record(Plan, stored.plan)
    contract = saved_file.record(Contract, stored.contract)
    runs = [(case.name, case.modes) for case in plan.cases]
    if runs != [(case.name, case.modes) for case in contract.cases]:
        raise store.StoreError(f"the plan of {contract.path} does not fit its contract")
    for mode in (mode for _, modes in runs for mode in modes if str(mode) not in MODES):
        raise store.StoreError(f"the mode {mode!r} needs a newer backspec")
    return Spec(plan, contract, is_narrowed=stored.is_narrowed, is_foreign=True)


def _observation(content: bytes) -> Observation:
    observation = saved_file.record(Observation, content)
    _check_target(observation.backend, observation.device)
    return observation


def _check_target(backend: object, device: object) -> None:
    """These names go into pins, and into commands for the user to paste."""
    is_name = isinstance(backend, str) and re.fullmatch(r"\w[\w.-]*", backend)
    if not is_name or str(device) not in DEVICES:
        raise store.StoreError(f"{backend!r} on {device!r} is no backend on a device")


def _stored(spec: Spec) -> StoredSpec:
    return StoredSpec(store.dumps(spec.plan), store.dumps(spec.contract), spec.is_narrowed)


def _includes(whole: Spec, part: Spec) -> bool:
    """Whether `part` runs and expects just what `whole` does there."""
    same = whole.only(part.runs)
    pairs = ((same.plan, part.plan), (same.contract, part.contract))
    return all(store.dumps(one) == store.dumps(other) for one, other in pairs)
