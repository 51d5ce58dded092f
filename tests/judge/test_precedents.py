"""A plugin may differ from a contract as Keras's own backends do by design, and no further."""

import pytest

from backspec._judge.verdicts import judge
from support import observed, output, raised, returned

SPEC = """
title: t
inputs: {{x: [1, 2]}}
modes: [eager]
call: ops.sum(x)
expect: {own}
except: [{{when: {{backend: {named}}}, expect: {instead}, because: So it is.}}]
"""
THREE, FOUR, TWO = "{values: 3}", "{values: 4}", "[torch, numpy]"
REFUSAL = "{raises: {type: ValueError, match: sparse=True}}"
LACK = "{raises: {type: ValueError, match: sparse=True}, unsupported: true}"
IMPORT = "{raises: {type: ImportError, match: tensorflow}}"
SLIP = "{raises: {type: IndexError, match: tuple index}}"
NO_SPARSE = raised("ValueError", message="no sparse=True")


@pytest.mark.parametrize(
    ("own", "named", "instead", "outcome", "status"),
    [
        (THREE, TWO, FOUR, returned(output(3)), "pass"),
        (THREE, TWO, FOUR, returned(output(4)), "pass"),
        (THREE, TWO, FOUR, returned(output(5)), "fail"),
        (THREE, "torch", FOUR, returned(output(4)), "fail"),
        (THREE, "[mlx, openvino]", FOUR, returned(output(4)), "fail"),
        (THREE, TWO + ", device: cuda", FOUR, returned(output(4)), "fail"),
        (THREE, TWO, REFUSAL, NO_SPARSE, "unsupported"),
        (THREE, TWO, REFUSAL, raised("ValueError", message="the shape is invalid"), "fail"),
        (THREE, "numpy", REFUSAL, NO_SPARSE, "fail"),
        (THREE, "numpy", LACK, NO_SPARSE, "unsupported"),
        (REFUSAL, TWO, IMPORT, raised("ImportError", message="tensorflow"), "unsupported"),
        (REFUSAL, TWO, SLIP, raised("IndexError", message="tuple index out of range"), "fail"),
    ],
)
def test_a_plugin_is_judged_again(compiled, own, named, instead, outcome, status):
    _, contract = compiled(SPEC.format(own=own, named=named, instead=instead))
    assert next(judge(contract, observed(outcome, backend="toy"))).status == status


def test_a_built_in_backend_is_not(compiled):
    _, contract = compiled(SPEC.format(own=THREE, named=TWO, instead=FOUR))
    assert next(judge(contract, observed(returned(output(4)), backend="jax"))).status == "fail"


def test_it_holds_for_a_step(compiled):
    entry = f"{{when: {{backend: {TWO}}}, step: a, expect: {FOUR}, because: So it is.}}"
    steps = ", ".join(f"{name}: {{call: ops.sum(x), expect: {THREE}}}" for name in "ab")
    head = "title: t\ninputs: {x: [1, 2]}\nmodes: [eager]\n"
    _, contract = compiled(f"{head}steps: {{{steps}}}\nexcept: [{entry}]\n")
    for last, status in (3, "pass"), (4, "fail"):
        outcome = returned(steps=(returned(output(4)), returned(output(last))))
        assert next(judge(contract, observed(outcome, backend="toy"))).status == status
