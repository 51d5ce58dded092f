"""`check` on whole models: each planted fault is found and placed, and sound models are clean."""

import ast
import subprocess
from pathlib import Path

import pytest

from backspec_tools._engine.targets import Target
from backspec_tools.testing import check
from support import backspec

MODELS = Path(__file__).with_name("models")
PLANTED, SOUND, SUBTLE = (MODELS / f"{name}.py" for name in ("planted", "sound", "subtle"))
# A fault is on every backend but jax, and TensorFlow is the quickest of those to compile.
TWO = ("jax", "tensorflow")
FLAGS = ("--backend", "jax", "--backend", "tensorflow")
ATTENTION = "ignores_padding/multi_head_attention"
# The kind of a finding that each must give, and the layer or weight that it must name.
FAULTS = {
    "TrainOnly": ("training", ""),
    "TrainOnlyWithDropout": ("training", "the code before dropout (Dropout)"),
    "WeightGrad": ("gradient", "weight_grad/w"),
    "softmax_classifier": ("gradient", "sequential/weight_grad/w"),
    "layernorm_encoder": ("gradient", "sequential/weight_grad/w"),
    "big_kernel": ("gradient", "sequential/weight_grad/w"),
    "small_kernel": ("gradient", "sequential/weight_grad/w"),
    "BatchOne": ("batch-of-one", None),
    "DictKey": (None, None),
    "DictName": ("structure", None),
    "MixedOnly": ("mixed-precision", None),
    "AuxLoss": ("losses", None),
    "compiled_bad_step": ("compile", None),
    "hub_style": (None, f"the code before {ATTENTION}/attention_output (EinsumDense)"),
    "Scale": ("structure", "scale/a"),
    "ZeroInit": ("hidden-branch", ""),
}
PARTS = {"bad", "BadLoss", "BadMetric", "BadStep", "IgnoresPadding"}


def defined(file):
    names = (getattr(node, "name", "_") for node in ast.parse(file.read_text()).body)
    return [name for name in names if not name.startswith("_")]


def found_in(report):
    return [(one.kind, one.weight or one.layer) for one in report.findings]


def test_no_planted_model_is_left_out():
    assert {name for name in defined(PLANTED) if "sound_" not in name} == FAULTS.keys() | PARTS


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found_and_placed(examine, name):
    report = examine(PLANTED, name)
    assert FAULTS[name] in found_in(report)
    assert all(one.advice for one in report.findings if one.differences)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        *((PLANTED, name) for name in defined(PLANTED) if name.startswith("sound_")),
        *((SOUND, name) for name in defined(SOUND)),
    ],
    ids=lambda value: getattr(value, "stem", value),
)
def test_a_sound_model_is_clean(examine, file, name):
    # Compiling on torch is most of a check's time, so only some models do that here.
    report = examine(file, name, (*TWO, "torch") if name in ("cnn", "mixed_block") else TWO)
    assert ([one.describe() for one in report.findings], report.is_empty) == ([], False)
    assert {"gradients", "a saved file"} <= set(report.compared)


@pytest.mark.parametrize(
    ("name", "modes", "wanted"),
    [
        ("compiled_with_bad_loss", ["train_eager"], "loss in step 1"),
        ("compiled_with_bad_metric", ["train_eager"], "off in step 1"),
        ("compiled_with_bad_rate", ["train_eager"], "sequential/dense/kernel"),
        ("StateOnly", ["eager"], "state_only/seen"),
        ("InputGradient", ["grad"], "x0"),
        ("LostInTheFile", ["eager"], "output"),
    ],
)
def test_each_fault_is_found_by_itself(examine, name, modes, wanted):
    findings = examine(SUBTLE, name, modes=modes).findings
    assert {finding.differences[0].of for finding in findings} == {wanted}


def test_a_wrong_step_in_fit_is_found_and_hides_no_trial(examine):
    findings = examine(PLANTED, "WeightGrad", modes=["fit", "grad"]).findings
    assert [(one.target.backend, one.modes) for one in findings] == [
        ("tensorflow", ["fit"]),
        ("tensorflow", ["grad"]),
    ]


