"""`check` compares releases, and reports the known bugs that the layer itself meets."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from backspec_tools._audit import findings
from backspec_tools._check import examination, releases, source
from backspec_tools._cli import arguments, commands
from backspec_tools._engine.choice import Choice
from backspec_tools.testing import check
from support import write

MODELS = Path(__file__).with_name("models") / "upgraded.py"
OLD, NEW = "3.12.0", "3.16.0"
DENSE, DROPOUT = (
    "layers/core/dense.py: Dense.call",
    "layers/regularization/dropout.py: Dropout.call",
)


@pytest.fixture
def plant(tmp_path, monkeypatch):
    """Replaces the known bugs. Each is a function of Keras and a condition."""
    monkeypatch.chdir(tmp_path)

    def replace(**bugs):
        index = json.loads(findings.INDEX.read_bytes()) | {"bugs": {}}
        for name, (at, when) in bugs.items():
            trigger = {"at": [f"keras/src/{at}"], "when": when, "backends": None}
            facts = {"since": NEW, "held_in": None, "title": "It is wrong", "workaround": "Do not."}
            index["bugs"][name] = facts | {"backends": ["numpy"], "triggers": [trigger]}
        (tmp_path / "index.json").write_text(json.dumps(index))
        monkeypatch.setattr(findings, "INDEX", tmp_path / "index.json")

    return replace


@pytest.fixture(scope="module")
def scheduler():
    with examination.start(900) as shared:
        yield shared


@pytest.fixture
def across(scheduler, tmp_path):
    def run(subject, *names, modes=("eager",)):
        targets = releases.named(Choice(["numpy"]), names)
        made = source.from_text(str(subject), [str(MODELS)], tmp_path)
        return examination.examine(examination.Request(made, [], targets, modes), None, scheduler)

    return run


def test_a_difference_names_the_layer_and_only_a_bug_of_that_trial(across, plant):
    plant(inference=(DENSE, "True"), training=(DROPOUT, "training"))
    (finding,) = across(f"{MODELS}:model", OLD, NEW).findings
    assert (finding.target.label, finding.against) == (f"numpy/cpu@{NEW}", f"numpy/cpu@{OLD} eager")
    assert (finding.layer, finding.explained_by) == ("changes (Changes)", {"inference": NEW})


def test_later_trials_are_compared_too_and_it_says_when_no_bug_explains(across, plant):
    plant()
    (finding,) = across(f"{MODELS}:model(True)", OLD, NEW).findings
    assert (finding.trial, finding.layer) == ("training=True", "changes (Changes)")
    assert "no bug that backspec knows explains" in finding.describe()


def saved(name, release, stated=None):
    """By that release. Its metadata may state another."""
    (target,) = Choice(["numpy"], keras=release).targets()
    paths = os.pathsep.join(map(str, (target.keras.archive(), MODELS.parent)))
    settings = {"KERAS_BACKEND": "numpy", "KERAS_HOME": ".", "PYTHONPATH": paths}
    saving = f"import upgraded; upgraded.{name}().save('real.keras')"
    subprocess.run([target.interpreter(), "-B", "-c", saving], env=settings, check=True)
    return stating(stated or release)


def stating(release):
    with zipfile.ZipFile("real.keras") as real, zipfile.ZipFile("m.keras", "w") as copy:
        for name in set(real.namelist()) - {"metadata.json"}:
            copy.writestr(name, real.read(name))
        copy.writestr("metadata.json", json.dumps({"keras_version": release}))
    return "m.keras"


def test_a_file_is_compared_with_the_release_that_saved_it(across, plant):
    plant()
    (finding,) = across(saved("model", OLD)).findings
    assert (finding.target.release, finding.layer) == (OLD, "changes (Changes)")


def test_releases_may_spell_the_weights_paths_differently(across, plant):
    plant()
    report = across(saved("sound", OLD))
    assert (report.findings, report.releases) == ([], [NEW, OLD])


def test_a_release_that_is_unknown_or_cannot_load_the_file_is_named(across, plant):
    plant()
    said = across(saved("sound", NEW, stated="3.99.0"), modes=["symbolic"]).summary()
    assert f"no difference in 2 runs on numpy/cpu with Keras {NEW}." in said
    assert "Keras 3.99.0, which saved the file (backspec knows no such release)" in said
    report = across(stating(OLD), modes=["symbolic"])
    why = report.not_compared[f"Keras {OLD}, which saved the file, on numpy/cpu"]
    assert (why.startswith("loading it raised"), report.unavailable) == (True, [])


def test_what_check_itself_does_meets_no_bug(across, plant):
    plant(
        own=(DROPOUT, "training"),
        mixed=(DENSE, "self.compute_dtype == 'float16'"),
        one=(DENSE, "inputs.shape[0] == 1"),
        draws=("ops/numpy.py: arange", "True"),
        losses=("ops/numpy.py: zeros", "shape == ()"),
        files=("saving/saving_lib.py: save_model", "True"),
        optimizer=("optimizers/base_optimizer.py: BaseOptimizer.__init__", "True"),
        symbolic=("models/sequential.py: Sequential.compute_output_spec", "True"),
        wrapper=("backend/numpy/trainer.py: NumpyTrainer.predict", "True"),
    )
    report = across(f"{MODELS}:sound", modes=["predict"])
    (bug,) = report.bugs.findings
    assert (bug.bug, Path(bug.places[0]["file"])) == ("own", MODELS)
    assert [run["watched"] for run in report.bugs.runs] == [9]


def test_a_bug_points_at_no_line_of_ours(examine, plant):
    plant(making=("layers/core/dense.py: Dense.build", "True"), calling=(DENSE, "True"))
    found = examine("keras.layers", "Dense(2)", ["numpy"], ["symbolic"]).bugs.findings
    assert {x.bug: [place["file"] for place in x.places] for x in found} == {
        "making": ["Dense"],
        "calling": ["Dense"],
    }


def test_a_known_bug_fails_the_command_until_it_is_accepted_and_only_warns_a_test(plant, capsys):
    plant(wrong=(DENSE, "True"))
    words = ["check", f"{MODELS}:sound", "--backend=numpy", "--mode=symbolic"]
    assert commands.dispatch(arguments.parser().parse_args(words)) == 1
    assert "BUG wrong: It is wrong" in capsys.readouterr().out
    with pytest.warns(UserWarning, match="BUG wrong"):
        check(words[1], backends=["numpy"], modes=["symbolic"], python=None)
    write(Path("pyproject.toml"), '[tool.backspec]\naccept = ["wrong"]')
    assert commands.dispatch(arguments.parser().parse_args(words)) == 0
    assert "ACCEPTED wrong" in capsys.readouterr().out
