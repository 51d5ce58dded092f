"""What a hunt tries. No backend runs here."""

import functools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backspec._spec import reader
from backspec._spec.errors import SpecError
from backspec_tools._engine.specs import Spec
from backspec_tools._hunt import calls, origin, trial_text, variation
from backspec_tools._hunt.trial import ABOUT_VALUES
from backspec_tools._hunt.vary import shapes
from support import HOSTILE, ROOT, write

SPECS = ["ops/take", "ops/pad", "layers/Dense", "losses/Huber", "metrics/Precision"]


@functools.cache
def read(name):
    return origin.read(ROOT / f"specs/{name}.yaml")


def trials(source, count):
    return [drawn[1] for n in range(count) if (drawn := variation.draw(source, f"1 {n}"))]


def of_text(tmp_path, text, count=150):
    return trials(origin.read(write(tmp_path / "own.yaml", f"title: t\n{text}")), count)


def test_a_seed_gives_the_same_trials_and_another_gives_others():
    def texts(seed):
        fresh = origin.read(ROOT / "specs/ops/take.yaml")
        return [trial_text.spec_text(variation.draw(fresh, f"{seed} {n}")[1]) for n in range(20)]

    assert texts(1) == texts(1) != texts(2)


def test_every_kind_of_variation_is_drawn():
    found = {
        x for name in ("ops/pad", "layers/Dense") for t in trials(read(name), 400) for x in t.labels
    }
    assert found >= {
        *("scalar", "rank", "empty", "one", "long", "unknown", "mask", "chain"),
        *("dtype:half", "dtype:integer", "dtype:bool", "ties", "nan", "inf", "huge", "tiny"),
        *("spelling:keywords", "spelling:tuple", "given:variable", "argument:use_bias"),
    }


@settings(max_examples=120)
@given(st.sampled_from(SPECS), st.integers())
def test_the_written_spec_holds_exactly_the_tensors_of_the_trial(name, key):
    source = read(name)
    _, trial = variation.draw(source, str(key))
    text = trial_text.spec_text(trial.without(*ABOUT_VALUES), python=source.python_file)
    (case,) = Spec.from_text(text, str(source.path)).plan.cases
    for name, tensor in case.inputs.items():
        array = trial.inputs[name]
        np.testing.assert_array_equal(tensor.values, array.values, strict=True)
        assert tensor.dtype == array.dtype
        if array.values.size:
            np.testing.assert_array_equal(tensor.mask, array.mask)
            assert {n for n, size in enumerate(tensor.shape) if size is None} == array.unknown


_NUMBERS = st.none() | st.booleans() | st.integers(-9, 9) | st.floats(allow_nan=False)
_VALUES = st.recursive(
    _NUMBERS | st.text() | st.sampled_from([HOSTILE, "nan", "1", "null"]) | st.tuples(_NUMBERS),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["a", "1", 2]), inner, max_size=1)
    ),
    max_leaves=6,
)


@settings(max_examples=150)
@given(_VALUES)
def test_a_param_reads_back_as_it_was(value):
    found, _ = reader.parse(f"a: {trial_text.flow(value)}", "spec")
    assert reader.with_typed_keys(found["a"]) == value


def test_a_reference_is_dropped_unless_it_follows_the_edit(tmp_path):
    found = of_text(
        tmp_path,
        "inputs: {x: {shape: [3, 4]}}\nparams: {args: {}}\nmodes: eager\n"
        "call: ops.sum(x, **args)\nreference: x.sum(args.get('axis'))",
    )
    by_label = {
        x: {t.has_reference for t in found if x in t.labels} for t in found for x in t.labels
    }
    assert by_label["argument:keepdims"] == {False}
    assert True in by_label["argument:axis"]
    assert True in by_label["nan"]


def test_written_values_and_sizes_hold_for_the_written_inputs_only(tmp_path):
    head = "inputs: {x: [1, 2, 6]}\nmodes: eager\ncall: ops.mean(x)\n"
    for trial in of_text(tmp_path, head + "expect: {values: 3}"):
        is_same = all(x.startswith(("spelling", "given", "chain")) for x in trial.labels)
        assert is_same or not trial.has_reference
    resized = [
        t for t in of_text(tmp_path, head + "reference: x.sum() / 3") if t.labels == ("long",)
    ]
    assert {trial.has_reference for trial in resized} == {False}


def test_a_trial_whose_mask_has_lost_its_hidden_positions_is_still_a_valid_spec(tmp_path):
    text = "inputs: {x: {shape: [3, 4], mask: [1, 1, 0]}}\nlayers: {f: layers.Identity()}\n"
    text += "title: t\nmodes: eager\ncall: f(x)\nreference: x\nmasking: passes"
    source = origin.read(write(tmp_path / "own.yaml", text))
    edits = [((shapes.sizes, seed),) for seed in range(60)]
    found = (variation.Variation(source, source.starts[0], one, False).trial() for one in edits)
    whole = [trial for trial in found if trial and trial.inputs["x"].mask.all()]
    assert whole
    for trial in whole:
        Spec.from_text(trial_text.spec_text(trial))


def test_an_input_that_is_always_symmetric_stays_so(tmp_path):
    text = (
        "inputs: {x: [[2.5, 1], [1, 3]]}\nmodes: eager\ncall: ops.trace(x)\nreference: np.trace(x)"
    )
    square = [
        t.inputs["x"].values for t in of_text(tmp_path, text) if t.inputs["x"].shape == (2, 2)
    ]
    assert any(math.isnan(x.sum()) for x in square)
    for x in square:
        np.testing.assert_array_equal(x, x.T)


def test_a_bad_spec_is_refused_with_its_line(tmp_path):
    with pytest.raises(SpecError, match=r"own\.yaml:2: "):
        of_text(tmp_path, "call: ops.srot(1)\nexpect: {values: 1}")


def test_the_arguments_of_a_call_about_moving_are_left_alone(tmp_path):
    text = "inputs: {x: [1, 2]}\nmodes: [eager]\nexpect: {shape: [2]}\n"
    call = "call: ops.sort(keras.quantizers.abs_max_quantize(x, 0)[0])"
    trial, *_ = of_text(tmp_path, text + call, 20)
    names = {one.symbol.name for one in calls.in_trial(trial)}
    assert ("ops.sort" in names, "quantizers.abs_max_quantize" in names) == (True, False)