def test_a_bug_of_keras_is_not_laid_at_the_users_door(examine):
    (finding,) = examine(SUBTLE, "embedding_with_adam", modes=["train_eager"]).findings
    assert (finding.kind, finding.target.backend) == ("repeated-ids", "tensorflow")
    assert not examine(SUBTLE, "embedding_with_adam('sgd')", modes=["train_eager"]).findings


def test_a_table_of_positions_is_no_finding_for_an_unknown_length(examine):
    backends, modes = ("jax", "torch", "numpy"), ["symbolic", "traced"]
    report = examine(SUBTLE, "Positions", backends, modes, "None,None,2")
    assert (report.findings, "traced on jax/cpu" in report.not_compared) == ([], True)


def test_an_index_past_the_end_under_a_real_tracer_is_a_finding(examine):
    (finding,) = examine(SUBTLE, "OffByOneWhenTraced", ("jax",), ["symbolic", "traced"]).findings
    assert (finding.modes, "out of bounds" in finding.error) == (["traced"], True)


def test_numpy_does_not_trace_large_inputs_as_it_would_run_a_large_batch(tmp_path):
    large, small = (
        backspec(tmp_path, "check", "keras.layers:ReLU", "--input", shape, "--backend", "numpy")
        for shape in ("None,100,100,3", "None,10,10,3")
    )
    assert (large.status, small.status) == (0, 0)
    assert "traced on numpy/cpu" in large.out
    assert "traced on numpy/cpu" not in small.out


def test_unknown_axes_get_different_sizes(examine):
    assert examine(SUBTLE, "SwapsAxes", modes=["eager"], given="None,None").findings


def test_a_fault_that_needs_the_compiler_is_found_on_one_backend(examine):
    (finding,) = examine(SUBTLE, "CompiledTraining", ["jax"]).findings
    assert (finding.trial, finding.modes) == ("training=True", ["jit"])


def test_constant_outputs_are_not_clean(tmp_path):
    subject = "keras.layers:Dense(1, activation='softmax')"
    flags = ("--input", "None,3", "--backend", "jax", "--backend", "numpy", "--mode", "eager")
    run = backspec(tmp_path, "check", subject, *flags)
    assert run.status == 3
    assert run.out.splitlines()[-1].startswith("check: nothing that matters was compared")
    with pytest.raises(RuntimeError, match="nothing that matters"):
        check(subject, (None, 3), backends=["jax", "numpy"], modes=["eager"], python=None)


def test_the_users_targets_reach_the_loss(tmp_path):
    subject, flags = f"{SUBTLE}:compiled_wrong_for_large_targets", (*FLAGS, "--mode=train_eager")
    flags += ("--input", "2,4")
    assert backspec(tmp_path, "check", subject, *flags).status == 0
    assert backspec(tmp_path, "check", subject, *flags, "--target", "[[9], [8]]").status == 1


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("WeightGrad", "grad"),
        ("TrainOnlyWithDropout", "eager"),
        ("DictKey", "eager"),
        ("DictName", "eager"),
        ("compiled_bad_step", "train_eager"),
    ],
)
def test_a_script_fails_on_the_backend_that_differs_and_not_on_the_other(tmp_path, name, mode):
    flags = (*FLAGS, "--input", "None,4", "--mode", mode, "--scripts", "out")
    assert backspec(tmp_path, "check", f"{PLANTED}:{name}", *flags).status == 1
    (script,) = (tmp_path / "out").iterdir()
    for backend in TWO:
        text = script.read_text().replace('BACKEND="tensorflow"', f'BACKEND="{backend}"')
        if backend == "jax" and "import tensorflow" in text:
            continue
        command = [Target(backend, "cpu").interpreter(), "-c", text]
        done = subprocess.run(command, env={"HOME": str(tmp_path)}, capture_output=True, text=True)
        said = "written for JAX only" if name == "compiled_bad_step" else "AssertionError"
        assert said in done.stderr if backend != "jax" else not done.returncode, done.stderr
