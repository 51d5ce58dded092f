"""Where TensorFlow and mlx run a call, with a second device of the CPU's standing in for a GPU."""

import json
import os
import subprocess

import pytest

from backspec._records import store
from backspec._spec.compiler import compile_spec
from backspec_tools._provision import environments
from support import ROOT, backspec, write

# CPU:1 has all of CPU:0's kernels. XLA_CPU:0 lacks some, as a GPU does, but compiles `predict`.
TENSORFLOW = """
import tensorflow as tf
first = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(first, [tf.config.LogicalDeviceConfiguration()] * 2)
"""
OPENING = {
    "tensorflow": TENSORFLOW
    + """
sys.modules[type(adapter).__module__]._GPU = f"/device:{stand_in}"
real, tf.config.list_physical_devices = tf.config.list_physical_devices, lambda kind: [kind]
adapter.open_device()
tf.config.list_physical_devices = real
""",
    "mlx": """
import mlx.core as mx
mx.gpu, mx.metal.is_available = mx.cpu, lambda: True
adapter.open_device()
""",
}
OBSERVING = """
import json, sys
from pathlib import Path
from backspec._observe import adapters
from backspec._records import plan, store
backend, device, stand_in = sys.argv[1:]
adapter = adapters.load(backend, device)
{opening}
from backspec._observe import running
found = {{}}
for case in store.loads(plan.Plan, Path("plan").read_bytes()).cases:
    for mode in case.modes:
        got = running.observe(case, mode, adapter)
        said = ", ".join([*got.devices, *got.exception[:1], got.detail]).strip(", ")
        found.setdefault(case.name, {{}})[mode] = said
print(json.dumps(found))
"""
OWN = """
import keras

def away(x):
    with keras.device("cpu:0"):
        return x + 1

def pinned(x):
    y = x * 1  # In a graph, its device is the one that was asked for, if any.
    assert y.device.endswith("CPU:1"), "TensorFlow may run it anywhere"
    return y

def host_only(x):
    import tensorflow as tf
    return tf.raw_ops.Dilation2D(
        input=x[None, :, :, None], filter=tf.zeros((1, 1, 1)),
        strides=[1] * 4, rates=[1] * 4, padding="SAME",
    )[0, :, :, 0]

def host_gradient(x):
    @keras.ops.custom_gradient
    def same(x):
        return x * 1, lambda *given, upstream=None: host_only(given[0])
    return same(x)

def host_weights(shape, dtype=None):
    return host_only(keras.ops.ones(shape))
"""
HEAD = """
title: t
python: own.py
inputs: {x: [[1.0, 2.0], [3.0, 4.0]]}
expect: {shape: [2, 2]}
cases:
"""
TRAINED = """
    modes: [fit]
    layers: {dense: {make: "layers.Dense(2, use_bias=False)", weights: [[[1, 0], [0, 1]]]}}
    expect: {state: {dense: {kernel: [[0.6, -0.4], [-0.6, 0.4]]}}}
"""
PREDICTED = "[eager, predict, predict_batches]"


def compiled(folder, cases):
    write(folder / "own.py", OWN)
    return compile_spec(write(folder / "spec.yaml", HEAD + cases))


def python(folder, backend, source, *arguments):
    program = environments.python_environment(f"{backend}-cpu") / "bin/python"
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "PYTHONPATH": str(ROOT / "runners"),
        "KERAS_BACKEND": backend,
        "TF_XLA_FLAGS": "--tf_xla_enable_xla_devices" * ("XLA_CPU" in f"{source}{arguments}"),
    }
    command = [program, write(folder / "main.py", source), *arguments]
    return subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True)


