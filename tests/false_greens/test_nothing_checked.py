"""No command is green when it checked nothing, or drops a flag that it was given."""

import argparse
import dataclasses
import importlib
import os
import subprocess
import sys

import pytest

from backspec_tools._cli import arguments, commands, pack_arguments
from backspec_tools._engine.saved_file import SavedFile
from backspec_tools._provision import entry, environments
from support import ROOT, backspec, keras_checkout, write

ABS = "title: t\ninputs: {x: [1, 2]}\ncall: ops.abs(x)\nreference: x\nmodes: %s\n"
ACROSS = (
    "title: t\ncall: keras.backend.backend()\ncompare: values\nacross: backends\nmodes: eager\n"
)
KNOWN = "known: [{fails: values, because: b}]\n"
NUMPY = "--backend numpy"
# For each command, a status and the calls that leave it nothing to check. numpy has no mode `jit`.
EMPTY = {
    "run": (3, f"jit.yaml {NUMPY}", f"across.yaml {NUMPY}", "--from no_specs", "--from no_targets"),
    "report": (3, f"jit.yaml {NUMPY}", f"across.yaml {NUMPY}", "--from no_specs"),
    "diff": (3, "--before no_specs --after no_specs", "--before jit.zip --after jit.zip"),
    "score": (3, f"jit.yaml {NUMPY}", f"across.yaml {NUMPY}", f"--from no_specs {NUMPY}"),
    "merge": (3, *(f"{x} --json out" for x in ("no_specs", "no_targets", "jit.zip", "across.zip"))),
    "fallbacks": (3, "--from no_specs", "--from jit.zip"),
    "pin": (3, f"jit.yaml {NUMPY}", f"known.yaml {NUMPY}"),
    "update": (3, "ops/abs --from jit.zip", "ops/abs --from no_targets"),
    "changes": (3, f"jit.yaml --keras k {NUMPY}"),
    "base": (2, "empty --keras k -o out"),
    "hunt": (
        3,
        f"jit.yaml --trials 2 {NUMPY}",
        f"eager.yaml --keras k --trials 2 --timeout 0.5 {NUMPY}",
    ),
    "check": (3, f"constant.py:Constant --input 2,3 --mode functional {NUMPY}"),
    "bisect": (3, f"jit.yaml --keras k {NUMPY}", f"across.yaml --keras k {NUMPY}"),
    "issue": (3, f"jit.yaml {NUMPY} --against numpy"),
    "audit": (3, f"{NUMPY} -m this"),
    "doctor": (3, "--backend torch"),
    "cache": (3, "--verify"),
    "affected": (2, "empty --keras k"),
    "repro": (2, f"empty --mode eager {NUMPY}"),
    "lint": (2, "empty"),
    "coverage": (2, "empty"),
    "pack": (2, "empty"),
    "new": (2, "no_such_symbol"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nothing")
    (folder / "empty").mkdir()
    write(folder / "jit.yaml", ABS % "jit")
    write(folder / "eager.yaml", ABS % "[eager, symbolic]")
    write(folder / "known.yaml", ABS % "jit" + KNOWN)
    write(folder / "across.yaml", ACROSS)
    constant = "class Constant(keras.Layer):\n  def call(self, x): return keras.ops.zeros_like(x)"
    write(folder / "constant.py", f"import keras\n{constant}")
    with (keras_checkout(folder / "k") / "keras/src/backend/numpy/ops/numpy.py").open("a") as file:
        file.write("\ndef absolute(x):\n    __import__('time').sleep(999)\n")
    for name in ("jit", "across"):
        backspec(folder, "run", f"{name}.yaml", *NUMPY.split(), "--save", f"{name}.zip")
    bare = dataclasses.replace(SavedFile.loads((folder / "jit.zip").read_bytes()), observations={})
    (folder / "no_specs").write_bytes(dataclasses.replace(bare, specs=[]).dumps())
    (folder / "no_targets").write_bytes(dataclasses.replace(bare, targets=[]).dumps())
    return folder


def dispatch(line):
    return commands.dispatch(arguments.parser().parse_args(line.split()))


def subparsers():
    (choice,) = (x for x in arguments.parser()._actions if x.dest == "command")
    return choice.choices


@pytest.mark.parametrize("command", subparsers())
def test_a_command_with_nothing_to_check_is_not_green(command, folder, monkeypatch, capsys):
    status, *calls = EMPTY[command]
    monkeypatch.chdir(folder)
    if command in ("doctor", "cache"):
        monkeypatch.setenv("BACKSPEC_CACHE", str(folder / "empty"))
    for call in calls:
        assert (call, dispatch(f"{command} {call}")) == (call, status)
        assert capsys.readouterr().err


@pytest.mark.parametrize("command", subparsers())
def test_a_command_cannot_choose_its_own_status(command):
    """mypy holds it to that type, which has no default for how much was done."""
    module, name = commands._COMMANDS[command].split(".")
    function = getattr(importlib.import_module(f"backspec_tools._cli.{module}"), name)
    assert function.__annotations__["return"] == "Ending"


def test_a_case_that_lacks_its_second_backend_is_named(folder):
    for command in ("run", "report"):
        run = backspec(folder, command, "eager.yaml", "across.yaml", *NUMPY.split())
        assert (run.status, "1 not compared" in run.err, "across.yaml" in run.err) == (
            0,
            True,
            True,
        )


def test_merge_compares_the_backends_of_separate_runs(folder):
    backspec(folder, "run", "across.yaml", "--backend", "jax", "--save", "jax.zip")
    run = backspec(folder, "merge", "across.zip", "jax.zip")
    assert (run.status, [x["status"] for x in run.document["comparisons"]]) == (1, ["differs"])


def test_a_hunt_names_a_spec_that_always_hangs(folder):
    write(folder / "sign.yaml", ABS.replace("abs", "copy") % "eager")
    flags = f"--keras k --trials 2 --timeout 3 {NUMPY}".split()
    run = backspec(folder, "hunt", "eager.yaml", "sign.yaml", *flags)
    assert (run.status, "eager.yaml: no trial" in run.err, "sign" in run.err) == (3, True, False)


@pytest.mark.parametrize("modes", ["to_torch", "[eager, to_torch]"])
def test_changes_is_not_green_without_a_move_that_it_reaches(folder, monkeypatch, capsys, modes):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(environments, "is_installed", lambda name: False)
    write(folder / "move.yaml", ABS.replace("abs", "copy") % modes)
    assert dispatch(f"changes move.yaml --keras k {NUMPY} --format markdown") == 3
    for said in capsys.readouterr():
        assert "1 reached and not checked, in move: it would install torch" in said


def run_pytest(folder, *flags):
    paths = os.pathsep.join(str(ROOT / name) for name in ("runners", "tools"))
    command = [sys.executable, "-m", "pytest", "-p", "backspec_tools._pytest_plugin", *flags]
    env = os.environ | {"PYTHONPATH": paths}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(("spec", "status"), [("jit", 5), ("across", 5), ("eager", 0)])
def test_pytest_with_nothing_to_check_is_not_green(folder, spec, status):
    done = run_pytest(folder, f"{spec}.yaml", "--backspec-backend=numpy", "--backspec-keras=3.16.0")
    assert done.returncode == status, done.stdout + done.stderr


def test_pytest_refuses_a_second_value(folder):
    done = run_pytest(folder, "empty", "--backspec-keras=3.12.0", "--backspec-keras=3.16.0")
    assert (done.returncode, "given twice" in done.stderr) == (4, True)


@pytest.mark.parametrize("command", [*subparsers(), "a pack"])
def test_a_flag_that_takes_one_value_refuses_a_second(command, capsys):
    parser = subparsers().get(command) or pack_arguments.parser("all.pyz")
    for flag in parser._actions:
        takes_one = flag.nargs not in (0, argparse.REMAINDER)
        if flag.option_strings and takes_one and type(flag) is not argparse._AppendAction:
            value = {"shard": "1/1", "tolerance": "0"}.get(flag.dest, (flag.choices or "1")[0])
            with pytest.raises(SystemExit, match="2"):
                parser.parse_args([flag.option_strings[0], value, flag.option_strings[-1], value])
            assert "given twice" in capsys.readouterr().err, flag.dest


def test_bazel_refuses_a_second_backend(monkeypatch, capsys):
    monkeypatch.setattr(entry, "_become", lambda command: pytest.fail("Bazel would start"))
    monkeypatch.setattr(sys, "argv", ["bazel", "test", "--config=jax", "--config", "numpy"])
    with pytest.raises(SystemExit, match="2"):
        entry.bazel()
    assert "not jax and numpy" in capsys.readouterr().err
