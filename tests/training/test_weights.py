"""Backends start from equal weights, and the diff sees all that they end with."""

import pytest

from support import backspec, write

SPEC = """
title: t
inputs: {x: [[1, 2, 3]]}
cases:
  built_late:
    layers: {model: "keras.Sequential([layers.Dense(2)])"}
    call: model.predict(x, verbose=0)
    modes: [train_eager]
    compare: [values, state]
  large:
    layers: &large
      start: initializers.Constant(len(keras.backend.backend()))
      model: keras.Sequential([keras.Input((3,)), layers.Dense(4000, kernel_initializer=start)])
    call: model.predict(x, verbose=0)
    modes: [train_eager]
    compare: [state]
  large_outside_training: {layers: *large, call: model(x), modes: [eager], compare: [state]}
"""
REHEARSED = """
title: t
inputs: {x: [[1, 2, 3]], g: [1]}
layers:
  dense: layers.Dense(1)
  w: keras.Variable([1.0])
  opt: optimizers.SGD(0.5)
modes: [eager]
steps:
  forward: dense(x)
  update: {call: "opt.apply([g], [w])", expect: {state: {w: [[0.5]]}}}
"""


@pytest.fixture(scope="module")
def compared(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("weights") / "spec.yaml", SPEC).parent
    run = backspec(folder, "diff", "spec.yaml", "--backend", "jax", "--backend", "numpy")
    return {row["case"]: row["status"] for row in run.document["comparisons"]}


def test_a_model_that_its_trainer_builds_draws_the_same_weights_everywhere(compared):
    assert compared["built_late"] == "same"


def test_the_diff_never_passes_over_a_large_variable(compared):
    assert (compared["large"], compared["large_outside_training"]) == ("differs", "incomplete")


def test_an_optimizer_takes_no_step_in_a_rehearsal(tmp_path):
    write(tmp_path / "spec.yaml", REHEARSED)
    run = backspec(tmp_path, "run", "spec.yaml", "--backend", "torch")
    assert run.statuses() == {"eager": "pass"}
