"""The command `pin`."""

from __future__ import annotations

import argparse
import dataclasses
from pathlib import Path

from backspec._judge import messages
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records import store
from backspec._records.contract import file_of
from backspec._spec import reader
from backspec._spec.errors import SpecError
from backspec_tools._cli import requests, run
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import file_lock, pin_blocks
from backspec_tools._engine.compiling import compile_specs
from backspec_tools._engine.results import Results
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec


def pin(arguments: argparse.Namespace, display: Display) -> Ending:
    request = requests.request(arguments, whole=True)
    good, errors = compile_specs(request.specs, display, request.jobs, warns=False)
    good = [one.without_laws for one in good]  # A law's case has no entry in the spec.
    specs = [
        one
        for one in good
        if any(not x.is_in_baseline for case in one.contract.cases for x in case.known)
    ]
    # The others may have pins left over.
    pruned = sum(_write(one, [], display) for one in good if not any(one is x for x in specs))

    def write(index: int, by_target: list[list[Verdict]]) -> None:
        verdicts = [verdict for own in by_target for verdict in own]
        for verdict in verdicts:
            if verdict.red and verdict.status != "not-run":
                display.show(messages.explain_verdict(verdict, request.flags), "bold red")
        _write(specs[index], verdicts, display)

    rows = []
    if specs:
        unpinned = dataclasses.replace(request, specs=list(map(_without_pins, specs)))
        rows = Run(unpinned, display).results(on_spec=write).rows
    display.show(f"{len(specs)} specs have known entries")
    found = Results(rows, errors)
    run.finish(None, display, found)
    if specs:
        return run.ending_of(found, display)
    why = "nothing was pinned, as no spec has a `known` entry"
    return Ending(done=pruned, if_none=why, bad_input=bool(errors))


def _without_pins(spec: Spec) -> Spec:
    path = spec.contract.path
    cases = tuple(
        dataclasses.replace(case, pins=tuple(x for x in case.pins if file_of(x.source) != path))
        for case in spec.contract.cases
    )
    return Spec(spec.plan, dataclasses.replace(spec.contract, cases=cases))


def _write(spec: Spec, verdicts: list[Verdict], display: Display) -> bool:
    path = Path(spec.contract.path)
    with file_lock.editing(path):
        old = reader.decode(path.read_bytes(), str(path))
        if not verdicts and pin_blocks.without_pins(old) == old:
            return False
        now = Spec.from_text(old, str(path))  # Another command may have pinned it meanwhile.
        if now.digest != spec.digest:
            raise SpecError(f"{path}: it was edited while it ran; pin it again")
        pinned = pin_blocks.by_run((case.name, x) for case in now.contract.cases for x in case.pins)
        before = dict(pinned)
        for verdict in verdicts:
            pin_blocks.renew(pinned, verdict, spec.contract.path)
        new = pin_blocks.with_pins(
            old, pin_blocks.rows({k: v for k, v in pinned.items() if k[::2] in spec.runs})
        )
        if new == old:
            return False
        try:
            is_same = Spec.from_text(new, str(path)).digest == spec.digest
            cause = "" if is_same else "that would change what it runs"
        except SpecError as error:
            cause = str(error)
        if cause:
            raise SpecError(f"{path}: cannot put a block `pins:` at its end: {cause}")
        store.write_atomically(path.resolve(), new.encode())
    changed = sum(one is not pinned.get(key) for key, one in before.items())
    added = len(pinned.keys() - before.keys())
    display.show(printable(f"{path}: {added} runs pinned, {changed} pins changed or removed"))
    return True
