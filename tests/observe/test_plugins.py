import os
import shutil
import subprocess
import sys
import textwrap

import pytest

from backspec_tools._provision import environments
from support import backspec, write
from toy_backend import ADAPTER, make_python
from wrong_specs import write_misbehaving

SPEC = "title: t\ninputs: {x: [1, -2]}\ncall: ops.abs(x)\nreference: np.abs(x)\nmodes: [eager, jit]"


def run_toy(folder, adapter, *flags):
    python = make_python(folder / ".env", adapter)
    return backspec(folder, "run", ".", "--python", python, "--backend", "toy", *flags)


def test_a_backend_with_no_adapter_runs_what_needs_no_compiler(tmp_path):
    write(tmp_path / "abs.yaml", SPEC)
    run = run_toy(tmp_path, None)
    assert (run.status, run.statuses()) == (0, {"eager": "pass", "jit": "unsupported"}), run.err
    assert run.rows()[0]["versions"]["keras-toy"] == "1.5"


def edit_toy(folder, code):
    (module,) = folder.glob(".env/lib/*/site-packages/keras_toy/src/__init__.py")
    module.write_text(f"{module.read_text()}\n{textwrap.dedent(code)}")


GRADIENT = """title: t
inputs: {x: [1, -2]}
call: ops.abs(x)
modes: [grad]
expect: {grad: {x: [1, -1]}}
"""
TOY = ("--python", ".env/bin/python", "--backend", "toy")


def test_with_no_compiler_the_eager_gradient_is_checked_and_has_a_script(tmp_path):
    python = make_python(tmp_path / ".env")
    write(tmp_path / "right.yaml", GRADIENT)
    write(tmp_path / "wrong.yaml", GRADIENT.replace("[1, -1]", "[1, 1]"))
    run = backspec(tmp_path, "run", ".", *TOY)
    assert {row["spec"]: row["failed"] for row in run.rows()} == {"right": [], "wrong": ["grad"]}
    assert run.rows(spec="right")[0]["status"] == "pass"
    for name, status in (("right", 0), ("wrong", 1)):
        text = backspec(tmp_path, "repro", f"{name}.yaml", *TOY, "--mode", "grad").out
        done = subprocess.run([python, "-I", "-c", text], env={}, capture_output=True, text=True)
        assert (done.returncode, "AssertionError" in done.stderr) == (status, bool(status))


@pytest.mark.parametrize("has_them", [True, False])
def test_the_flags_of_keras_say_what_a_backend_supports(tmp_path, has_them):
    make_python(tmp_path / ".env")
    flags = "SUPPORTS_GRADIENT = SUPPORTS_SPARSE_TENSORS = SUPPORTS_COMPLEX_DTYPES"
    sparse = """
        from jax.experimental.sparse import BCOO
        real = ops.core.convert_to_tensor
        def convert(x, dtype=None, sparse=None, ragged=None):
            return BCOO.from_scipy_sparse(x) if hasattr(x, "tocoo") else real(x, dtype, sparse)
        ops.convert_to_tensor = ops.core.convert_to_tensor = convert
        """
    edit_toy(tmp_path, f"{flags} = {has_them}\n{textwrap.dedent(sparse)}")
    eager = SPEC.replace(", jit", "")
    write(tmp_path / "gradient.yaml", GRADIENT)
    write(tmp_path / "sparse.yaml", eager.replace("[1, -2]", "{shape: [2, 3], sparse: true}"))
    complex_input = "{values: [3+4j], dtype: complex64}"
    write(tmp_path / "complex.yaml", eager.replace("[1, -2]", complex_input))
    run = backspec(tmp_path, "run", ".", *TOY)
    found = [row["status"] for row in run.rows()]
    assert found == ["pass" if has_them else "unsupported"] * 3, run.out + run.err


def test_a_dtype_is_read_as_keras_reads_it(tmp_path):
    own = """
        import enum
        import numpy as np

        class Shouting:
            dtype, shape = enum.Enum("Dtype", "FLOAT32").FLOAT32, (1,)

            def __array__(self, dtype=None, copy=None):
                return np.ones(1, "float32")
        """
    write(tmp_path / "own.py", textwrap.dedent(own))
    expect = "expect: {dtype: float32, values: [1]}"
    write(tmp_path / "s.yaml", f"title: t\npython: own.py\ncall: Shouting()\n{expect}")
    run = backspec(tmp_path, "run", ".", "--backend", "numpy", "--mode", "eager")
    assert run.statuses() == {"eager": "pass"}, run.out + run.err


@pytest.mark.parametrize("slip", ["from keras.src.backend import nope", "def ("])
def test_a_backend_that_does_not_import_gives_its_file_and_line(tmp_path, slip):
    make_python(tmp_path / ".env")
    edit_toy(tmp_path, slip)
    write(tmp_path / "abs.yaml", SPEC)
    run = backspec(tmp_path, "run", "abs.yaml", *TOY)
    assert run.status == 3
    assert f"keras_toy/src/__init__.py:2: {slip}" in run.err


