"""Only the step under test can have raised."""

import pytest

from backspec_tools._engine.choice import Choice
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from support import write

# Each does its harm while the spec's Python file loads, and leaves the call itself sound.
SABOTAGE = {
    "building": ("keras.Model.make_predict_function = fail", "predict"),
    "compiling the model": ("keras.optimizers.SGD = fail", "fit"),
    "wiring": ("keras.Input = fail", "functional"),
    "converting": ("adapters.jax.JaxAdapter._convert = fail", "jit"),
    "attaching a mask under jit": ("masks.set_mask = fail", "jit"),
    "reading a mask": ("masks.get_mask = fail", "eager"),
    "reading a mask in a layer": ("masks.get_mask = fail", "traced"),
    "reading the device": ("adapters.jax.JaxAdapter.device_of = fail", "eager"),
    "saving": ("keras.Model.save = fail", "reload"),
    "loading": ("keras.saving.load_model = fail", "reload"),
}
OWN = """
import keras
from backspec._observe import adapters, masks

def fail(*arguments, **options):
    raise KeyError("not the call")

def double(x):
    return x * 2
"""
SPEC = """
title: t
python: own.py
inputs: {x: {values: [[1, 2]], mask: [true]}}
layers: {dense: layers.Dense(1)}
call: dense(double(x))
modes: [%s]
expect: {raises: KeyError}
"""


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    specs = []
    for name, (harm, mode) in SABOTAGE.items():
        folder = write(tmp_path_factory.mktemp("own") / "own.py", OWN + harm).parent
        text = SPEC % mode
        if mode == "fit":
            text = text.replace("raises: KeyError", "state: {dense: [[[0], [0]]]}")
            text += "except: [{when: {mode: fit}, expect: {raises: KeyError}, because: b}]"
        specs.append(Spec.from_text(text, str(folder / f"{name}.yaml")))
    return {row.spec: row for row in Run(Request(specs, Choice(["jax"]))).results().rows}


@pytest.mark.parametrize("name", SABOTAGE)
def test_an_error_around_the_call_never_satisfies_raises(rows, name):
    (failure,) = rows[name].failures
    assert failure.check == ("raises" if name in ("saving", "loading") else "setup")
    assert "not the call" in failure.cause + failure.got
