"""Every edit that reuse would spare some specs, made at once, must leave their verdicts alone."""

import dataclasses
import random

import pytest

from backspec._spec.compiler import compile_spec
from backspec_tools._dev.benchmark import soundness
from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._engine.specs import Spec
from backspec_tools._reach import changes, index
from support import ROOT


def spec(name):
    return Spec(*compile_spec(ROOT / f"specs/{name}.yaml"))


def test_functions_that_the_index_calls_unreached_can_all_exit():
    (said,) = soundness.of_functions(
        list(map(spec, ("ops/cumsum", "layers/ELU", "training/wide_integers")))
    )
    exits, _, _, training, moving = (int(x) for x in said.split() if x.isdigit())
    assert (exits > 5000, training > 0, moving > 0) == (True, True, True)


def test_a_function_that_the_index_lacks_is_noticed(monkeypatch):
    def lacking(*arguments, real=index.Index.reach):
        found = real(*arguments)
        return dataclasses.replace(found, own=found.own - {"src/backend/numpy/ops/numpy.py:cumsum"})

    monkeypatch.setattr(index.Index, "reach", lacking)
    with pytest.raises(Failed, match=r"spared wrongly:\ncumsum numpy/cpu eager: .* status 86"):
        list(soundness.of_functions([spec("ops/cumsum")], ["numpy"]))


def test_edits_to_class_attributes_give_the_same_verdicts_with_reuse(monkeypatch):
    specs = [spec("saving/older_models").in_modes(["from_3.12"])]

    def trial():
        return list(
            soundness.of_definitions(specs, "numpy", random.Random(0), 999, "src/ops/numpy.py")
        )

    assert trial()[0].endswith(" 0 specs wrongly")
    monkeypatch.setattr(changes, "LOOKED_UP", "no name from a file counts")
    with pytest.raises(Failed, match="spared wrongly: older_models"):
        trial()
