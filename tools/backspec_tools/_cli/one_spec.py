"""What the commands that take one spec and one backend share."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from backspec._judge.verdicts import Verdict, judge
from backspec._records import modes
from backspec._spec import model
from backspec._spec.errors import unknown
from backspec._spec.expectation_file import aliases
from backspec_tools._cli import selection
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import UsageError
from backspec_tools._run import specs
from backspec_tools._run.compiling import compile_one
from backspec_tools._run.scheduler import Scheduler
from backspec_tools._run.specs import Spec
from backspec_tools._run.targets import Target


def chosen_spec(arguments: argparse.Namespace, in_modes: Sequence[str]) -> Spec:
    files = specs.find([arguments.spec])
    if len(files) > 1:
        raise UsageError(f"{arguments.spec} is {len(files)} specs; name one, such as {files[0]}")
    selection.check_names("mode", in_modes, modes.ALL)
    spec = compile_one(files[0])
    cases = [case for case in spec.contract.cases if arguments.case in aliases(case)]
    if not cases:
        raise UsageError(unknown("case", arguments.case, [one.name for one in spec.contract.cases]))
    offered = list(dict.fromkeys(mode for case in cases for mode in case.modes))
    for mode in in_modes:
        if mode not in offered:
            raise UsageError(
                f"{files[0]} does not run in {mode} there, only in {', '.join(offered)}"
            )
    if not in_modes and arguments.case is None:
        return spec
    return spec.in_modes(in_modes or offered, [case.name for case in cases])


def chosen_target(arguments: argparse.Namespace) -> Target:
    selection.check_backends([arguments.backend], arguments.python)
    selection.check_names("device", [arguments.device], model.DEVICES)
    compiler = "inductor" if arguments.inductor else "aot_eager"
    keras = selection.chosen_keras(arguments.keras)
    return Target(arguments.backend, arguments.device, arguments.python, compiler, keras)


def verdicts(spec: Spec, target: Target, timeout: float, display: Display) -> list[Verdict]:
    label = f"Keras {target.keras.version} on {target.label}" if target.keras else target.label
    with display.progress({label: 1}):
        (arrival,) = Scheduler([spec.plan], [target], timeout, reobserve=False).run(1)
    return list(judge(spec.contract, arrival.observation))
