"""Specs that once passed without having checked, and their relatives."""

from pathlib import Path

import pytest

from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from repro_scripts import disagreements, scripts_of
from support import write

SPECS = Path(__file__).with_name("specs")
HEAD = "title: t\nmodes: [eager]\n"
MASKED = "inputs: {x: {values: [[2, 3, 5]], dtype: %s, mask: [[true, true, false]]}}\n"
TINY = "inputs: {x: [16, 20, 30]}\nreference: -np.log1p(np.exp(-x))\n"
OWN = """
def only_eager_raises(x, factor):
    import jax
    if not isinstance(x.primal if hasattr(x, "primal") else x, jax.core.Tracer):
        raise KeyError("eager")
    return x * factor
"""
HALVES = "python: own.py\ninputs: {x: [1, 2]}\nexpect: {grad: {x: [2, 2]}}\nmodes: grad\n"
EXCUSES = {
    "known": "known: [{fails: raises, because: b}]",
    "except": "except: [{when: {backend: jax}, expect: {raises: KeyError}, because: b}]",
}


def consuming(call, reference, dtype="float32"):
    return HEAD + MASKED % dtype + f"call: {call}\nreference: {reference}\nmasking: consumes"


# name: the checks that must fail on jax in every mode, and the spec if it is no file.
CASES = {
    "consumes_blind_to_minimum": ({"values"}, None),
    "grad_all_zero_is_vacuous": ({"grad"}, None),
    "two_outputs_pass_for_one": ({"outputs"}, None),
    "jax_host_callback_counts_as_compiled": ({"compiled"}, None),
    "range_false_red_in_half": (set(), None),
    "numeric_state_outside_fit": (set(), None),
    "sign_leaks": ({"values"}, consuming("ops.sum(ops.sign(x))", "3")),
    "index_leaks": ({"values"}, consuming("ops.argmin(ops.abs(x))", "0")),
    "threshold_leaks": ({"values"}, consuming("ops.any(x > 100)", "False")),
    "integer_minimum_leaks": (
        {"values"},
        consuming("ops.min(x)", "x[x_mask].min()", "int32"),
    ),
    "integer_maximum_leaks": (
        {"values"},
        consuming("ops.max(x) > 5", "x[x_mask].max() > 5", "int32"),
    ),
    "nothing_leaks": (set(), consuming("ops.min(x[:, :2])", "x[x_mask].min()")),
    "gradient_is_permuted": (
        {"grad"},
        "title: t\ninputs: {x: [1, 2]}\ncall: ops.flip(x)\nreference: x\nmodes: grad\n"
        "expect: {grad: {x: numeric}}",
    ),
    "training_is_stopped": (
        {"state"},
        "title: t\ninputs: {x: [[1, 2]]}\nmodes: fit\n"
        "layers: {d: {make: 'layers.Dense(2, use_bias=False)', weights: {k: [[1, 0], [0, 1]]}}}\n"
        "call: ops.stop_gradient(ops.softmax(d(x))) + 0 * d(x)\n"
        "reference: scipy.special.softmax(x @ k)\nexpect: {state: {d: {k: numeric}}}",
    ),
    "none_is_no_scalar": ({"shape"}, HEAD + "call: '[None][0]'\nexpect: {shape: []}"),
    "a_layer_is_no_scalar": ({"shape"}, HEAD + "call: layers.ReLU()\nexpect: {shape: []}"),
    "two_outputs_for_one_range": (
        {"outputs"},
        HEAD + "inputs: {x: [1]}\ncall: (x, x)\nexpect: {range: [0, 2]}",
    ),
    "two_outputs_that_are_counted": (
        set(),
        HEAD + "inputs: {x: [1]}\ncall: (x, x)\nexpect: {outputs: 2, shape: [1]}",
    ),
    "tail_is_lost": ({"values"}, HEAD + TINY + "call: ops.where(x > 15, 0.0, ops.log_sigmoid(x))"),
    "tail_is_kept": (set(), HEAD + TINY + "call: ops.log_sigmoid(x)"),
    "small_gradient_is_lost": (
        {"grad"},
        "title: t\nmodes: grad\n" + TINY + "call: x * 0.0\nexpect: {grad: {x: numeric}}",
    ),
    "what_cancels_keeps_its_rounding": (
        set(),
        HEAD + "inputs: {x: [0.1, 0.2, -0.3]}\ncall: ops.sum(x)\nreference: x.sum()",
    ),
    **{
        f"eager_raises_{name}_{factor}": (
            set(checks) | ({"raises"} if name == "known" else set()),
            f"title: t\n{HALVES}call: only_eager_raises(x, {factor})\n{excuse}",
        )
        for name, excuse in EXCUSES.items()
        for factor, checks in ((2, []), (3, ["grad"]))
    },
}


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("own") / "own.py", OWN).parent
    return [
        Spec.from_text(text, str(folder / f"{name}.yaml"))
        if text
        else Spec(*compile_spec(SPECS / f"{name}.yaml"))
        for name, (_, text) in CASES.items()
    ]


@pytest.fixture(scope="module")
def rows(specs):
    return Run(Request(specs, Choice(["jax"]))).results().rows


