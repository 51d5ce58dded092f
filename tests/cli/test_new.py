import re

import pytest

from backspec._spec import symbols
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._catalogue import coverage, starter
from backspec_tools._engine.specs import Spec
from support import backspec, write

URL = "https://github.com/keras-team/keras/issues/20914"


def test_every_symbols_spec_is_whole_or_refused_and_holds_no_values(tmp_path):
    whole = 0
    for symbol in symbols.public_symbols():
        text = starter.text(symbol, URL)
        assert "values" not in re.findall(r"(?m)^(?:reference|expect):.*", text)[0]
        try:
            compile_spec(write(tmp_path / "new.yaml", text))
        except SpecError as error:
            assert "unknown name 'TODO'" in str(error), f"{error}\n{text}"  # noqa: PT017
        else:
            assert "TODO" not in text
            whole += 1
    assert whole > 50


@pytest.mark.parametrize(
    "name",
    [
        *("Model.save", "Model.save_weights", "Model.load_weights", "saving.load_weights"),
        *("saving.save_model", "saving.load_model", "Model.export", "Model.quantize"),
        "distribution.list_devices",
    ],
)
def test_a_spec_about_moving_covers_its_symbol_once_it_has_a_reference(tmp_path, name):
    (symbol,) = (one for one in symbols.public_symbols() if one.name == name)
    text = starter.text(symbol, None).replace("reference: TODO", "reference: np.zeros(1)")
    file = write(tmp_path / starter.default_path(symbol, None), text.replace("TODO, ", ""))
    covers = coverage.measure([Spec(*compile_spec(file))])
    assert [one.symbol.name for one in covers if one.specs] == [name]


def test_a_spec_goes_to_its_place_and_never_over_another(tmp_path):
    (tmp_path / "specs").mkdir()
    assert backspec(tmp_path, "new", "keras.ops.tanh").out.startswith("wrote specs/ops/")
    (file,) = tmp_path.glob("specs/ops/**/tanh.yaml")
    assert backspec(tmp_path, "run", file, "--backend", "numpy").status == 0
    file.write_text("mine")
    again = backspec(tmp_path, "new", "ops.tanh")
    assert (again.status, file.read_text()) == (2, "mine")
    assert "it exists" in again.err


def test_a_report_gives_a_spec_that_lint_refuses_until_it_is_filled_in(tmp_path):
    odd = f"{URL}?q='a':#b:"
    assert backspec(tmp_path, "new", odd).status == 0
    assert backspec(tmp_path, "lint", "keras_20914.yaml").status == 2
    file = tmp_path / "keras_20914.yaml"
    file.write_text(file.read_text().replace("TODO", "x"))
    assert compile_spec(file)[1].issues == (odd,)


@pytest.mark.parametrize(
    ("subjects", "said"),
    [
        (["ops.srot"], "did you mean 'ops.sort'"),
        (["relu"], "may be"),
        (["ftp://x/1"], "not a web address"),
        (["ops.sort", "ops.sum"], "give one symbol"),
        (["ops.sort", "-o", "sort.txt"], "must end in .yaml"),
    ],
)
def test_bad_usage(tmp_path, subjects, said):
    run = backspec(tmp_path, "new", *subjects)
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert said in run.err


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("fit", "training/fit.yaml"),
        ("keras.Variable", "variables/Variable.yaml"),
        ("CosineDecay", "optimizers/schedules/CosineDecay.yaml"),
    ],
)
def test_a_spec_about_training_goes_to_its_familys_folder(tmp_path, name, path):
    (tmp_path / "specs").mkdir()
    assert backspec(tmp_path, "new", name).out.startswith(f"wrote specs/{path}")
