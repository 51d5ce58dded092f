import pytest

from backspec_tools._provision import environments, keras_source, platforms
from support import backspec, break_abs, keras_checkout, write
from wrong_specs import write_spec


@pytest.mark.parametrize(
    ("choice", "version", "toolchain"),
    [
        ("3.0.0", "3.0.0", "keras-3.0-jax"),
        ("3.9.2", "3.9.2", "keras-3.7-jax"),
        ("3.10", "3.10.0", "keras-3.10-jax"),
        ("3.16.0", "3.16.0", "numpy-cpu"),
        ("3.99.0rc1", "3.99.0rc1", "numpy-cpu"),
    ],
)
def test_a_release_gets_the_backend_of_its_era(choice, version, toolchain):
    source = keras_source.choose(choice)
    assert source.version == version
    assert keras_source.toolchain("numpy", "cpu", source.era) == toolchain
    assert keras_source.toolchain("jax", "cuda", source.era) == "jax-cuda"


def test_every_older_release_has_locks_on_every_platform():
    for era in {keras_source.choose(release).era for release in keras_source.releases()} - {""}:
        for backend in ("jax", "tensorflow", "torch"):
            assert environments.locked(f"keras-{era}-{backend}") == list(platforms.PLATFORMS)


@pytest.mark.parametrize(
    ("choice", "status", "said"),
    [
        ("2.15.0", 2, "backspec is for Keras 3"),
        ("nowhere", 2, "neither a release"),
        ("", 2, "neither a release"),
        (".", 2, "neither a release"),
        ("3.0.99", 3, "cannot fetch Keras 3.0.99"),
    ],
)
def test_a_bad_choice_is_refused(tmp_path, choice, status, said):
    run = backspec(tmp_path, "run", "sort_nan_last", "--backend", "numpy", "--keras", choice)
    assert run.status == status
    assert said in run.err


def test_a_checkout_is_named_by_the_content_of_its_source(tmp_path):
    write(tmp_path / "keras/__init__.py", "")
    version = write(tmp_path / "keras/src/version.py", '__version__ = "3.8.0"')
    first = keras_source.choose(str(tmp_path))
    assert (first.version, first.era) == ("3.8.0", "3.7")
    write(tmp_path / "keras/src/__pycache__/version.pyc", "")
    write(tmp_path / "keras/src/version_test.py", "")
    version.touch()
    assert keras_source.choose(str(tmp_path / "keras")).name == first.name
    write(tmp_path / "keras/src/new.py", "")
    assert keras_source.choose(str(tmp_path)).name != first.name


def test_an_edit_to_a_checkout_changes_the_verdict(tmp_path):
    checkout = keras_checkout(tmp_path / "my keras")
    write_spec(tmp_path, "good", "call: ops.abs(x)\nreference: x")
    command = ("run", "good.yaml", "--backend", "numpy", "--keras", "my keras")
    assert backspec(tmp_path, *command).status == 0
    break_abs(checkout)
    assert backspec(tmp_path, *command).statuses() == {"eager": "fail"}
    assert backspec(tmp_path, *command[:-2]).status == 0
