"""A weight that is 1% off in the exported file alone turns the catalogue's spec red."""

import dataclasses

import pytest

from backspec._judge.verdicts import judge
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from repro_scripts import run_halves, scripts_of
from support import ROOT

SPEC = Spec(*compile_spec(ROOT / "specs/export/export.yaml"))
PLANT = """
import keras.src.export as _module

def _faulty(model, *arguments, _real=_module.export_{name}, **options):
    right = model.get_weights()
    model.set_weights([right[0] * 1.01, *right[1:]])
    _real(model, *arguments, **options)
    model.set_weights(right)

_module.export_{name} = _faulty
"""
WRITERS = dict.fromkeys(("saved_model", "onnx", "litert", "openvino"), "tensorflow")
WRITERS |= {"torch": "torch"}


@pytest.fixture(scope="module")
def scheduler():
    with Scheduler() as one:
        yield one


@pytest.mark.parametrize(("name", "backend"), WRITERS.items())
def test_a_fault_in_one_format_is_red(scheduler, name, backend):
    spec = SPEC.in_modes([f"export_{name}"], ["one_input"])
    (case,) = spec.plan.cases
    planted = dataclasses.replace(case, python=PLANT.format(name=name))
    sound, faulty = (
        next(judge(spec.contract, scheduler.observe(Plan((one,)), Target(backend, "cpu"))))
        for one in (case, planted)
    )
    assert (sound.status, faulty.status, faulty.failed) == ("pass", "fail", ["values"])


def test_an_exports_script_needs_no_keras_to_read_and_can_fail(tmp_path):
    spec = SPEC.in_modes(["export_litert"], ["several_inputs_and_outputs"])
    ((verdict, source),) = scripts_of([spec], "tensorflow")
    assert run_halves(verdict, source, tmp_path / "sound") is None
    said = run_halves(verdict, source.replace("3 * a", "4 * a"), tmp_path / "faulty")
    assert said.startswith("read")
    assert "Not equal to tolerance" in said
