"""A scale that is 2% off, planted in Keras itself, turns the catalogue's specs red."""

import dataclasses

import pytest

from backspec._judge.verdicts import judge
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from support import ROOT

# It is added to the spec's Python file. The arguments are what the real function is given, and what
# is made of its result.
PLANT = """
import keras.src.quantizers.{module} as _module
_real = _module.{function}
_module.{function} = lambda *a, **k: (lambda r: {result})(_real({arguments}))
"""
STORED = {"arguments": "*a, **k", "result": "(r[0], r[1] * 1.02, *r[2:])"}
# The codes are made with the wrong scale too, so the layer is only a little less exact.
CONSISTENT = {"arguments": "a[0], a[1], (a[2][0], a[2][1] * 0.98), *a[3:]", "result": "r"}
ABS_MAX = ("quantizers", "abs_max_quantize")
GROUPED = "abs_max_quantize_grouped_with_zero_point"


@pytest.fixture(scope="module")
def scheduler():
    with Scheduler() as one:
        yield one


@pytest.mark.parametrize(
    ("name", "case", "where", "fault"),
    [
        ("int8", "Dense", ABS_MAX, STORED),
        ("int8", "Dense", ABS_MAX, CONSISTENT),
        ("int8", "Embedding", ABS_MAX, CONSISTENT),
        ("int4", "Dense_per_channel", ABS_MAX, STORED),
        ("int4", "Dense_grouped", ("modes.int4.projection", GROUPED), STORED),
        ("ternary", "Dense", ("geometry", "ternarize"), STORED),
    ],
)
def test_a_wrong_scale_shows_in_the_result_and_in_the_weights(scheduler, name, case, where, fault):
    whole = Spec(*compile_spec(ROOT / f"specs/quantizers/{name}.yaml"))
    spec, target = whole.in_modes(["eager"], [case]), Target("numpy", "cpu")
    (plan,) = spec.plan.cases
    source = plan.python + PLANT.format(module=where[0], function=where[1], **fault)
    planted = Plan((dataclasses.replace(plan, python=source),))
    (before,) = judge(spec.contract, scheduler.observe(spec.plan, target))
    (after,) = judge(spec.contract, scheduler.observe(planted, target))
    assert (before.status, after.status) == ("pass", "fail")
    assert {"values", "state"} <= set(after.failed), after.failures
