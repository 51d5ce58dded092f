"""State, properties of random results, and values under a mask."""

import numpy as np
import pytest

from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._records.observation import VariableState
from support import observed, output, returned

NORMAL = np.random.default_rng(0).normal(2, 3, 4000)
MOMENTS = "expect: {mean: 2, std: 3}"
HEAD = "title: t\ninputs: {x: {values: [1, 2], mask: [true, false]}}\ncall: a(x)\n"
LAYER = "layers: {a: {make: layers.Dense(1), weights: {w: [1]}}}\n"


@pytest.fixture
def failed(compiled):
    def failed(rest, outcome):
        contract = compiled(f"{HEAD}{LAYER}modes: {outcome.mode}\n{rest}")[1]
        return next(judge(contract, observed(outcome))).failed

    return failed


@pytest.mark.parametrize(
    ("rest", "values", "holds"),
    [
        (MOMENTS, NORMAL, True),
        (MOMENTS, NORMAL + 0.4, False),
        (MOMENTS, (NORMAL - 2) * 1.1 + 2, False),
        (MOMENTS, np.full(4000, 2), False),
        (MOMENTS, np.append(NORMAL, np.nan), False),
        (MOMENTS, np.append(NORMAL, [1000, -1000]), False),
        (MOMENTS, NORMAL[:500], False),
        ("expect: {range: [0, 0.1]}", [0, 0.1], True),
        ("expect: {range: [0, 0.1]}", [0, 0.1001], False),
        ("expect: {range: [0, inf]}", [0, 5], True),
        ("expect: {range: [0, 1]}", [0, np.nan], False),
        ("expect: {range: [0, 1]}", [], False),
        ("expect: {holds: result > x}", [2, 3], True),
        ("expect: {holds: result > x}", [2, 2], False),
        ("expect: {holds: result - x}", [2, 3], False),
        ("expect: {holds: 'result[:0] > 0'}", [2, 3], False),
        ("expect: {holds: 'result[7] > 0'}", [2, 3], False),
    ],
)
def test_properties(failed, rest, values, holds):
    assert failed(rest, returned(output(values))) == ([] if holds else ["properties"])


def test_random_values_are_not_compared_between_backends(compiled):
    contract = compiled(f"{HEAD}{LAYER}modes: eager\nexpect: {{range: [0, 9]}}")[1]
    sides = [observed(returned(output([n])), backend=b) for n, b in enumerate(["jax", "torch"])]
    assert next(diff(contract, sides)).status == "same"


@pytest.mark.parametrize(
    ("state", "holds"),
    [
        ("{w: [5]}", True),
        ("{kernel: [5]}", True),
        ("[null, [6]]", True),
        ("{w: [6]}", False),
        ("{absent: [5]}", False),
        ("[[5], [6], [7]]", False),
    ],
)
def test_state(failed, state, holds):
    held = (VariableState("a", "kernel", output([5])), VariableState("a", "bias", output([6])))
    outcome = returned(output([1]), state={"": held})
    assert failed(f"expect: {{state: {{a: {state}}}}}", outcome) == ([] if holds else ["state"])


@pytest.mark.parametrize("wrong", ["eager", "compiled"])
def test_both_training_steps_are_checked(failed, wrong):
    runs = ("eager", "compiled")
    state = {run: (VariableState("a", "w", output([5 + (run == wrong)])),) for run in runs}
    outcome = returned(mode="fit", state=state, compiler="xla")
    assert failed("expect: {state: {a: {w: [5]}}}", outcome) == ["state"]


@pytest.mark.parametrize(
    ("masking", "values", "mask", "wrong"),
    [
        ("[consumes, passes]", [1, 9], [True, False], []),
        ("[consumes, passes]", [9, 2], [True, False], ["values"]),
        ("[consumes, passes]", [9, 2], [False, False], ["values", "mask"]),
        ("[consumes, drops]", [1, 9], None, ["values"]),
        ("passes", [1, 9], [True, False], ["values"]),
    ],
)
def test_only_a_consumers_masked_outputs_are_open(failed, masking, values, mask, wrong):
    assert failed(f"masking: {masking}\nreference: x", returned(output(values, mask=mask))) == wrong
