"""Take a green observation, change one thing that its contract or a pin speaks of: it is red."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._records.contract import CHECKS
from backspec._records.observation import Outcome, Output, VariableState
from backspec._records.plan import WEIGHTED, cotangent
from backspec_tools._engine import pin_blocks
from backspec_tools._engine.specs import Spec
from support import observed, output, raised, returned

SPEC = """
title: t
inputs: {x: {values: [[1, 2, 3]], mask: [[true, true, false]]}}
layers: {metric: metrics.Sum()}
cases:
  result:
    call: (x, metric(x))
    modes: jit
    expect:
      outputs:
        - {values: [[1, 2, 3]], dtype: float32, mask: [[true, true, false]]}
        - {values: [1e-9, 2e-9], dtype: float32, mask: null}
      state: {metric: [6]}
  sample: {call: x, modes: eager, expect: {range: [0, 4], dtype: float32, shape: [1, 3]}}
  refusal: {call: x, modes: eager, expect: {raises: {type: ValueError, match: rank}}}
  gradient: {call: 2 * x, reference: 2 * x, modes: grad, expect: {grad: {x: numeric}}}
  sparse:
    call: x
    modes: eager
    expect: {values: [[1, 2, 3]], dtype: float32, storage: sparse}
  logged: {inputs: {x: 1}, call: x, modes: train_eager, expect: {logs: {loss: [2, 1]}}}