@pytest.mark.parametrize("name", CASES)
def test_the_verdict_is_right(rows, name):
    own = [row for row in rows if row.spec == name]
    if name.startswith("consumes"):  # Symbolic modes see no values.
        own = [row for row in own if row.mode not in ("symbolic", "traced")]
    assert [set(row.failed) for row in own] == [CASES[name][0]] * len(own) != [], own
    assert {row.red for row in own} == {bool(CASES[name][0] - {"raises"})}


def test_their_scripts_end_as_the_runner_does(specs, tmp_path):
    plain = [spec for spec in specs if "_raises_" not in spec.contract.name]
    assert disagreements(scripts_of(plain, "jax"), "jax", tmp_path) == []


def test_keys_in_params_keep_their_type():
    request = Request([SPECS / "integer_keys_in_params.yaml"], Choice(["numpy"]))
    assert [row.status for row in Run(request).results().rows] == ["fail", "pass", "pass"]


def test_on_torch_a_call_that_raises_eagerly_is_not_compiled(tmp_path):
    source = "import torch\n@torch.compiler.disable\ndef refuse(x):\n    raise ValueError('no')"
    write(tmp_path / "own.py", source)
    text = """
title: t
python: own.py
inputs: {x: [1, 2]}
modes: jit
expect: {raises: Exception}
cases:
  eagerly: {call: refuse(x + 1)}
  while_traced: {call: "ops.sum(x, nonsense=1)"}
  on_fake_tensors: {call: "ops.matmul(x, ops.ones((5, 5)))"}
  in_the_graph: {call: "x[ops.convert_to_tensor([9])]"}
  unexpected: {call: "ops.matmul(x, ops.ones((5, 5)))", expect: {shape: [5]}}
"""
    spec = Spec.from_text(text, str(tmp_path / "raising.yaml"))
    found = Run(Request([spec], Choice(["torch"]))).results().rows
    assert [row.failed for row in found] == [["compiled"], [], [], [], ["raises"]]
    assert "fake tensor" not in found[-1].failures[0].cause
    assert "RuntimeError: " in found[-1].failures[0].cause.partition(": ")[2]
    assert disagreements(scripts_of([spec], "torch"), "torch", tmp_path) == []


X = "title: t\ninputs: {x: [1, 2]}\ncall: x\n"


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("values_unseen_by_modes", ":4: `values` is never checked"),
        ("masking_unseen_by_modes", ":7: `masking: passes` is never checked"),
        ("consumes_unseen_by_modes", ":5: `values` is never checked"),
        ("blank_values_dropped", ":6: `values` is empty"),
        (X + "reference:\nexpect: {shape: [2]}", ":4: `reference` is empty"),
        (X + "reference: x\nexpect:\n  dtype:", ":6: `dtype` is empty"),
        (X + "modes: symbolic\nexpect: {outputs: [{values: [1, 2]}]}", ":5: `values` is never"),
        (X + "modes: predict\nexpect: {outputs: [{shape: [2], mask: null}]}", "`mask` is never"),
        (X + "modes: symbolic\ncompare: [shape, values]", ":5: `compare: values` is never"),
        (X + "modes: grad\nreference: x\nexpect: {grad: {x: [1, 1]}}", ":5: `reference` is never"),
        (
            (SPECS / "numeric_state_outside_fit.yaml").read_text().replace("also: [fit]", ""),
            "`numeric` is never checked; it needs one of the modes fit",
        ),
    ],
)
def test_what_nothing_would_check_is_an_error(spec, words):
    with pytest.raises(SpecError, match=words):
        Spec.from_text(spec if "\n" in spec else (SPECS / f"{spec}.yaml").read_text())


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("matrix_axis_unused", ":2: the call does not use the matrix name `dtypes`"),
        ("yes_no_are_truthy_text", ":2: `no` is text"),
        ("since_future_all_unsupported", ":2: Keras 3.80 is newer than the pinned one"),
        ("known_hides_other_output", ":7: this entry has no pin"),
        (X + "reference: x\nparams: {flag: Off}", ":5: `Off` is text"),
        (X + "reference: x\nparams: {axis: 0}", ":5: nothing uses `axis`"),
        (X.replace("1, 2", "1,500, 2,000") + "reference: x", ":2: `1,500` is read as two numbers"),
        (X.replace("1, 2", "1,000") + "reference: x", ":2: `1,000` is read as two numbers"),
        (X + "expect: {raises: Exception}", ":4: any exception meets this"),
        (X + "reference: x\nmodes: symbolic", ":4: only the shape of `reference` is checked"),
        (X + "reference: x\nexpect: {tolerance: {atol: 5}}", ":5: this atol is larger than every"),
    ],
)
def test_a_likely_slip_gets_a_warning(spec, words):
    text = spec if "\n" in spec else (SPECS / f"{spec}.yaml").read_text()
    assert any(words in one for one in Spec.from_text(text).contract.warnings)


def test_a_sound_spec_gets_none():
    text = X.replace("1, 2", "1,2") + "reference: x\nmatrix: {dtype: [int32, float32]}"
    assert Spec.from_text(text).contract.warnings == ()
