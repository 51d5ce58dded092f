"""`check`, on the layers of own_layers.py."""

import subprocess

import numpy as np
import pytest

from backspec._records.observation import LayerFacts
from backspec_tools._check import inputs
from backspec_tools._check.source import BadSubject
from backspec_tools._engine.targets import Target
from backspec_tools.testing import check as check_from_a_test
from support import ROOT, backspec

LAYERS = ROOT / "tests/own_layers.py"
JAX, TWO = ("--backend", "jax"), ("--backend", "jax", "--backend", "numpy")


def check(folder, name, *flags):
    run = backspec(folder, "check", f"{LAYERS}:{name}", *flags)
    assert run.status == (1 if run.document["findings"] or run.document["bugs"] else 0), run.err
    return run.document


def test_it_finds_the_lost_mask_on_keras_3_5_with_random_inputs(tmp_path):
    (finding,) = check(tmp_path, "MeanOfSteps", "--input", "None,4,3", *JAX, "--keras", "3.5.0")[
        "findings"
    ]
    assert (finding["modes"], finding["kind"]) == (["jit", "predict_jit"], "lost-mask")
    assert finding["first_layer"] == "masking (Masking)"


def test_the_same_layer_is_clean_everywhere_on_the_pinned_release(tmp_path):
    found = check(tmp_path, "MeanOfSteps", "--input", "None,4,3")
    assert (found["findings"], found["notes"]) == ([], [])
    assert [len(one["modes"]) for one in found["ran"]] == [8, 8, 8, 5]


@pytest.mark.parametrize(
    ("name", "flags", "kind"),
    [
        (
            "CutAtPosition",
            ["--input=1,5,3", "--input={values: [2], dtype: int32}", *JAX],
            "value-as-shape",
        ),
        ("UnevenBranches", ["--input=2,3", *TWO, "--mode=jit"], "cond-shapes"),
        ("UnevenBranches", ["--input=2,3", *JAX], "cond-shapes"),
        (
            "Tiled",
            ["--input=None,3,2,2", "--backend=tensorflow", "--keras=3.12.4"],
            "unknown-shape",
        ),
    ],
)
def test_known_kinds_of_failure_come_with_advice(tmp_path, name, flags, kind):
    found = check(tmp_path, name, *flags)["findings"]
    assert {finding["kind"] for finding in found} == {kind}
    assert all(finding["advice"] for finding in found)


def test_it_names_the_first_layer_of_a_saved_model_that_differs(tmp_path):
    saving = f"import runpy; runpy.run_path({str(LAYERS)!r})['flawed_model']().save('m.keras')"
    python = Target("jax", "cpu").interpreter()
    settings = {"KERAS_BACKEND": "jax", "KERAS_HOME": str(tmp_path)}
    subprocess.run([python, "-c", saving], cwd=tmp_path, env=settings, check=True)
    unknown = backspec(tmp_path, "check", "m.keras", *JAX)
    assert (unknown.status, "--import" in unknown.err) == (2, True)
    flags = ("--import", LAYERS, *TWO, "--mode", "jit")
    (finding,) = backspec(tmp_path, "check", "m.keras", *flags).document["findings"]
    assert (finding["backend"], finding["first_layer"]) == ("numpy", "block/odd (OffOnNumpy)")
    assert backspec(tmp_path, "check", "m.keras", *flags, "--tolerance", "0.01").status == 0


def test_backends_share_weights_even_from_an_initializer_of_its_own(tmp_path):
    assert (
        check(tmp_path, "DrawsItsOwnWeights", "--input", "2,4", *TWO, "--mode=grad", "--mode=fit")[
            "findings"
        ]
        == []
    )


def test_random_values_are_no_finding_and_it_says_that_they_were_not_compared(tmp_path):
    found = check(tmp_path, "Noisy", "--input", "2,40", *TWO, "--mode", "jit")
    assert found["findings"] == []
    assert "the plain call" not in found["compared"]
    assert "values in the plain call" in [one["what"] for one in found["not_compared"]]