"""
X, STATE = [[1, 2, 3]], {"": (VariableState("metric", "sum", output(6)),)}
FIRST, TINY = output(X, mask=[[True, True, False]]), output([1e-9, 2e-9])


def gradients(values, **fields):
    runs = [fields["run"]] if fields else ["eager", "compiled"]
    found = {run: {"x": output(values)} for run in runs}
    return returned(case="gradient", mode="grad", gradients=found, compiler="xla", **fields)


def weighted(factor):
    values = factor * cotangent(0, (1, 3))
    return tuple(gradients(values, run=run, variant=WEIGHTED) for run in ("eager", "compiled"))


def result(*outputs):
    return returned(*outputs, case="result", mode="jit", state=STATE, compiler="xla")


def logged(losses):
    logs = {"loss": output(losses)}
    return returned(Output((), "History"), case="logged", mode="train_eager", logs=logs)


# name: what the entry says fails, and the outcome.
GREEN = {
    "result": (None, result(FIRST, TINY)),
    "sample": (None, returned(output(X), case="sample")),
    "refusal": (None, raised("ValueError", message="bad rank", case="refusal")),
    "gradient": (None, replace(gradients([[2, 2, 2]]), others=weighted(2))),
    "logged": (None, logged([2, 1])),
    "sparse": (None, returned(replace(output(X), storage="sparse"), case="sparse")),
    "wrong storage": ("storage", returned(output(X), case="sparse")),
    "wrong logs": ("logs", logged([2, 5])),
    "wrong value": ("values", result(replace(FIRST, values=np.float32([[1, 7, 3]])), TINY)),
    "wrong tail": ("values", result(FIRST, output([1e-9, 5e-9]))),
    "wrong shape": ("shape", result(FIRST, output([[1e-9, 2e-9]]))),
    "wrong dtype": ("dtype", result(replace(FIRST, dtype="float64"), TINY)),
    "wrong mask": ("mask", result(output(X, mask=[[True, False, False]]), TINY)),
    "one output": ("outputs", result(FIRST)),
    "out of range": ("properties", returned(output([[1, 2, 9]]), case="sample")),
    "accepted": ("raises", returned(output(X), case="refusal")),
    "many accepted": ("raises", returned(output(np.linspace(1, 2, 999)), case="refusal")),
    "crash": ("raises", raised("KeyError", message="axis", case="sample")),
    "wrong gradient": ("grad", replace(gradients([[3, 3, 3]]), others=weighted(3))),
}


def pinned_contract(name, more=""):
    fails, outcome = GREEN[name]
    text = SPEC + (f"known: [{{fails: {fails}, because: b{more}}}]\n" if fails else "")
    pins = {}
    pin_blocks.renew(pins, verdict(Spec.from_text(text).contract, outcome), "spec.yaml")
    assert bool(pins) == bool(fails)
    return Spec.from_text(pin_blocks.with_pins(text, pin_blocks.rows(pins))).contract


def verdict(contract, outcome):
    (found,) = (x for x in judge(contract, observed(outcome)) if x.case.name == outcome.case)
    return found


CONTRACTS = {name: pinned_contract(name) for name in GREEN}


def moved(draw, array: Output):
    values = array.values.copy()
    at = draw(st.integers(0, values.size - 1))
    factor = draw(st.sampled_from([0, -1, 1.01, 100, np.nan]))
    values.flat[at] = not values.flat[at] if values.dtype == bool else values.flat[at] * factor
    return replace(array, values=values)


def with_output(draw, outcome, change):
    n = draw(st.integers(0, len(outcome.outputs) - 1))
    outputs = [change(one) if k == n else one for k, one in enumerate(outcome.outputs)]
    return replace(outcome, outputs=tuple(outputs))


def with_gradient(draw, outcome):
    if outcome.others and draw(st.booleans()):
        return replace(outcome, others=(with_gradient(draw, outcome.others[0]), outcome.others[1]))
    run = draw(st.sampled_from(list(outcome.gradients)))
    changed = {run: {"x": moved(draw, outcome.gradients[run]["x"])}}
    return replace(outcome, gradients=outcome.gradients | changed)


def with_mask(draw, one):
    if one.mask is None:
        return replace(one, mask=output([True], "bool"))
    return replace(one, mask=draw(st.sampled_from([None, moved(draw, one.mask)])))


def with_storage(draw, one):
    others = [kind for kind in ("", "sparse", "ragged") if kind != one.storage]
    return replace(one, storage=draw(st.sampled_from(others)))


def with_other_ending(draw, outcome):
    there = {"case": outcome.case, "mode": outcome.mode}
    if outcome.ending == "returned":
        return raised("OSError", message="rank", **there)
    other_class, other_words = {"exception": ("OSError",)}, {"detail": "no such file"}
    nothing = returned(output(X), **there)
    return draw(
        st.sampled_from([replace(outcome, **other_class), replace(outcome, **other_words), nothing])
    )


def has_outputs(name, outcome):
    return bool(outcome.outputs) and not outcome.logs


def has_fixed_values(name, outcome):
    return has_outputs(name, outcome) and name != "sample"


# check: where the change applies, and the change.
CHANGES = {
    "values": (has_fixed_values, lambda d, o: with_output(d, o, lambda x: moved(d, x))),
    "shape": (
        has_outputs,
        lambda d, o: with_output(
            d, o, lambda x: replace(x, shape=(1, 1, *x.shape), values=x.values[None, None])
        ),
    ),
    "dtype": (has_outputs, lambda d, o: with_output(d, o, lambda x: replace(x, dtype="float16"))),
    "mask": (
        lambda name, o: o.case == "result" and name != "one output",
        lambda d, o: with_output(d, o, lambda x: with_mask(d, x)),
    ),
    "storage": (
        lambda name, o: o.case == "sparse",
        lambda d, o: with_output(d, o, lambda x: with_storage(d, x)),
    ),
    "outputs": (has_outputs, lambda d, o: replace(o, outputs=(*o.outputs, *o.outputs, output(1)))),
    "raises": (lambda name, o: True, with_other_ending),
    "inputs": (lambda name, o: True, lambda d, o: replace(o, changed_inputs=("x",))),
    "grad": (lambda name, o: o.gradients, with_gradient),
    "state": (
        lambda name, o: o.state,
        lambda d, o: replace(o, state={"": (VariableState("metric", "sum", moved(d, output(6))),)}),
    ),
    "logs": (
        lambda name, o: o.logs,
        lambda d, o: replace(o, logs=d(st.sampled_from([{}, {"loss": moved(d, o.logs["loss"])}]))),
    ),
    "properties": (
        lambda name, o: o.case == "sample" and o.outputs,
        lambda d, o: replace(o, outputs=(output([[1, d(st.sampled_from([-1, 5, np.nan])), 3]]),)),
    ),
    "compiled": (
        lambda name, o: o.compiler,
        lambda d, o: replace(
            o, **d(st.sampled_from([{"compiler": None}, {"escaped_compiler": "?"}]))
        ),
    ),
    "device": (
        lambda name, o: o.ending == "returned" and o.case != "refusal",
        lambda d, o: replace(o, devices=("metal",)),
    ),
}


def test_every_check_has_a_change():
    assert CHANGES.keys() == CHECKS.keys()


@pytest.mark.parametrize("name", GREEN)
@settings(max_examples=60)
@given(data=st.data())
def test_one_change_turns_it_red(name, data):
    fails, outcome = GREEN[name]
    assert verdict(CONTRACTS[name], outcome).status == ("known" if fails else "pass")
    able = [change for applies, change in CHANGES.values() if applies(name, outcome)]
    changed: Outcome = data.draw(st.sampled_from(able))(data.draw, outcome)
    assert verdict(CONTRACTS[name], changed).red


def test_an_unstable_bug_is_still_held_to_its_positions():
    contract = pinned_contract("wrong value", ", unstable: true")
    for values, status in (([[1, 9, 3]], "known"), ([[5, 7, 3]], "fail"), ([[5, 2, 3]], "fail")):
        outcome = result(replace(FIRST, values=np.float32(values)), TINY)
        assert verdict(contract, outcome).status == status


def test_a_pinned_message_may_vary_only_in_what_means_nothing():
    def crash(message):
        return raised("KeyError", message=message + " and so on" * 40, case="sample")

    text, pins = SPEC + "known: [{fails: raises, because: b}]\n", {}
    first = crash("dense at 0x7f00aa11 in /tmp/a/b.py:3 takes int, float of rank 2")
    pin_blocks.renew(pins, verdict(Spec.from_text(text).contract, first), "spec.yaml")
    contract = Spec.from_text(pin_blocks.with_pins(text, pin_blocks.rows(pins))).contract
    for rank, status in ((2, "known"), (3, "fail")):
        later = crash(
            f"dense_12 at 0x7f99bb22 in /var/tmp/c/d.py:9 takes float, int of rank {rank}"
        )
        assert verdict(contract, later).status == status


def test_a_bug_that_only_the_diff_sees_is_pinned_too():
    text = "title: t\ncall: x\ninputs: {x: 1}\nmodes: eager\ncompare: dtype\n"
    text += "known: [{when: {backend: jax}, fails: dtype, because: b}]\n"
    pins, other = {}, observed(returned(output(1)), backend="torch")
    pin_blocks.renew(
        pins, verdict(Spec.from_text(text).contract, returned(output(1, "int32"))), "spec.yaml"
    )
    contract = Spec.from_text(pin_blocks.with_pins(text, pin_blocks.rows(pins))).contract
    for dtype, status in (("int32", "explained"), ("int8", "differs")):
        outcome = returned(output(1, dtype))
        assert verdict(contract, outcome).red == (status == "differs")
        assert [one.status for one in diff(contract, [observed(outcome), other])] == [status]


def test_a_gradient_has_its_inputs_tolerance():
    narrow = {run: {"x": output([[2.04, 2, 2]], "bfloat16")} for run in ("eager", "compiled")}
    outcome = replace(GREEN["gradient"][1], gradients=narrow)
    assert verdict(CONTRACTS["gradient"], outcome).failed == ["grad"]
