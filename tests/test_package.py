"""The wheel and the git URL, installed outside the checkout, on the oldest Python allowed."""

import os
import shutil
import subprocess

import pytest

from backspec_tools._provision import environments
from support import ROOT, blocks, copy_repository, write

SHIPPED = "LICENSE README.md pyproject.toml .gitignore runners specs third_party tools"


def call(*command, cwd, env=None):
    return subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)


def uv(*arguments, cwd):
    done = call(environments.uv(), *arguments, cwd=cwd, env=environments.uv_settings())
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The working tree as a repository of its own."""
    folder = tmp_path_factory.mktemp("source")
    copy_repository(SHIPPED, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "-A"], [*identity, "commit", "-m", "all"]):
        assert call("git", *step, cwd=folder).returncode == 0
    return folder


def install(folder, *packages):
    uv("venv", "--python", environments.program("python-3.11") / "bin/python", folder, cwd=folder)
    uv("pip", "install", "--python", folder / "bin/python", *packages, cwd=folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    """From a wheel that is built from the sdist, beside pytest and a backend."""
    uv("build", "--python", environments.program("python-3.11") / "bin/python", cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    return install(
        tmp_path_factory.mktemp("wheel"), wheel, "pytest", "keras==3.16.0", "jax==0.10.2"
    )


def test_the_wheel_has_the_whole_catalogue_and_runs_it(installed, tmp_path):
    count = len(list(ROOT.glob("specs/**/*.yaml")))
    linted = call(installed / "backspec", "lint", cwd=tmp_path)
    assert (linted.returncode, linted.stdout.split()[0]) == (0, str(count)), linted.stderr
    spec = "specs/bugs/sort_nan_last.yaml"
    done = call(installed / "backspec", "report", spec, "--backend", "jax", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "jax/cpu: 4 pass\nwrote report.html\n")


def test_audit_uses_the_keras_beside_it_and_downloads_nothing(installed, tmp_path):
    write(tmp_path / "flip.py", blocks("docs/audit.md", "python")[0])
    settings = os.environ | {"BACKSPEC_CACHE": str(tmp_path / "cache"), "KERAS_BACKEND": "jax"}
    done = call(installed / "backspec", "audit", "flip.py", cwd=tmp_path, env=settings)
    assert (done.returncode, "  flip.py:4 " in done.stdout) == (1, True), done.stdout + done.stderr
    assert not (tmp_path / "cache").exists()


def test_an_install_from_git_sets_up_toolchains_from_nothing(source, tmp_path_factory, tmp_path):
    programs = install(tmp_path_factory.mktemp("git"), f"git+{source.as_uri()}")
    own = {
        "BACKSPEC_CACHE": str(tmp_path / "cache"),
        "UV_CACHE_DIR": environments.uv_settings()["UV_CACHE_DIR"],
    }
    command = (programs / "backspec", "run", "sort_nan_last", "--backend", "numpy")
    done = call(*command, cwd=tmp_path, env=os.environ | own)
    said = "baseline: 3.16.0/numpy-cpu\nnumpy/cpu: 3 pass, 1 unsupported\n"
    assert (done.returncode, done.stdout) == (0, said), done.stderr
    shutil.rmtree(tmp_path / "cache")


def test_pytest_collects_specs_only_where_it_is_told_to(installed, tmp_path):
    spec = "title: t\ninputs: {x: [1]}\ncall: x\nmodes: [eager, jit]\n"
    write(tmp_path / "specs/good.yaml", f"{spec}reference: x")
    write(
        tmp_path / "specs/known.yml", f"{spec}reference: -x\nknown: [{{fails: values, because: b}}]"
    )
    write(tmp_path / "wrong.yaml", f"{spec}reference: -x")
    write(tmp_path / "compose.yaml", "services: {}")

    def run(*arguments):
        backends = ("--backspec-backend=numpy", "--backspec-backend=jax")
        done = call(installed / "pytest", "-q", *backends, *arguments, cwd=tmp_path)
        return done.returncode, done.stdout.splitlines()[-1].partition(" in ")[0], done.stdout

    assert run()[:2] == (5, "no tests ran")
    assert run("--backspec", "specs")[:2] == (0, "5 passed, 4 skipped, 3 xfailed")
    status, _, said = run("wrong.yaml", "-k", "jit-jax")
    assert (status, "FAIL wrong  jax/cpu  jit: values differ" in said) == (1, True)
    status, _, said = run("compose.yaml")
    assert (status, "compose.yaml:1: unknown key 'services'" in said) == (2, True)
    write(tmp_path / "pytest.ini", "[pytest]\nbackspec_paths = specs")
    assert run()[:2] == (0, "5 passed, 4 skipped, 3 xfailed")


@pytest.mark.parametrize(
    ("settings", "spec", "status"),
    [
        ("backspec_paths = specs\ntestpaths = tests", "specs", 1),
        ("backspec_paths = tests/../specs", "specs", 1),
        ("backspec_paths = ../outside", "../outside", 1),
        ("backspec_paths = specs", "specs/build", 1),
        ("backspec_paths = build/specs", "build/specs", 1),
        ("backspec_paths = spces", "specs", 4),
    ],
)
def test_pytest_runs_the_specs_of_its_paths_or_says_why_not(
    installed, tmp_path, settings, spec, status
):
    root = write(tmp_path / "root/pytest.ini", f"[pytest]\n{settings}").parent
    write(root / "tests/test_other.py", "def test_other():\n    pass")
    write(root / spec / "wrong.yaml", "title: t\ncall: 1\nmodes: eager\nexpect: {values: 2}")
    done = call(installed / "pytest", "-q", "--backspec-backend=numpy", cwd=root)
    assert done.returncode == status, done.stdout + done.stderr
    assert ("1 failed, 1 passed" in done.stdout) == (status == 1)


def test_pytest_is_not_green_when_every_spec_is_skipped(installed, tmp_path):
    write(tmp_path / "s.yaml", "title: t\ncall: 1\nmodes: jit\nexpect: {values: 2}")
    assert (
        call(installed / "pytest", "s.yaml", "--backspec-backend=numpy", cwd=tmp_path).returncode
        == 5
    )


def test_the_guides_test_passes_and_a_flaw_in_a_live_layer_fails(installed, tmp_path):
    layer, test = blocks("docs/your-own-layer.md", "python")
    write(tmp_path / "mylayers.py", layer)
    write(tmp_path / "test_mine.py", test)
    flawed = """
        import keras
        from backspec_tools.testing import check

        class Odd(keras.Layer):
            def call(self, x):
                return x + (keras.backend.backend() == "numpy")

        def test_odd():
            dense = keras.layers.Dense(1, kernel_initializer="zeros")
            model = keras.Sequential([keras.Input((1,)), dense, Odd(name="odd")])
            dense.kernel.assign([[20.0]])
            check(model, [[2]], modes=["eager"])
    """
    write(tmp_path / "test_odd.py", flawed)
    done = call(installed / "pytest", "-q", cwd=tmp_path, env=os.environ | {"KERAS_BACKEND": "jax"})
    assert "1 failed, 1 passed" in done.stdout, done.stdout
    assert "[0, 0]: 40.0 against 41.0" in done.stdout
    assert "first layer that differs: odd (Odd)" in done.stdout
