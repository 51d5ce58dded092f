"""The command `issue`."""

from __future__ import annotations

import argparse
import dataclasses
import os
from pathlib import Path

from backspec._judge.diff import diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.modes import MODES
from backspec._spec import bugs
from backspec._spec.expectation_file import aliases
from backspec_tools._catalogue import causes
from backspec_tools._catalogue.causes import Cause, Sighting
from backspec_tools._cli import one_spec, requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import specs
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._issue import demonstration, finding, text
from backspec_tools._issue.demonstration import Demonstration
from backspec_tools._issue.finding import Finding
from backspec_tools._repro import script, subject

_MOST_CHARACTERS = 65_536  # What GitHub takes in one issue.


def issue(arguments: argparse.Namespace, display: Display) -> Ending:
    files, name = causes.files_by_cause(), str(arguments.spec)
    cause = name if name in files and not os.path.exists(name) else ""
    subjects, others = _targets(arguments, bugs.named(cause) if cause in bugs.names() else None)
    if cause:
        spec = _example(cause, files[cause], subjects, arguments)
    else:
        spec = one_spec.chosen_specs(arguments, [arguments.mode] if arguments.mode else [])[0]
    targets = {target.label: target for target in (*subjects, *others)}
    with Scheduler(arguments.timeout, arguments.jobs) as scheduler:
        by_target: dict[str, list[Verdict]] = {label: [] for label in targets}
        with display.progress(dict.fromkeys(targets, 1)) as advance:
            for one in scheduler.observe_all([spec.plan], list(targets.values())):
                by_target[one.target.label] = list(judge(spec.contract, one.observation))
                advance(one.target.label)
        labels = [target.label for target in subjects]
        if (found := _clearest(list(by_target.values()), subjects, cause)) is None:
            display.complain(f"backspec: {_why_none(by_target, labels)}")
            return Ending(done=1, red=True)
        target = targets[found.verdict.target]
        page = _page(found, spec, target, scheduler, files, arguments)
    print(page)
    where = f" with {found.record.owner}" if found.record and found.record.plugin else ""
    display.complain(
        f"backspec: nothing was sent. Run the script and read the report, then file it{where}"
    )
    for note in dict.fromkeys(side.note for side in found.others if side.status == "not-run"):
        display.complain(f"backspec: {note}")
    if len(page) > _MOST_CHARACTERS:
        display.complain("backspec: this is too long for GitHub; give the case smaller inputs")
    return Ending(done=1)


def _clearest(by_target: list[list[Verdict]], subjects: list[Target], cause: str) -> Finding | None:
    """On the backend of the record's script, if the bug shows there."""
    wanted = bugs.named(cause).backend if cause in bugs.names() else None
    groups = [one for one in subjects if one.backend == wanted], subjects
    found = (finding.choose(by_target, [x.label for x in group], cause) for group in groups)
    return next(filter(None, found), None)


def _targets(
    arguments: argparse.Namespace, record: bugs.Bug | None
) -> tuple[list[Target], list[Target]]:
    """Those that the issue may be about, and those that they are only compared with."""
    if arguments.against and not arguments.backend:
        raise UsageError("--against needs --backend")
    choice = requests.choice(arguments)
    if record and record.backend and record.is_on_a_plugin and not arguments.backend:
        choice = dataclasses.replace(choice, backends=[record.backend])
    on_cpu = dataclasses.replace(choice, backends=arguments.against or [], devices=[])
    return choice.targets(), on_cpu.targets()


