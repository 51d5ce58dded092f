"""The command `repro`."""

from __future__ import annotations

import argparse

from backspec._spec import keras_api
from backspec_tools._cli import one_spec, status
from backspec_tools._cli.display import Display
from backspec_tools._repro import script
from backspec_tools._run.targets import Unavailable


def repro(arguments: argparse.Namespace, display: Display) -> int:
    spec = one_spec.chosen_spec(arguments, [arguments.mode])
    target = one_spec.chosen_target(arguments)
    cases = spec.contract.cases
    version = target.keras.version if target.keras else keras_api.pinned_release()
    position = 0
    # Only a run can tell which case is the interesting one, or which Keras an environment has.
    if len(cases) > 1 or (target.python and not target.keras):
        verdicts = one_spec.verdicts(spec, target, arguments.timeout, display)
        if verdicts[0].status == "not-run":
            names = ", ".join(case.name for case in cases)
            advice = f"To write a script with no run, give --case, one of {names}"
            raise Unavailable(verdicts[0].note + (f". {advice}" if len(cases) > 1 else ""))
        version = verdicts[0].observation.versions["keras"]
        breaking = [n for n, verdict in enumerate(verdicts) if verdict.breaks_contract]
        position = min(breaking, default=0)
        if len(cases) > 1:
            why = "the first that breaks its contract" if breaking else "and it holds, as all do"
            display.complain(
                f"backspec: of {len(cases)} cases this is {cases[position].name}, {why}"
            )
    plan = spec.plan.cases[position]
    try:
        print(script.write(spec.contract, cases[position], plan, arguments.mode, target, version))
    except script.NoSuchMode as error:
        raise status.UsageError(error) from None
    return status.GREEN