def test_a_transformer_is_clean(tmp_path):
    flags = ("--backend", "tensorflow", *TWO, "--mode", "jit", "--mode", "traced")
    assert check(tmp_path, "transformer", *flags)["findings"] == []


@pytest.mark.parametrize(
    ("subject", "said"),
    [
        ("keras.layers:Dense", "Give arguments as in"),
        ("keras.layers:Dense(4)", "does not know its inputs"),
        ("keras.layers:Dense(len(x))", "must be plain values"),
        ("nothing.such:Layer", "No module named 'nothing'"),
        ("math:pi", "found a float"),
        ("missing.keras", "no such file"),
        ("Dense", "is none of"),
    ],
)
def test_a_layer_that_cannot_be_made_is_bad_usage(tmp_path, subject, said):
    run = backspec(tmp_path, "check", subject, "--backend", "numpy")
    assert run.status == 2
    assert said in run.err


@pytest.mark.parametrize(
    ("text", "keyword", "shape", "dtype"),
    [
        ("None,8", None, (None, 8), "float32"),
        ("(2, 3,)", None, (2, 3), "float32"),
        ("ids=2x3:int32", "ids", (2, 3), "int32"),
        ("[[1, 2]]", None, (1, 2), "float32"),
        ("mask={values: [true]}", "mask", (1,), "bool"),
    ],
)
def test_ways_to_give_an_input(text, keyword, shape, dtype):
    given = inputs.parse(text)
    tensor = given.tensor("x", LayerFacts("Plain", ("x",), True, (), False, 0, (), False, None, ()))
    assert (given.keyword, tensor.shape, tensor.dtype) == (keyword, shape, dtype)


@pytest.mark.parametrize(
    "text", ["2,3:float33", "[[1], [2, 3]]", "none.npy", "", "9999,9999", "{a"]
)
def test_bad_inputs(text):
    with pytest.raises(BadSubject):
        inputs.parse(text)


def test_the_function_raises_with_the_findings():
    x, options = np.ones((2, 3)), {"backends": ["jax", "numpy"], "modes": ["jit"], "python": None}
    check_from_a_test("keras.layers:Dense(2)", x, **options)
    with pytest.raises(AssertionError, match="DIFFERS numpy/cpu  eager: values differ at 6 of 6"):
        check_from_a_test(f"{LAYERS}:OffOnNumpy", x, **options)
    with pytest.raises(RuntimeError, match="not a Python that has Keras"):
        check_from_a_test("keras.layers:Dense(2)", x)
    with pytest.raises(ValueError, match="tolerance"):
        check_from_a_test("keras.layers:Dense(2)", x, tolerance=float("nan"))


@pytest.mark.parametrize(
    ("name", "given", "differs"),
    [
        ("BesideLargeValues", "2,9", True),
        ("AmongMaskedLogits", "4,9", True),
        ("AfterAStep", str([[0.3] * 20]), True),
        ("Cancels", "40,500", False),
    ],
)
def test_large_values_and_steps_neither_hide_a_flaw_nor_make_one(tmp_path, name, given, differs):
    found = check(tmp_path, name, "--input", given, *TWO, "--mode", "eager")["findings"]
    assert [one["backend"] for one in found] == ["numpy"] * differs


@pytest.mark.parametrize(("mode", "said"), [("eager", "no comparison"), ("jit", "cannot run")])
def test_a_check_that_compares_nothing_is_not_green(tmp_path, mode, said):
    flags = ("--input", "2,3", "--backend", "numpy", "--mode", mode)
    run = backspec(tmp_path, "check", "keras.layers:ReLU(max_value=1e999)", *flags)
    assert (run.status, said in run.err) == (2, True)


def test_a_model_that_takes_a_dict_from_a_file_named_like_a_standard_module(tmp_path):
    (tmp_path / "code.py").write_text(LAYERS.read_text())
    assert backspec(tmp_path, "check", "code.py:keyed_model", *JAX, "--mode=jit").status == 0
