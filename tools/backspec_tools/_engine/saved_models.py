"""`--read-files`: reads the models that a saved run could only write.

The files are all that is taken from the saved run. The code that reads them is from a spec that
the user has, and a file goes only to a loader that runs no code from it.
"""

from __future__ import annotations

import ast
import collections
import dataclasses
import functools
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from backspec._records import routes
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import CasePlan, Plan
from backspec_tools._engine import compile_cache, moving, specs
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target

# By the format of an export, and else for Keras. `torch` is missing, as its loader unpickles and
# runs generated Python. So is `tf_saved_model`, whose graph may read and write any file.
_SAFE_SUFFIXES = {
    "": (".keras", ".h5", ".json", ".txt"),
    "onnx": (".onnx", ".data"),
    "litert": (".tflite",),
    "openvino": (".xml", ".bin"),
}
# The spec is the user's own, so these have to find honest uses alone.
_UNSAFE_WORDS = re.compile(r"safe_mode(?!=True)|SafeMode|unsafe_deserialization|pickle|torch\.load")
_ARGUMENTS_BEFORE_SAFE_MODE = {"load_model": 3, "deserialize_keras_object": 2, "from_config": 2}


def read(spec: Spec, saved: Observation, run: moving.Observe) -> Observation | None:
    """An outcome for each case and mode whose files are waiting, if there is one."""
    if not (waiting := [one for one in saved.outcomes if one.files and MODES[one.mode].move]):
        return None
    cases = {case.name: case for case in _own_cases(spec)}
    safe, outcomes = collections.defaultdict(list), []
    for one in waiting:
        route = routes.of(one.mode, saved.backend, saved.device)
        if reason := _obstacle(cases.get(one.case), one, route):
            note = f"--read-files leaves out {spec.contract.path} in {one.mode}, as {reason}"
            outcomes.append(dataclasses.replace(one, ending="not-run", detail=note))
        else:
            # Steps could hold other files.
            safe[one.mode].append(dataclasses.replace(one, ending="returned", steps=()))
    for mode, own in safe.items():
        plan = Plan(tuple(case for case in cases.values() if any(x.case == case.name for x in own)))
        written = Observation(saved.backend, saved.device, saved.versions, tuple(own))
        target = Target(saved.backend, saved.device)
        outcomes += moving.read_back(plan, mode, target, written, run).outcomes
    return Observation(saved.backend, saved.device, saved.versions, tuple(outcomes))


def _own_cases(spec: Spec) -> Iterator[CasePlan]:
    """For a foreign spec, those cases of the catalogue that run exactly the same."""
    if not spec.is_foreign:
        yield from spec.plan.cases
        return
    files = [file for file in _catalogue() if file.stem == spec.contract.name]
    with compile_cache.compiled(files, jobs=1) as namesakes:
        for own in (one for one in namesakes if isinstance(one, Spec)):
            for case in own.only(spec.runs).plan.cases:
                if own.case_digests[case.name] == spec.case_digests[case.name]:
                    yield case


@functools.cache
def _catalogue() -> list[Path]:
    return specs.find([specs.catalogue()])


def _obstacle(case: CasePlan | None, written: Outcome, route: routes.Route) -> str | None:
    if case is None or written.mode not in case.modes:
        return "the catalogue does not have that case; name the spec's file on the command line"
    if not route.target_writes:  # The saved run would choose which backend is imported.
        return "its reader is the backend under test"
    if route.format not in _SAFE_SUFFIXES:
        return f"a `{route.format}` export can run its author's code, and has no safe loader"
    for name in written.files:
        if PurePosixPath(name).suffix not in _SAFE_SUFFIXES[route.format]:
            return f"no safe loader is known for the file {name}"
    if not route.format and (word := next(_unsafe_words(case), None)):
        return f"its reader has `{word}`, and so may run code from the file"
    return None


def _unsafe_words(case: CasePlan) -> Iterator[str]:
    for code in case.sources:
        yield from _UNSAFE_WORDS.findall(code)
        for call in (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)):
            most = _ARGUMENTS_BEFORE_SAFE_MODE.get(ast.unparse(call.func).rpartition(".")[2])
            if most and len(call.args) > most:
                yield "safe_mode"
