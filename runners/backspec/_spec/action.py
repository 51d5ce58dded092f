"""The Bazel action that compiles one spec.

A request is `strict` or `lenient`, then SPEC PLAN LAWS CONTRACT [EXPECTATIONS]. LAWS is the plan
of the laws' cases. A plan in a batch must exist even if its spec is bad, so `lenient` then leaves
both empty, with the error as CONTRACT.
With `:PLUGIN` after either word, the plan has only what Bazel observes on that plugin's CPU.
With `quick-` before it, there are also the quick tier's plans: PLAN.BACKEND and LAWS.BACKEND.
"""

from __future__ import annotations

import dataclasses
import functools
import itertools
from pathlib import Path

from backspec import _worker
from backspec._records import store
from backspec._records.backends import SHIPPED
from backspec._records.contract import apart
from backspec._spec import budget, expressions, plans, quick
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import Shortage, SpecError
from backspec._spec.expectation_file import Expectations


def main() -> int:
    return _worker.serve(lambda startup: _compile)


def _compile(arguments: list[str]) -> tuple[int, str]:
    kind, _, plugin = arguments[0].partition(":")
    spec, plan_file, laws_file, contract_file, *expectation_files = map(Path, arguments[1:])
    is_quick, kind = kind.startswith("quick-"), kind.removeprefix("quick-")
    outputs = {plugin: [plan_file, laws_file]}
    for backend in SHIPPED if is_quick and not plugin else ():
        outputs[backend] = [Path(f"{file}.{backend}") for file in (plan_file, laws_file)]
    try:
        with budget.limited(str(spec)):
            plan, contract = compile_spec(spec)
        if unwatched := expressions.file_readers(contract.warnings):
            raise SpecError("\n".join(unwatched))
        for file in expectation_files:
            contract = _expectations(file, file.read_bytes()).applied_to(contract)
        if is_quick:
            contract = dataclasses.replace(contract, not_quick=dict(quick.left_out(contract)))
    except SpecError as error:
        if kind == "strict" or isinstance(error, Shortage):  # So that it is not cached.
            return 2, str(error)
        for file in itertools.chain(*outputs.values()):
            file.write_bytes(b"")
        contract_file.write_text(f"{error}\n", "utf-8", "backslashreplace")
        return 0, ""
    for backend, files in outputs.items():
        observed = plans.for_backend(plan, contract, backend) if backend else plan
        for part, file in zip(apart(observed), files, strict=True):
            store.save(part, file)
    store.save(contract, contract_file)
    return 0, ""


@functools.lru_cache(maxsize=1)
def _expectations(file: Path, content: bytes) -> Expectations:
    """`content` is there for the cache's key: a worker outlives edits to the file."""
    return Expectations(file)
