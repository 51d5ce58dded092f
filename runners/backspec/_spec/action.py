"""The Bazel action that compiles one spec."""

from __future__ import annotations

from pathlib import Path

from backspec import _worker
from backspec._records import store
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError


def main() -> int:
    return _worker.serve(lambda startup: _compile)


def _compile(arguments: list[str]) -> tuple[int, str]:
    spec, plan_file, contract_file = map(Path, arguments)
    try:
        plan, contract = compile_spec(spec)
    except SpecError as error:
        return 2, str(error)
    store.save(plan, plan_file)
    store.save(contract, contract_file)
    return 0, ""
