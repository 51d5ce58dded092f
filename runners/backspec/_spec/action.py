"""The Bazel action that compiles one spec.

A request is `strict` or `lenient`, then SPEC PLAN LAWS CONTRACT [EXPECTATIONS]. LAWS is the plan
of the laws' cases. A plan in a batch must exist even if its spec is bad, so `lenient` then leaves
both empty, with the error as CONTRACT.
With `:PLUGIN` after either word, the plan has only what Bazel observes on that plugin's CPU.
"""

from __future__ import annotations

import functools
from pathlib import Path

from backspec import _worker
from backspec._records import store
from backspec._records.contract import apart
from backspec._spec import budget, expressions, plans
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import Shortage, SpecError
from backspec._spec.expectation_file import Expectations


def main() -> int:
    return _worker.serve(lambda startup: _compile)


def _compile(arguments: list[str]) -> tuple[int, str]:
    kind, _, plugin = arguments[0].partition(":")
    spec, plan_file, laws_file, contract_file, *expectation_files = map(Path, arguments[1:])
    try:
        with budget.limited(str(spec)):
            plan, contract = compile_spec(spec)
        if unwatched := expressions.file_readers(contract.warnings):
            raise SpecError("\n".join(unwatched))
        for file in expectation_files:
            contract = _expectations(file, file.read_bytes()).applied_to(contract)
    except SpecError as error:
        if kind == "strict" or isinstance(error, Shortage):  # So that it is not cached.
            return 2, str(error)
        plan_file.write_bytes(b"")
        laws_file.write_bytes(b"")
        contract_file.write_text(f"{error}\n", "utf-8", "backslashreplace")
        return 0, ""
    own, of_laws = apart(plans.for_plugin(plan, contract, plugin) if plugin else plan)
    store.save(own, plan_file)
    store.save(of_laws, laws_file)
    store.save(contract, contract_file)
    return 0, ""


@functools.lru_cache(maxsize=1)
def _expectations(file: Path, content: bytes) -> Expectations:
    """`content` is there for the cache's key: a worker outlives edits to the file."""
    return Expectations(file)