def _example(
    cause: str, files: list[Path], subjects: list[Target], arguments: argparse.Namespace
) -> Spec:
    """One case that has the cause, in the modes in which it does."""
    check_names("mode", [arguments.mode] if arguments.mode else [], MODES)
    by_path = {spec.contract.path: spec for spec in compile_all(files, jobs=1)}
    written = causes.written_in((spec.contract for spec in by_path.values()), with_gpus=True)
    own = [one for one in written if one.bug.cause == cause]
    fitting = [
        one
        for one in own
        if arguments.case in aliases(one.case)
        and arguments.mode in (None, *one.modes)
        and any(_is_on(one, target) for target in subjects)
    ]
    if not fitting:
        places = dict.fromkeys(f"\n  {_place(one)}" for one in own)
        raise UsageError(f"{cause} is not known there, only in:{''.join(places)}")
    # A spec with few cases, as in specs/bugs, was written to show its bug.
    wanted = fitting[0].record and fitting[0].record.backend
    with_script = [one for one in fitting if wanted in (one.backends or [wanted])] or fitting
    best = min(with_script, key=lambda x: (bool(x.bug.when.keras), x.rank, len(x.contract.cases)))
    modes = [arguments.mode] if arguments.mode else best.modes
    return by_path[best.contract.path].in_modes(modes, [best.case.name])


def _is_on(one: Sighting, target: Target) -> bool:
    backends, devices = one.backends or [target.backend], one.devices or [target.device]
    return target.backend in backends and target.device in devices


def _place(one: Sighting) -> str:
    where = f"{', '.join(one.backends) or 'every backend'} in {', '.join(one.modes)}"
    where += f", with --device {one.devices[0]}" if one.devices else ""
    return f"{one.contract.path}, case {one.case.name}, on {where}"


def _why_none(by_target: dict[str, list[Verdict]], labels: list[str]) -> str:
    """Raises unless the subjects really ran, so that no bug seems gone that was not looked for."""
    own = [verdict for label in labels for verdict in by_target[label]]
    for verdict in own:
        if verdict.status == "not-run":
            raise Unavailable(verdict.note)
        if "setup" in verdict.failed:
            where = f"{verdict.contract.path}, case {verdict.case.name}"
            raise UsageError(f"{where} cannot be set up: {verdict.failures[0].cause}")
    if not any(verdict.is_checked for verdict in own):
        raise Unavailable(f"nothing was checked on {', '.join(labels)}: {own[0].note}")
    if any(verdict.breaks_contract for verdict in own):
        return f"it fails, but not as that cause does; try: backspec issue {own[0].contract.path}"
    if any(x.status == "differs" and not x.breaking for x in diff_verdicts([*by_target.values()])):
        return "the backends differ, but no script can show it there; try `diff --format markdown`"
    return f"{own[0].contract.path} holds on {', '.join(labels)}, so there is nothing to report"


def _page(
    found: Finding,
    spec: Spec,
    target: Target,
    scheduler: Scheduler,
    files: dict[str, list[Path]],
    arguments: argparse.Namespace,
) -> str:
    verdict = found.verdict
    case = next(case for case in spec.plan.cases if case.name == verdict.case.name)
    # The script and the traceback name the spec, and must not give away this machine's folders.
    file = Path(verdict.contract.path).resolve()
    is_ours = file.is_relative_to(specs.CATALOGUE.resolve())
    path = f"specs/{file.relative_to(specs.CATALOGUE.resolve())}" if is_ours else file.name
    public = dataclasses.replace(verdict, contract=dataclasses.replace(verdict.contract, path=path))
    known = [_with_twins(cause, files) for cause in causes.ranked(found.known)]
    # Someone who names a case or a mode wants a script of that one.
    record = None if arguments.case or arguments.mode else found.record
    source: str | Demonstration | None
    if not (source := demonstration.of(record, target, arguments.timeout) if record else None):
        script.require_mode(verdict.mode, target)
        on_cpu = dataclasses.replace(target, device="cpu")
        (probed,) = scheduler.observe(subject.probe(case, verdict.mode), on_cpu).outcomes
        source = script.write(public, case, target, verdict.observation.versions["keras"], probed)
    is_model_labelled = is_ours or any(one.bug.rule for one in found.known)
    found = dataclasses.replace(found, verdict=public)
    return text.write(found, source, case.symbols, known, is_model_labelled)


def _with_twins(cause: Cause, files: dict[str, list[Path]]) -> Cause:
    """Another spec of the catalogue may be the one that links the report."""
    name = cause.worst.bug.cause
    contracts = (spec.contract for spec in compile_all(files.get(name, []), 1))
    written = causes.written_in(contracts, with_gpus=True)
    return Cause((*cause.sightings, *(one for one in written if one.bug.cause == name)))
