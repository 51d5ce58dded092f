"""The command `repro`."""

from __future__ import annotations

import argparse
import dataclasses

from backspec._judge.verdicts import judge
from backspec._records.backends import BACKENDS
from backspec._records.modes import MODES
from backspec._spec import bugs, keras_api
from backspec._spec.errors import unknown
from backspec_tools._cli import one_spec, requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._repro import keras_test, script, subject


def repro(arguments: argparse.Namespace, display: Display) -> Ending:
    if arguments.format == "keras-test" or not (arguments.backend and arguments.mode):
        return _of_record(arguments)
    spec = one_spec.chosen_specs(arguments, [arguments.mode])[0]
    (target,) = requests.choice(arguments).targets()
    script.require_mode(mode := MODES[arguments.mode], target)
    cases = spec.plan.cases
    with display.progress({target.label: 1}), Scheduler(arguments.timeout) as scheduler:
        verdicts = list(judge(spec.contract, scheduler.observe(spec.plan, target)))
        breaking = [n for n, verdict in enumerate(verdicts) if verdict.breaks_contract]
        unrun = [verdict.note for verdict in verdicts if verdict.status == "not-run"]
        # Only a run can tell which case is the interesting one, or which Keras an environment has.
        if unrun and not breaking:
            names = ", ".join(case.name for case in cases)
            advice = f". To write a script with no run, give --case, one of {names}"
            if len(cases) > 1 or (target.python and not target.keras):
                raise Unavailable(unrun[0] + advice * (len(cases) > 1))
            display.complain(f"backspec: the script is written with no run, as {unrun[0]}")
        able = [n for n, one in enumerate(verdicts) if one.outcome.ending != "unsupported"]
        is_stored = any(x.storage for x in cases[0].inputs.values())
        if (mode.trains or mode.move or is_stored or cases[0].backends) and not able:
            raise UsageError(f"there is no script for {target.label}, as {verdicts[0].note}")
        position = min(breaking or able, default=0)
        # The runner's weights are the same on every device, and the CPU is always at hand.
        on_cpu = dataclasses.replace(target, device="cpu")
        (probed,) = scheduler.observe(subject.probe(cases[position], mode), on_cpu).outcomes
    if len(cases) > 1:
        why = "and it holds, as all that ran do" if able else f"and none ran: {verdicts[0].note}"
        why = "the first that breaks its contract" if breaking else why
        display.complain(f"backspec: of {len(cases)} cases this is {cases[position].name}, {why}")
    if not breaking and any(verdict.has_known_bug for verdict in verdicts):
        display.complain("backspec: only the diff sees the known bug; `issue` has a script for it")
    if verdicts[position].steps and verdicts[position].failures:
        step = verdicts[position].failures[0].step
        display.complain(f"backspec: the first step that breaks the contract is {step}")
    version = target.keras.version if target.keras else keras_api.pinned_release()
    version = verdicts[0].observation.versions.get("keras", version)
    print(script.write(verdicts[position], cases[position], target, version, probed))
    return Ending(done=1)


def _of_record(arguments: argparse.Namespace) -> Ending:
    """It runs nothing."""
    name, is_test = str(arguments.spec), arguments.format == "keras-test"
    if name not in bugs.names():
        needs = "--backend and --mode are required, except for a bug"
        raise UsageError(unknown("bug", name, bugs.names()) if is_test else needs)
    bug = bugs.named(name)
    check_names("backend", [arguments.backend] if arguments.backend else [], BACKENDS)
    if not bug.script:
        raise UsageError(f"{name} has no script of its own; give --backend and --mode alone")
    if (
        arguments.case
        or arguments.mode
        or bug.backend not in (None, arguments.backend or bug.backend)
    ):
        only = f", on {bug.backend}" * bool(bug.backend)
        raise UsageError(
            f"{name} has one script{only}; for a case's, give --backend and --mode alone"
        )
    chosen = bug.model_copy(update={"backend": bug.backend or arguments.backend})
    print(keras_test.write(name, bug) if is_test else chosen.whole_script.strip())
    return Ending(done=1)
