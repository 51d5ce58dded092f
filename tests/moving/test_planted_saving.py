"""A fault in saving that loading undoes shows only when the file moves to another backend."""

from dataclasses import replace

import pytest

from backspec._judge.verdicts import judge
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from support import ROOT

CASE = "a_layer"
# It runs ahead of the case on both sides, as a spec's own Python does.
FAULT = """
import keras

def _save(layer, store):
    store["0"], store["1"] = -layer.kernel.numpy(), layer.bias.numpy()

def _load(layer, store):
    layer.set_weights([-store["0"], store["1"]])

if keras.backend.backend() == "numpy":
    keras.layers.Dense.save_own_variables = _save
    keras.layers.Dense.load_own_variables = _load
"""


@pytest.fixture(scope="module")
def statuses():
    """For a backend, each mode's status and the checks that failed."""
    plan, contract = compile_spec(ROOT / "specs/saving/save.yaml")
    (case,) = (case for case in plan.cases if case.name == CASE)
    (wanted,) = (case for case in contract.cases if case.name == CASE)

    def run(backend, modes, python=FAULT):
        assert set(modes) <= set(case.modes)
        planted = Plan((replace(case, modes=modes, python=python),))
        observation = scheduler.observe(planted, Target(backend, "cpu"))
        verdicts = judge(replace(contract, cases=(replace(wanted, modes=modes),)), observation)
        return {one.mode.name: (one.status, one.failed) for one in verdicts}

    with Scheduler() as scheduler:
        yield run


GREEN, RED = ("pass", []), ("fail", ["values"])


def test_the_faulty_backend_reads_its_own_files(statuses):
    assert statuses("numpy", ("reload", "to_numpy")) == {"reload": GREEN, "to_numpy": GREEN}


def test_every_other_backend_reads_its_files_wrongly(statuses):
    modes = ("to_jax", "to_tensorflow", "to_torch")
    assert statuses("numpy", modes) == dict.fromkeys(modes, RED)


@pytest.mark.parametrize("writer", ["jax", "tensorflow", "torch"])
def test_it_reads_the_files_of_every_other_backend_wrongly(statuses, writer):
    assert statuses(writer, ("to_jax", "to_numpy")) == {"to_jax": GREEN, "to_numpy": RED}


def test_without_the_fault_both_directions_are_green(statuses):
    assert statuses("numpy", ("to_jax",), python="") == {"to_jax": GREEN}
    assert statuses("jax", ("to_numpy",), python="") == {"to_numpy": GREEN}
