"""`check` lists as compared only what it did compare, and names the rest with the reason."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from backspec_tools._engine.targets import Target
from backspec_tools.testing import check
from support import ROOT, backspec

UNSEEN = Path(__file__).with_name("models") / "unseen.py"
FILE, WEIGHTS = "a saved file", "a file of the weights alone"


@pytest.fixture
def eagerly(examine):
    def run(name, backends=("jax", "numpy"), **options):
        return examine(UNSEEN, name, backends, ["eager"], **options)

    return run


def on_numpy(folder, script):
    paths = os.pathsep.join(map(str, (UNSEEN.parent, ROOT / "tools")))
    settings = {"KERAS_BACKEND": "numpy", "KERAS_HOME": str(folder), "PYTHONPATH": paths}
    command = [Target("numpy", "cpu").interpreter(), "-B", "-c", script]
    done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("argument", "of", "aspect"),
    [
        ("factor=3.0", "output", "values"),
        ("rate=0.5", "output", "values"),
        ("penalty=1.0", "losses", "values"),
        ("masks=True", "output", "mask"),
    ],
)
def test_an_argument_that_the_config_forgets_is_a_finding(eagerly, argument, of, aspect):
    (finding,) = eagerly(f"Forgets({argument})", ["numpy"]).findings
    first = finding.differences[0]
    assert (finding.trial, finding.kind, first.of, first.aspect) == (FILE, "file", of, aspect)


def test_a_file_that_lacks_a_weight_which_never_moved_is_a_finding(eagerly):
    (finding,) = eagerly("model_that_saves_no_statistics", ["numpy"]).findings
    assert finding.trial == WEIGHTS


def test_a_model_that_only_some_backends_load_is_a_finding(eagerly):
    (finding,) = eagerly("unloadable_model(on_jax=False)").findings
    assert (finding.target.backend, finding.trial) == ("numpy", FILE)
    assert "it cannot be loaded here" in finding.error
    assert re.search(r"at unseen.py:\d+ in Unloadable.from_config: raise", finding.describe())


def test_a_model_that_no_backend_loads_is_named_and_so_is_the_fallback(eagerly):
    report = eagerly("unloadable_model")
    assert (report.findings, FILE in report.compared, WEIGHTS in report.compared) == ([], 0, 1)
    assert "it cannot be loaded here" in report.not_compared[FILE]


@pytest.mark.parametrize(
    ("name", "trial"),
    [
        ("Remembers", "a second call"),
        ("Remembers(in_training=True, trains=True)", "a second call in training"),
        ("Remembers(in_training=True, kind='int32')", "training=True"),
        ("Measures", "training=True"),
        ("NamesTheBackend", "training=True"),
        ("RaisesInHalf", "mixed precision"),
    ],
)
def test_what_the_first_outputs_do_not_show_is_a_finding(eagerly, name, trial):
    (finding,) = eagerly(name).findings
    assert (finding.target.backend, finding.trial) == ("numpy", trial)


@pytest.mark.parametrize(
    ("name", "said"),
    [("AddsAnOutput", "the number of outputs differs"), ("ChangesItsInput", "its input in place")],
)
def test_the_plain_call_compares_more_than_values(eagerly, name, said):
    finding = eagerly(name).findings[0]
    assert (finding.target.backend, finding.trial) == ("numpy", "")
    assert said in finding.describe()


def test_state_that_compiling_freezes_is_a_finding(examine):
    finding = examine(UNSEEN, "CountsInPython", ["jax"], ["predict_jit"]).findings[0]
    assert (finding.modes, finding.kind) == (["predict_jit"], "state")


def test_a_stateful_rnn_differs_only_where_keras_loses_its_state(examine):
    report = examine(UNSEEN, "stateful_rnn", ["jax", "tensorflow"], ["predict_jit"])
    assert [(one.target.backend, one.kind) for one in report.findings] == [("jax", "rnn-state")]
    assert {"a second call", "a second call in training", FILE} <= set(report.compared)


def test_a_bare_stateful_rnn_is_clean_in_every_trial(examine):
    report = examine("keras.layers", "GRU(2, stateful=True)", ["numpy"], ["predict"], "2,3,4")
    assert (report.findings, FILE in report.compared) == ([], True)
    assert report.not_compared.keys() == report.foreseen


def test_a_layer_that_draws_is_still_compared_when_compiled(examine):
    (finding,) = examine(UNSEEN, "DrawsAndIsOffWhenTraced", ["jax"], ["jit"], "2,4").findings
    assert (finding.trial, finding.modes) == ("moved weights", ["jit"])


def test_dropout_is_no_finding_in_fit(examine):
    report = examine(UNSEEN, "with_dropout", ["jax", "tensorflow"], ["fit"])
    assert (report.findings, "random" in report.not_compared["values in fit"]) == ([], True)


def test_a_weight_whose_step_is_not_compared_is_named(examine):
    report = examine(UNSEEN, "with_an_idle_bias", ["jax"], ["grad", "train"])
    assert (report.findings, WEIGHTS in report.compared) == ([], True)
    assert "gradient is zero" in report.not_compared["sequential/first/bias in its own compile"]


def test_a_trial_that_dies_everywhere_leaves_the_check_incomplete(eagerly):
    report = eagerly("DiesInTraining", ["numpy"], complete=False)
    assert report.summary().startswith("check: incomplete")


def test_values_that_are_drawn_are_not_listed_as_compared(eagerly):
    report = eagerly("ShufflesAndCannotTrain")
    assert (report.findings, report.is_empty) == ([], True)
    assert not {"the plain call", "moved weights", FILE} & set(report.compared)
    assert "for inference only" in report.not_compared["training=True"]


def test_an_output_with_no_numbers_to_compare_is_named(eagerly):
    gaps = eagerly("HidesAnOutput").not_compared
    assert "Box" in gaps["output 1 in the plain call"]
    assert "NaN" in gaps["output[2] in moved weights"]


def test_modes_that_did_not_run_are_named(examine):
    report = examine("keras.layers", "ReLU", ["numpy"], ["symbolic"])
    assert report.compared == ["shapes and dtypes in the plain call", FILE]
    assert report.not_compared["functional"] == "--mode leaves it out"
    gaps = examine("keras.layers", "ReLU", ["numpy"]).not_compared
    assert gaps["jit on numpy/cpu"] == gaps["grad on numpy/cpu"] == "numpy has no such mode"
    assert "reload" in gaps


def test_mixed_precision_is_compared_only_where_it_takes_effect(eagerly):
    fixed = eagerly("Remembers(dtype='float32')")
    assert fixed.not_compared["mixed precision"] == "it sets its own dtypes"
    assert "mixed precision" in eagerly("held", given="None,4").compared


def test_the_function_warns_of_a_fallback(capsys):
    with pytest.warns(UserWarning, match="not compared: a saved file .*cannot be loaded here"):
        check(f"{UNSEEN}:unloadable_model", backends=["numpy"], modes=["functional"], python=None)
    assert f"Compared: the plain call, {WEIGHTS}." in capsys.readouterr().out


def test_a_live_layer_that_its_config_does_not_describe_is_told_from_a_sound_one(tmp_path):
    script = """if True:
        import json, keras, numpy, drawn, unseen
        from backspec_tools._check.copies import what_is_lost

        def lost(layer):
            return what_is_lost(layer, json.dumps(keras.saving.serialize_keras_object(layer)))

        used, inside = unseen.Forgets(), unseen.Forgets(rate=0.5)
        used(numpy.ones((2, 3)))
        sound = [used, unseen.stateful_rnn(), *map(drawn.model, range(10))]
        sound[1].predict_on_batch(numpy.ones((2, 3, 4)))
        print(set(map(lost, sound)), lost(unseen.Forgets(3.0, name="a")), lost(inside), sep="\\n")
    """
    sound, forgot, inside = on_numpy(tmp_path, script).splitlines()
    assert (sound, forgot) == ("{None}", "`factor` of a is 1.0, and not 3.0")
    assert inside.startswith("`rate` of dropout")


def test_a_call_that_raises_shows_the_users_line_and_on_request_its_traceback(tmp_path):
    flags = ("--input", "2,4", "--backend", "numpy", "--verbose")
    run = backspec(tmp_path, "check", f"{UNSEEN}:Remembers(kind='none')", *flags)
    (finding,) = run.document["findings"]
    assert f"at {finding['frame']}" in run.out
    assert finding["frame"].startswith("keras/")
    assert 'File "unseen.py", line' in finding["traceback"]
    assert "self.add_weight(" in run.out


def test_a_file_is_loaded_in_safe_mode(tmp_path):
    layers = "[keras.Input((2,)), keras.layers.Lambda(lambda x: x + 1)]"
    on_numpy(tmp_path, f"import keras; keras.Sequential({layers}).save('m.keras')")
    run = backspec(tmp_path, "check", "m.keras", "--backend", "numpy")
    assert (run.status, "Lambda" in run.err) == (2, True), run.err