def test_a_script_imports_a_backend_that_keras_does_not_list(tmp_path):
    python, spec = make_python(tmp_path / ".env"), write(tmp_path / "abs.yaml", SPEC)
    flags = ("--python", python, "--backend", "toy", "--mode", "eager")
    script = write(tmp_path / "bug.py", backspec(tmp_path, "repro", spec, *flags).out)
    assert "ops.abs(x)" in script.read_text()
    done = subprocess.run([python, "-I", script], env={}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_an_entry_point_adds_a_compiler(tmp_path):
    write(tmp_path / "abs.yaml", SPEC)
    run = run_toy(tmp_path, ADAPTER)
    assert (run.status, run.statuses()) == (0, {"eager": "pass", "jit": "pass"}), run.err
    assert run.rows(mode="jit")[0]["compiler"] == "toy-jit"


def test_an_adapter_that_only_claims_to_compile_is_red(tmp_path):
    write(tmp_path / "abs.yaml", SPEC)
    run = run_toy(tmp_path, ADAPTER.replace("jax.jit(function)", "function"))
    assert (run.status, run.rows(mode="jit")[0]["failed"]) == (1, ["compiled"])


def test_an_entry_point_that_is_no_adapter_is_refused(tmp_path):
    write(tmp_path / "abs.yaml", SPEC)
    run = run_toy(tmp_path, "Toy = 5")
    assert run.status == 3
    assert "toy_adapter:Toy is no backspec.adapter.Adapter" in run.err


def test_where_a_fork_is_unsafe_each_spec_still_has_its_own_process(tmp_path):
    write_misbehaving(tmp_path, "a", "import keras; keras.ops.abs = None")
    write(tmp_path / "b.yaml", SPEC)
    write_misbehaving(tmp_path, "c", "import os; os.abort()")
    run = run_toy(tmp_path, ADAPTER + "\n    def can_fork(self): return False", "--jobs", "1")
    assert [(row["spec"], row["status"]) for row in run.rows() if row["status"] != "pass"] == [
        ("c", "crash")
    ]


MLX_JIT = "pass" if shutil.which("g++") else "fail"


@pytest.mark.parametrize(("backend", "jit"), [("mlx", MLX_JIT), ("openvino", "unsupported")])
def test_the_pinned_plugins_run(tmp_path, backend, jit):
    write(tmp_path / "abs.yaml", SPEC)
    run = backspec(tmp_path, "run", ".", "--backend", backend, "--reobserve")
    assert run.statuses() == {"eager": "pass", "jit": jit}, run.out + run.err
    assert run.rows(mode="eager")[0]["devices"] == ["cpu"]


WATCHER = """\
import openvino

NAMES = "INFERENCE_NUM_THREADS", "ENABLE_CPU_PINNING"
seen, real = [], openvino.Core.compile_model


def watching(x):
    def compile_model(*arguments):
        model = real(*arguments)
        seen.append([int(model.get_property(name)) for name in NAMES])
        return model

    openvino.Core.compile_model = compile_model
    return x


def compiled():
    return str(seen)
"""
WATCHED = """\
title: t
python: watcher.py
inputs: {x: [1, -2]}
modes: [eager]
steps:
  abs: {call: watching(ops.abs(x)), expect: {values: [1, 2]}}
  compiled: {call: compiled(), expect: {holds: "result == '[[1, 0]]'"}}
"""


def test_openvino_compiles_a_result_once_and_on_one_thread(tmp_path):
    write(tmp_path / "watcher.py", WATCHER)
    write(tmp_path / "abs.yaml", WATCHED)
    run = backspec(tmp_path, "run", "abs.yaml", "--backend", "openvino")
    assert run.statuses() == {"eager": "pass"}, run.out + run.err


@pytest.mark.skipif(sys.platform != "linux", reason="a Mac always has a g++")
def test_mlx_with_no_compiler_does_not_pass_jit(tmp_path):
    write(tmp_path / "abs.yaml", SPEC)
    python = environments.python_environment("mlx-cpu") / "bin/python"
    (tmp_path / ".bin").mkdir()
    (tmp_path / ".bin/python3").symlink_to(os.path.realpath(sys.executable))
    flags = ("--python", python, "--backend", "mlx")
    run = backspec(tmp_path, "run", ".", *flags, env={"PATH": str(tmp_path / ".bin")})
    assert (run.status, run.rows(mode="jit")[0]["failed"]) == (1, ["compiled"])
    assert "g++, which is not on PATH" in run.out


def test_an_exception_gives_the_frame_of_the_plugin(tmp_path):
    python = make_python(tmp_path / ".env")
    (module,) = tmp_path.glob(".env/lib/*/site-packages/keras_toy/src/__init__.py")
    broken = "\ndef broken(x):\n    return x.nope\nops.numpy.absolute = broken\n"
    module.write_text(module.read_text() + broken)
    write(tmp_path / "abs.yaml", SPEC)
    run = backspec(tmp_path, "run", "abs.yaml", "--python", python, "--backend", "toy")
    assert "at keras_toy/src/__init__.py:3 in broken: return x.nope" in run.out, run.err
