import numpy as np
import pytest

from backspec._records import store

BASE = "title: t\ninputs: {x: {shape: [null, 3]}}\ncall: ops.abs(x)\n"


def test_cases_merge_with_the_defaults(compiled):
    plan, contract = compiled("""
        title: t
        inputs: {x: [1], y: [2]}
        params: {k: 1}
        call: x + y + k
        modes: [eager]
        expect: {dtype: float32, values: [4]}
        known: [{fails: values, because: shared}]
        cases:
          plain: {}
          changed:
            inputs: {y: [5]}
            modes: [jit]
            reference: x + y + k
            known: [{fails: dtype, because: own}]
          refused: {expect: {raises: ValueError}}
    """)
    plain, changed, refused = contract.cases
    assert {name: x.values.item() for name, x in plan.cases[1].inputs.items()} == {"x": 1, "y": 5}
    assert (plain.modes, changed.modes) == (("eager",), ("jit",))
    assert (changed.expect.every.dtype, changed.expect.every.values.item()) == ("float32", 7)
    assert [bug.because for bug in changed.known] == ["shared", "own"]
    assert refused.expect.stated() == {"raises"}


def test_a_matrix_makes_a_case_of_each_combination(compiled):
    plan, contract = compiled("""
        title: t
        inputs: {x: [1, 2], flag: [true], fixed: {values: [1], dtype: int8}}
        matrix: {dtype: [float16, int32], axis: [None, (0, 1)]}
        call: ops.where(flag, ops.sum(x, axis), fixed)
        compare: values
        known: [{when: {dtype: [int32], axis: (0, 1)}, fails: values, because: b}]
    """)
    assert plan.cases[3].name == "default[dtype=int32,axis=(0, 1)]"
    assert [x.dtype for x in plan.cases[0].inputs.values()] == ["float16", "bool", "int8"]
    assert [len(case.known) for case in contract.cases] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("more", "added"),
    [
        ("reference: x", ()),
        ("reference: x\nlayers: {a: layers.ReLU()}", ("predict", "predict_jit")),
        ("expect: {grad: {x: [[1, 1, 1], [1, 1, 1]]}}", ("grad",)),
    ],
)
def test_default_modes(compiled, more, added):
    assert compiled(BASE + more)[0].cases[0].modes == ("eager", "symbolic", "traced", "jit", *added)


def test_a_reference_sees_inputs_rounded_then_widened(compiled):
    spec = "title: t\ninputs: {x: {values: [0.1], dtype: bfloat16}}\ncall: x\nreference: x / 3"
    assert compiled(spec)[1].cases[0].expect.every.values.tolist() == [0.10009765625 / 3]


def test_random_inputs_keep_to_their_range_and_differ_by_name(compiled):
    plan, _ = compiled("""
        title: t
        inputs:
          a: {shape: [null, 500], range: [2, 3]}
          b: {shape: [null, 500], range: [2, 3]}
          n: {shape: [500], range: [0, 2], dtype: int32}
        call: a + b + n
        compare: values
    """)
    a, b, n = plan.cases[0].inputs.values()
    assert (a.shape, a.values.shape) == ((None, 500), (2, 500))
    assert 2 <= a.values.min() < 2.1 < 2.9 < a.values.max() <= 3
    assert not np.array_equal(a.values, b.values)
    assert set(n.values.tolist()) == {0, 1, 2}


def test_since_keeps_its_spelling(compiled):
    assert compiled(BASE + "reference: x\nsince: 3.10")[1].since == "3.10"


def test_only_what_runs_is_in_the_plan(compiled):
    def plan(text):
        return store.dumps(compiled(text)[0])

    first = plan(BASE + "reference: x")
    known = "known: [{fails: dtype, because: b}]"
    assert plan(f"# A comment\n{BASE}expect: {{dtype: int32}}\n{known}") == first
    assert plan(BASE.replace("abs", "exp") + "reference: x") != first
