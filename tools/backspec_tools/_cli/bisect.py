"""The command `bisect`: over Keras's releases, or as one step of `git bisect run`."""

from __future__ import annotations

import argparse
import dataclasses
import textwrap
from collections.abc import Mapping
from pathlib import Path

from backspec._judge.text import printable
from backspec._judge.verdicts import judge
from backspec._records import moves
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec import catalogue
from backspec_tools._cli import one_spec, requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.bisect import Change, Run, Trial, search
from backspec_tools._engine.choice import chosen_keras
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import git_bisect, keras_source
from backspec_tools._provision.keras_source import KerasSource, numbers

_SHOWN = 4


def bisect(arguments: argparse.Namespace, display: Display) -> Ending:
    if arguments.keras is not None or git_bisect.is_under_way():
        return _step(arguments, display)
    if arguments.fixed:
        raise UsageError("--fixed is for `git bisect run`; over releases, both kinds are found")
    history = _History(arguments, display)
    changes = list(search(history.releases, history.attempt))
    rows = [history.explain(change) for change in changes]
    skipped = {release: x for release, x in history.trials.items() if not x.is_tested}
    if skipped:
        display.show(f"skipped: {', '.join(sorted(skipped, key=numbers))}")
    if arguments.json:
        reasons = [{"release": release, "reason": x.untested} for release, x in skipped.items()]
        results.write(arguments.json, {"changes": rows, "skipped": reasons})
    tested = sorted(history.trials.keys() - skipped.keys(), key=numbers)
    if tested[1:] and not changes:
        display.show(
            f"no change in the {len(tested)} releases tried, from {tested[0]} to {tested[-1]}"
        )
    is_unavailable = any(not one.versions for one in skipped.values())
    is_open = any(one.skipped for one in changes) if changes else is_unavailable
    return Ending(
        done=len(tested),
        red=not changes,
        gaps=["fewer than two releases could be tested"] * (len(tested) < 2)
        or ["the releases that were skipped leave it open"] * is_open,
    )


def _step(arguments: argparse.Namespace, display: Display) -> Ending:
    if arguments.oldest or arguments.newest or arguments.json:
        raise UsageError("--oldest, --newest and --json are for a search over releases")
    spec = _chosen_spec(arguments, display)
    keras = arguments.keras or "."
    try:
        (target,) = dataclasses.replace(requests.choice(arguments), keras=keras).targets()
    except UsageError as error:
        # At some commits the folder is no Keras 3, and the search should go on without them.
        is_no_keras = isinstance(error.__context__, keras_source.BadChoice)
        if is_no_keras and git_bisect.is_under_way(Path(keras)):
            raise Unavailable(error) from None
        raise
    trial = _trial(spec, target, arguments.timeout, display)
    if trial.untested and not trial.broken:
        raise Unavailable(f"skipped: {trial.untested}")
    display.show(_summary(trial))
    seeks_fix = arguments.fixed or git_bisect.seeks_fix(Path(keras))
    return Ending(done=len(trial.holding | trial.broken), red=bool(trial.broken) != seeks_fix)


def _trial(spec: Spec, target: Target, timeout: float, display: Display) -> Trial:
    label = f"Keras {target.keras.version} on {target.label}" if target.keras else target.label
    with display.progress({label: 1}), Scheduler(timeout) as scheduler:
        return Trial.of(list(judge(spec.contract, scheduler.observe(spec.plan, target))))


def _chosen_spec(arguments: argparse.Namespace, display: Display) -> Spec:
    """A move would install a second framework for each era of Keras, so it has to be asked for."""
    spec = _joined(one_spec.chosen_specs(arguments, arguments.mode or []), arguments, display)
    moving = moves.modes_of(spec.plan)
    staying = {mode for _, mode in spec.runs} - set(moving)
    if arguments.mode or not moving or not staying:
        return spec
    display.complain(f"backspec: {', '.join(moving)} will not run unless --mode names it")
    return spec.in_modes(staying)


def _joined(found: list[Spec], arguments: argparse.Namespace, display: Display) -> Spec:
    """The cases of a bug or a symbol as one spec, which goes back as far as any of them does."""
    if len(found) == 1:
        return found[0]
    since = min((spec.contract.since for spec in found), key=lambda one: numbers(one or "0"))
    if later := [spec.contract.path for spec in found if spec.contract.since != since]:
        display.complain(f"backspec: left out, as they need a later Keras: {', '.join(later)}")
    plans, contracts = [], []
    for spec in (spec for spec in found if spec.contract.since == since):
        prefix = catalogue.name_of(Path(spec.contract.path))
        plans += [dataclasses.replace(x, name=f"{prefix}:{x.name}") for x in spec.plan.cases]
        contracts += [
            dataclasses.replace(x, name=f"{prefix}:{x.name}") for x in spec.contract.cases
        ]
    name = str(arguments.spec)
    return Spec(Plan(tuple(plans)), Contract(name, name, name, tuple(contracts), since))