def observe(folder, backend, device, stand_in, cases):
    (folder / "plan").write_bytes(store.dumps(compiled(folder, cases)[0]))
    source = OBSERVING.format(opening=OPENING[backend])
    done = python(folder, backend, source, backend, device, stand_in)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_tensorflow_reads_where_a_result_really_lies(tmp_path):
    cases = f"""
  away: {{call: away(x), modes: {PREDICTED}}}
  stays: {{call: pinned(x), modes: {PREDICTED}}}
  unchanged: {{call: x, modes: {PREDICTED}}}
  int32: {{call: 'ops.cast(x, "int32") + 1', modes: {PREDICTED}}}
  sparse: {{call: "ops.one_hot([0, 1], 2, sparse=True)", modes: [eager]}}
  trained:
    call: dense(x){TRAINED}"""
    found = observe(tmp_path, "tensorflow", "cuda", "CPU:1", cases)
    gpu = found["stays"]["eager"]
    assert gpu in ("cuda", "metal")
    assert {case: set(modes.values()) for case, modes in found.items()} == {
        "away": {"cpu"},
        **{case: {gpu} for case in ("stays", "unchanged", "int32", "sparse", "trained")},
    }, found


LACKING = f"""
  forward: {{call: host_only(x), modes: [eager]}}
  trained:
    call: host_only(dense(x)){TRAINED}
  backward:
    call: host_gradient(dense(x)){TRAINED}
  rehearsed:
    call: host_only(part(x))
    layers: {{part: "layers.Pipeline([layers.Lambda(host_only, (2,)), layers.Dense(2)])"}}
    modes: [eager]
  initialized:
    call: dense(x)
    layers: {{dense: "layers.Dense(2, kernel_initializer=host_weights)"}}
    modes: [eager, symbolic, predict, reload]
"""


def training(function, call):
    return f"""
  {function}_{call.partition("(")[0]}:
    layers: {{model: "keras.Sequential([keras.Input((2,)), layers.Dense(2), layers.Lambda({function}, (2,))])"}}
    compile: optimizers.SGD(0.1), "mse"
    modes: [train_eager, train]
    call: model.{call}"""  # noqa: E501


def test_tensorflow_holds_a_trainers_steps_to_the_device(tmp_path):
    calls = ("fit(x, x)", "evaluate(x, x)", "predict(x)")
    cases = "".join(training("pinned", call) for call in calls) + training("away", "predict(x)")
    found = observe(tmp_path, "tensorflow", "cuda", "CPU:1", cases)
    assert all("cpu" in said for said in found.pop("away_predict").values())
    assert {said for modes in found.values() for said in modes.values()} <= {"cuda", "metal"}, found


def test_tensorflow_names_a_kernel_that_the_call_lacks_and_does_not_fall_back(tmp_path):
    found = observe(tmp_path, "tensorflow", "cuda", "XLA_CPU:0", LACKING)
    assert set(found.pop("initialized").values()) in ({"cuda", ""}, {"metal", ""})
    said = {text for modes in found.values() for text in modes.values()}
    assert said == {"NotImplementedError, no GPU kernel for Dilation2D"}, found


@pytest.mark.parametrize(
    ("name", "mode", "holds"),
    [("forward", "eager", False), ("backward", "fit", False), ("initialized", "reload", True)],
)
def test_a_tensorflow_script_is_held_to_the_device_too(tmp_path, name, mode, holds):
    compiled(tmp_path, LACKING)
    flags = ("--backend", "tensorflow", "--device", "cuda", "--case", name, "--mode", mode)
    source = backspec(tmp_path, "repro", "spec.yaml", *flags).out
    done = python(tmp_path, "tensorflow", source.replace('"GPU', '"/device:XLA_CPU'))
    lacks = "Could not satisfy" in done.stderr
    assert (done.returncode == 0, lacks) == (holds, not holds), done.stderr


def test_mlx_counts_the_calls_use_of_the_cpu_and_not_the_initializers(tmp_path):
    cases = """
  away: {call: "ops.qr(dense(x))[0]", layers: {dense: layers.Dense(2)}, modes: [eager, predict]}
  initialized:
    call: dense(x)
    layers: {dense: "layers.Dense(2, kernel_initializer='orthogonal')"}
    modes: [eager, predict, reload]
"""
    found = observe(tmp_path, "mlx", "metal", "", cases)
    places = {case: set(modes.values()) for case, modes in found.items()}
    assert places == {"away": {"cpu"}, "initialized": {"metal"}}, found
