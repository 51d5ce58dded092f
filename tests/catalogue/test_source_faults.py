"""Edits to Keras's source: which are drawn, and when one counts as caught."""

import ast
import dataclasses
import itertools

import pytest

from backspec_tools._dev.faults.source import bench, draw, files, operators
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec

ONE_STEP = """
title: t
inputs: {start: [1, 2], g: [3, 4]}
layers:
  w: keras.Variable(start)
  sgd: {make: "optimizers.SGD(0.5, momentum=0.5)", build: "[w]"}
modes: eager
steps:
  first: {call: "sgd.apply([g], [w])", expect: {state: {w: start - 0.5 * g}}}
"""
TWO_STEPS = (
    ONE_STEP + '  next: {call: "sgd.apply([g], [w])", expect: {state: {w: start - 1.25 * g}}}'
)
EVALUATE = """
title: t
inputs: {x: [[1], [3]], y: [[0], [0]], weights: [1, WEIGHT]}
layers: {model: "keras.Sequential([keras.Input((1,)), layers.Identity()])"}
compile: loss="mae"
modes: train_eager
call: model.evaluate(x, y, sample_weight=weights, verbose=0)
reference: np.mean(x[:, 0] * weights)
"""
SAMPLE = """
def fit(self, epochs=1, verbose=0, name=None, unused=None):
    if verbose > 0:
        self.shown += 1
    if distribution() is None:
        self.steps = epochs * 2
    else:
        self.steps = epochs * 3
    if self.steps == 7:
        warnings.warn(f"{name} is at {epochs + 1}")
    self.name = name
"""


@pytest.fixture(scope="module")
def scheduler():
    with Scheduler(caching="off") as started:
        yield started


def fault_like(*parts):
    return next(one for one in draw.every_fault() if all(part in str(one) for part in parts))


def trial(scheduler, fault, text):
    spec = Spec.from_text(text, f"{fault.file.folders[0]}/spec.yaml")
    return bench.Bench(scheduler, [spec]).trial(fault)


def test_the_draw_follows_its_seed_and_gives_each_family_each_kind():
    def drawn(seed):
        return list(itertools.islice(draw.shuffled(seed), 30))

    assert drawn(1) == drawn(1) != drawn(0)
    families = {fault.family for fault in draw.every_fault()}
    assert draw.ONE_TRAINER in families
    pairs = {(fault.family, fault.edit.kind) for fault in drawn(1)}
    assert pairs == set(itertools.product(families, operators.KINDS))
    assert len(list(draw.shuffled(1))) == len(draw.every_fault())


def test_an_edit_leaves_python_that_differs():
    for fault in draw.every_fault()[::23]:
        assert ast.dump(ast.parse(fault.edited())) != ast.dump(fault.file.tree), fault


def test_code_that_cannot_change_a_result_is_left_out():
    file = files.File("trainers/sample.py", ("training",))
    vars(file)["text"] = SAMPLE
    assert {fault.edit.said for fault in draw.faults_in(file)} == {
        "starts with `epochs = 1`",
        "`self.steps = epochs * 2` becomes `pass`",
        "`epochs * 2` becomes `epochs / 2`",
        "`self.name = name` becomes `pass`",
    }


@pytest.mark.parametrize("name", ["torch_adam.py", "jax/trainer.py", "array_data_adapter.py"])
def test_the_rules_leave_private_functions_that_are_called(name):
    own = (fault for fault in draw.every_fault() if fault.file.path.endswith(name))
    assert any(fault.function.name[0] == "_" != fault.function.name[1] for fault in own)


def test_a_weak_spec_lets_an_edit_survive(scheduler):
    fault = fault_like("optimizers/sgd.py", "SGD.__init__", "momentum = 0.0")
    assert trial(scheduler, fault, ONE_STEP) is None
    assert trial(scheduler, fault, TWO_STEPS).failed == ["state"]


def test_an_edit_beneath_a_decorator_in_one_trainer(scheduler):
    fault = fault_like("numpy/trainer.py", "Trainer.evaluate", "sample_weight = None")
    assert trial(scheduler, fault, EVALUATE.replace("WEIGHT", "1")) is None
    assert trial(scheduler, fault, EVALUATE.replace("WEIGHT", "2")).failed == ["values"]


def test_an_edit_that_no_case_reaches_survives(scheduler):
    assert (
        trial(
            scheduler,
            fault_like("numpy/trainer.py", "on_predict_end"),
            EVALUATE.replace("WEIGHT", "2"),
        )
        is None
    )


def test_a_spec_that_is_red_anyway_catches_nothing(scheduler, capsys):
    fault = fault_like("numpy/trainer.py", "Trainer.evaluate", "sample_weight = None")
    assert trial(scheduler, fault, EVALUATE.replace("WEIGHT", "2").replace("mean", "sum")) is None
    assert "is red with no edit" in capsys.readouterr().err


def test_an_endless_loop_is_caught(scheduler, monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS", 1)
    fault = fault_like("optimizers/sgd.py", "SGD.__init__", "momentum = 0.0")
    endless = dataclasses.replace(fault.edit, new="while True: pass")
    assert trial(scheduler, dataclasses.replace(fault, edit=endless), ONE_STEP).status == "crash"