class _History:
    def __init__(self, arguments: argparse.Namespace, display: Display) -> None:
        self._timeout, self._display = arguments.timeout, display
        self._spec = _chosen_spec(arguments, display)
        (self._target,) = requests.choice(arguments).targets()
        self.releases = _releases(arguments.oldest, arguments.newest, self._spec.contract.since)
        self.trials: dict[str, Trial] = {}

    def attempt(self, release: str) -> Trial:
        trial = self.trials[release] = self._try(keras_source.choose(release))
        self._display.show(f"{release:8} {self._backend(release):18} {_summary(trial)}")
        return trial

    def explain(self, change: Change) -> dict[str, object]:
        """Shows the change, and returns it as a row."""
        verb = "fixed" if change.fixed else "broke"
        candidates = [*change.skipped, change.after]
        where = f"in one of {', '.join(candidates)}" if change.skipped else f"in {change.after}"
        name, label = self._spec.contract.name, self._target.label
        steps = self.trials[change.before if change.fixed else change.after].steps
        message = f"{verb.upper()} {where}: {name} on {label}, in {_listed(change.runs, steps)}"
        self._display.show(printable(message), "bold")
        cause: str | None = "keras"
        if self._backend(change.before) != self._backend(change.after):
            cause = self._blame(change)
        runs = [
            {"case": run[0], "mode": run[1]} | ({"step": steps[run]} if run in steps else {})
            for run in sorted(change.runs)
        ]
        return {
            "change": verb,
            "releases": candidates,
            "before": change.before,
            "runs": runs,
            "cause": cause,
        }

    def _blame(self, change: Change) -> str | None:
        """The backend changed too, so the later Keras is tried on the earlier backend."""
        era = keras_source.choose(change.before).era
        trial = self._try(dataclasses.replace(keras_source.choose(change.after), era=era))
        breaks = trial.breaks(change.runs)
        cause = None if breaks is None else "backend" if breaks == change.fixed else "keras"
        old, new = self._backend(change.before), self._backend(change.after)
        said = {
            None: f"Keras {change.after} does not run on {old}, so either may be the cause",
            "keras": f"Keras {change.after} does the same on {old}, so Keras is the cause",
            "backend": f"Keras {change.after} does not do so on {old}, so it takes the new backend",
        }
        self._display.show(f"  The backend changes there too, to {new}. {said[cause]}.")
        return cause

    def _try(self, keras: KerasSource) -> Trial:
        target = dataclasses.replace(self._target, keras=keras)
        return _trial(self._spec, target, self._timeout, self._display)

    def _backend(self, release: str) -> str:
        name = self._target.backend
        return f"{name} {self.trials[release].versions.get(name, '')}".strip()


def _releases(oldest: str | None, newest: str | None, since: str | None) -> list[str]:
    bounds = []
    for flag, choice in (("--oldest", oldest), ("--newest", newest)):
        source = chosen_keras(choice, flag)
        if source and source.checkout:
            raise UsageError(f"{flag} takes a release; for commits, use `git bisect run`")
        bounds.append(source.version if source else None)
    listed = sorted({*keras_source.releases(), *filter(None, bounds)}, key=numbers)
    low = max(numbers(bounds[0] or listed[0]), numbers(since or "0"))
    releases = [one for one in listed if low <= numbers(one) <= numbers(bounds[1] or listed[-1])]
    if len(releases) < 2:
        dated = f", as the spec needs Keras {since}" if since else ""
        raise UsageError(f"there are fewer than two releases to search{dated}")
    return releases


def _summary(trial: Trial) -> str:
    if trial.broken:
        crashes = f"; crashes in {_listed(trial.crashed, {})}" if trial.crashed else ""
        return printable(f"breaks in {_listed(trial.broken, trial.steps)}{crashes}")
    cause = printable(textwrap.shorten(trial.untested, 400, placeholder=" ..."))
    return f"{'holds in part, as' if trial.holding else 'skipped:'} {cause}" if cause else "holds"


def _listed(runs: frozenset[Run], steps: Mapping[Run, str]) -> str:
    names = []
    for case, mode in sorted(runs):
        at = f" at step {steps[case, mode]}" if (case, mode) in steps else ""
        names.append(f"{mode}{at}" if case == "default" else f"{case} {mode}{at}")
    more = f" and {len(names) - _SHOWN} more" if len(names) > _SHOWN else ""
    return ", ".join(names[:_SHOWN]) + more
