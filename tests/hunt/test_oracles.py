"""What a hunt takes for a bug, given invented observations."""

import dataclasses

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Output
from backspec_tools._engine.specs import Spec
from backspec_tools._hunt import oracles, origin, rounding, trial_text
from support import observed, output, raised, returned, write

SUM = "call: ops.sum(x)\nreference: np.sum(x)"
BACKENDS = ("jax", "tensorflow", "torch")


@pytest.fixture
def suspect(tmp_path):
    def found(x, body, *by_backend, labels=("rank",), modes="eager"):
        text = f"title: t\ninputs: {{x: {x}}}\nmodes: [{modes}]\n{body}"
        start = origin.read(write(tmp_path / "own.yaml", text)).starts[0]
        trial = dataclasses.replace(start.trial, labels=labels)

        def contract(one):
            return Spec.from_text(trial_text.spec_text(one)).contract

        verdicts = [
            verdict
            for name, own in zip(BACKENDS, by_backend, strict=False)
            for verdict in judge(
                contract(trial), observed(*(own if isinstance(own, list) else [own]), backend=name)
            )
        ]
        suspicions = oracles.suspicions(
            trial, verdicts, lambda dtype: list(map(contract, rounding.neighbours(trial, dtype)))
        )
        return [(x.oracle, x.check, *(t.partition("/")[0] for t in x.targets)) for x in suspicions]

    return found


def gives(values, dtype="float32", **fields):
    return returned(output(values, dtype), **fields)


def test_cancellation_is_rounding_and_a_dropped_term_is_not(suspect):
    assert suspect([1e10, 1.3, -1e10], SUM, gives(0)) == []
    assert suspect([10.1, 1.3, -10.1], SUM, gives(0)) == [("contract", "values", "jax")]


def test_a_value_on_a_step_may_fall_either_way_and_an_exact_tie_may_not(suspect):
    floor = "call: ops.floor(x * 10)\nreference: np.floor(x * 10)"
    assert suspect([0.7], floor, gives([7])) == []
    assert suspect([0.75], floor, gives([8])) == [("contract", "values", "jax")]
    argmax = "call: ops.argmax(x)\nreference: np.argmax(x)"
    assert suspect([0.7, 0.7], argmax, gives(1, "int32")) == [("contract", "values", "jax")]


@pytest.mark.parametrize(
    ("x", "got"), [("[nan, 1]", 1), ("[2.1, 1]", float("nan")), ("[inf, 1]", 3e38)]
)
def test_nan_and_infinity_are_never_rounding(suspect, x, got):
    assert suspect(x, SUM, gives(got)) == [("contract", "values", "jax")]


def test_backends_that_all_contradict_the_reference_outvote_it_unless_it_is_general(suspect):
    assert suspect([1, 2], SUM, gives(5), gives(5), labels=("scalar",)) == []
    assert suspect([1, 2], SUM, gives(5), gives(5), labels=("size",)) == []
    cases = "\ncases: {a: {}, b: {inputs: {x: [3]}}, c: {inputs: {x: [4]}}}"
    found = suspect([1, 2], SUM + cases, gives(5), gives(5), labels=("size",))
    assert found == [("contract", "values", "jax", "tensorflow")]


def test_an_invalid_call_may_raise_and_a_valid_one_may_not(suspect):
    meant = raised("ValueError", message="Expected rank 2. Received: 1")
    slip = raised("IndexError", message="tuple index out of range")
    assert suspect([1, 2], SUM, meant) == suspect([1, 2], SUM, slip, slip) == []
    assert suspect([1, 2], SUM, slip) == [("contract", "raises", "jax")]
    assert suspect([1, 2], SUM, gives(3), meant) == [("contract", "raises", "tensorflow")]


def test_with_no_reference_the_odd_backend_is_named(suspect):
    body = "call: ops.sum(x)\ncompare: [values, dtype]"
    assert suspect([1, 2], body, gives(4), gives(3), gives(3.00001)) == [
        ("backends", "values", "jax")
    ]
    assert suspect([1, 2], body, gives(4), gives(3), gives(5)) == []


def test_a_mode_is_held_against_eager(suspect):
    def declares(shape, dtype):
        symbolic = returned(Output(shape, dtype), mode="symbolic")
        body = "call: ops.abs(x)\ncompare: [shape, dtype]"
        return suspect([1, 2], body, [gives([1, 2]), symbolic], modes="eager, symbolic")

    assert declares((2,), "float32") == []
    assert declares((2,), "int32") == [("modes", "dtype", "jax")]
    assert declares((1,), "float32") == [("modes", "shape", "jax")]


def test_a_changed_input_is_a_bug_whatever_the_result(suspect):
    assert suspect([1, 2], SUM, gives(3, changed_inputs=("x",))) == [("contract", "inputs", "jax")]
