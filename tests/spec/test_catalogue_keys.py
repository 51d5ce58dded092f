"""Named weights, derived expectations, masking, shared rules and Python beside a spec."""

import numpy as np
import pytest

from backspec._spec import catalogue, model, shared_rules
from backspec._spec.errors import SpecError
from support import write

DENSE = """
    title: t
    inputs: {x: [[1, 2]]}
    layers: {dense: {make: layers.Dense(1), weights: {kernel: [[3], [5]], bias: [7]}}}
    call: dense(x)
    reference: (x @ kernel + bias) ** 2
"""
MASKED = "title: t\ninputs: {x: {values: %s, dtype: %s, mask: [true, false, false]}}\ncall: x\n"
FLOATS = MASKED % ("[1, 2, nan]", "float32")


def test_numeric_gradients_and_steps_follow_the_reference(compiled):
    rest = (
        "    modes: [grad, fit]\n    expect: {grad: {x: numeric}, state: {dense: {bias: numeric}}}"
    )
    expect = compiled(DENSE + rest)[1].cases[0].expect
    assert expect.every.values.item() == 400
    np.testing.assert_allclose(expect.grad["x"], [[2 * 20 * 3, 2 * 20 * 5]], rtol=1e-8)
    assert expect.state["dense.bias"].position == 1
    np.testing.assert_allclose(expect.state["dense.bias"].values, [7 - 0.1 * 2 * 20], rtol=1e-7)


def test_a_dtype_can_follow_the_matrix(compiled):
    spec = "title: t\ncall: 1\nmatrix: {dtype: [bool, float16]}\nexpect: {dtype: floating(dtype)}"
    assert [case.expect.every.dtype for case in compiled(spec)[1].cases] == ["float32", "float16"]


@pytest.mark.parametrize(("values", "dtype"), [("[1, 2, nan]", "float16"), ("[4, 0, 9]", "int32")])
def test_consumes_changes_each_masked_position_for_the_backend_alone(compiled, values, dtype):
    plan, contract = compiled(MASKED % (values, dtype) + "masking: consumes\nreference: x")
    sent, written = plan.cases[0].inputs["x"].values, contract.cases[0].expect.every.values
    assert (sent == written).tolist() == [True, False, False]
    assert np.isfinite(sent).all()
    assert dtype != "int32" or set(sent) <= set(written)
    assert {"jit", "nested", "nested_jit"} <= set(plan.cases[0].modes)


def test_passes_and_drops_state_the_mask(compiled):
    def mask(word):
        return compiled(f"{FLOATS}masking: {word}")[1].cases[0].expect.every.mask.values

    assert mask("passes").tolist() == [True, False, False]
    assert mask("drops") is None


def test_a_rule_fills_in_an_entry_and_can_be_narrowed(compiled):
    spec = FLOATS + "reference: x\nknown: [{rule: flushes_subnormals, when: {backend: jax}}]"
    (bug,) = compiled(spec)[1].cases[0].known
    assert (bug.fails, bug.when.backends, bug.when.devices) == (("values",), ("jax",), ("cpu",))


@pytest.mark.parametrize("path", sorted(catalogue.RULES.iterdir()), ids=lambda path: path.stem)
def test_every_rule_is_a_whole_entry(path):
    is_design = "expect" in shared_rules._read(path.stem)
    kind, entry = ("except", model.Except) if is_design else ("known", model.Known)
    assert entry.model_validate(shared_rules.resolve(path.stem, kind)).rule == path.stem


def test_python_beside_a_spec_goes_into_the_plan_unrun(compiled, tmp_path):
    source = write(tmp_path / "own.py", "import absent\ndef twice(x): return 2 * x").read_text()
    spec = "title: t\npython: own.py\ncall: twice(1)\nexpect: {values: 2}"
    assert compiled(spec)[0].cases[0].python == source
    write(tmp_path / "own.py", "import absent\ndef twice(:")
    with pytest.raises(SpecError, match=r"^own\.py:2: "):
        compiled(spec)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("masking: consumes", "needs the expected values"),
        ("masking: makes", "which mask it makes"),
        ("masking: [passes, drops]", "only one of"),
        ("masking: passes\nexpect: {mask: null}", "contradicts"),
        ("masking: drops\ncases: {a: {inputs: {x: [1]}}}", "hides at least one position"),
        ("masking: pases", "did you mean 'passes'?"),
        ("reference: x\nknown: [flushes_subnormal]", "did you mean 'flushes_subnormals'?"),
        ("reference: x\nexcept: [flushes_subnormals]", "does not belong under `except`"),
        ("reference: x\npython: absent.py", "unknown file"),
        ("reference: x\npython: ../own.py", "not the name of a .py file"),
        ("reference: ref.adio.spectra(x)", "did you mean 'audio'?"),
        ("reference: x\nmodes: [fit]", "needs `expect.state`"),
        ("reference: x\nexpect: {grad: {x: numeric}}", "no finite derivative"),
        ("expect: {grad: {x: numeric}}", "needs a `reference`"),
        ("expect: {state: {dense: [1]}}", "unknown layer 'dense'"),
        ("expect: {dtype: flaot32}", "did you mean 'float32'?"),
        ("expect: {mean: 0}", "needs `std`"),
        ("expect: {range: [1]}", "[lowest, highest]"),
        ("expect: {holds: x > 0}", "says nothing about `result`"),
        ("reference: x\nlayers: {a: {make: x, weights: {x: [1]}}}", "'x' is taken"),
    ],
)
def test_mistakes(compiled, rest, cause):
    with pytest.raises(SpecError, match=r"^spec\.yaml:[45]: ") as error:
        compiled(FLOATS + rest)
    assert cause in str(error.value)
