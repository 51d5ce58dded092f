"""Plants faults in Keras, one at a time, and counts those that the symbol's own spec catches."""

from __future__ import annotations

import argparse
import collections
import dataclasses
import functools
import tempfile
from pathlib import Path
from typing import Literal

from backspec._judge.verdicts import Verdict, judge
from backspec._records.modes import MODES
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._catalogue.symbols import public_symbols
from backspec_tools._dev.faults import draw
from backspec_tools._dev.faults.source import score
from backspec_tools._dev.faults.unusual import faults as unusual_faults
from backspec_tools._dev.faults.unusual import score as unusual_score
from backspec_tools._engine import specs
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

_INJECT = Path(__file__).with_name("inject.py")

# `void`: the fault met nothing that it applies to, as NaN handling does in `ops.eye`.
Result = Literal["caught", "survived", "void"]
_RESULTS: tuple[Result, ...] = ("caught", "survived", "void")


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    if arguments.seed is None and not arguments.verify:
        parser.error("the following arguments are required: --seed")
    if arguments.hunt:
        return _hunt(parser, arguments)
    if arguments.only or arguments.verify or arguments.jobs != 1:
        parser.error("--only, --verify and --jobs need --hunt")
    if arguments.training:
        return score.main(arguments.seed, arguments.count)
    files = specs.find([specs.CATALOGUE])
    own = {
        symbol: [f for f in files if symbol.is_subject_of(str(f))] for symbol in public_symbols()
    }
    tally: collections.Counter[tuple[str, Result]] = collections.Counter()
    with Scheduler(caching="off") as scheduler:
        bench = Bench(scheduler)
        for fault in draw.shuffled([symbol for symbol in own if own[symbol]], arguments.seed):
            result = bench.trial(fault, own[fault.symbol][0])
            tally[fault.kind, result] += 1
            if result == "survived":
                print(f"survived  {fault}", flush=True)
            if sum(n for (_, result), n in tally.items() if result != "void") >= arguments.count:
                break
    for label, kinds in (*((kind, [kind]) for kind in draw.KINDS), ("all", draw.KINDS)):
        caught, survived, void = (sum(tally[kind, result] for kind in kinds) for result in _RESULTS)
        share = caught / max(caught + survived, 1)
        print(f"{label:16} {caught}/{caught + survived} caught, {share:.1%}; {void} void")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tools/faults", description=__doc__)
    parser.add_argument("--seed", type=int, help="required, except with --verify")
    parser.add_argument("--count", type=int, default=300, help="faults to score (default: 300)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--training",
        action="store_true",
        help="edit Keras's source of optimizers, trainers, callbacks and their kin instead",
    )
    instead.add_argument(
        "--hunt",
        action="store_true",
        help="score `backspec hunt` instead, on a fixed set of faults that need an unusual input",
    )
    hunting = parser.add_argument_group("with --hunt")
    hunting.add_argument("--only", nargs="+", default=[], metavar="NAME", help="faults or kinds")
    hunting.add_argument("--jobs", type=int, default=1, help="hunts at once (default: 1)")
    hunting.add_argument(
        "--verify",
        action="store_true",
        help="do not hunt; check that each fault is real, and that its spec does not catch it",
    )
    return parser


def _hunt(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> int:
    faults, only = unusual_faults.read(), set(arguments.only)
    if unknown := only - {word for fault in faults for word in (fault.name, fault.kind)}:
        kinds = ", ".join(dict.fromkeys(fault.kind for fault in faults))
        parser.error(f"no fault or kind is named {min(unknown)}; the kinds are {kinds}")
    if arguments.jobs < 1:
        parser.error("--jobs must be 1 or more")
    chosen = [fault for fault in faults if not only or only & {fault.name, fault.kind}]
    if arguments.verify:
        return unusual_score.verify(chosen)
    return unusual_score.main(chosen, arguments.seed, arguments.jobs)


class Bench:
    """Runs on numpy, the cheapest backend, except for faults that need a compiler."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    def trial(self, fault: draw.Fault, file: Path) -> Result:
        spec, backend = _compiled(file), "numpy"
        if fault.kind == "wrong_under_jit":
            compiled = [one.name for one in MODES.values() if one.compiled and one.has_outputs]
            spec, backend = spec.in_modes(compiled), "jax"
            if not spec.plan.cases:
                return "void" if self._is_void_eagerly(fault, file) else "survived"
        verdicts, applied = self._run(spec, backend, fault)
        # A known bug that the fault happens to hide is red too, but that is luck, not a catch.
        red = [verdict for verdict in verdicts if verdict.red and verdict.status != "stale"]
        if not red:
            return "survived" if applied else "void"
        # What is red with the wrapper alone has caught nothing.
        control, _ = self._run(spec.in_modes([red[0].outcome.mode]), backend, fault, control=True)
        if not applied or any(verdict.red for verdict in control):
            raise SystemExit(f"{file} is red on {backend} with no fault in effect ({fault})")
        return "caught"

    def _is_void_eagerly(self, fault: draw.Fault, file: Path) -> bool:
        return not self._run(_compiled(file), "numpy", fault)[1]

    def _run(
        self, spec: Spec, backend: str, fault: draw.Fault, control: bool = False
    ) -> tuple[list[Verdict], bool]:
        with tempfile.TemporaryDirectory() as folder:
            marker = Path(folder, "applied")
            plan = _planted(spec.plan, fault, marker, control)
            observation = self._scheduler.observe(plan, Target(backend, "cpu"))
            return list(judge(spec.contract, observation)), marker.exists()


@functools.cache
def _compiled(file: Path) -> Spec:
    """A fault is planted in one process, which a moving mode would leave."""
    return Spec(*compile_spec(file)).in_modes([x for x in MODES if not MODES[x].move])


def _planted(plan: Plan, fault: draw.Fault, marker: Path, control: bool) -> Plan:
    arguments = (list(fault.symbol.names), fault.kind, fault.argument, str(marker), control)
    source = f"{_INJECT.read_text()}\nplant{arguments!r}"
    planting = f"\nexec({source!r}, {{'__name__': 'fault'}})\n"
    return Plan(
        tuple(dataclasses.replace(case, python=case.python + planting) for case in plan.cases)
    )
