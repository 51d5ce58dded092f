"""How backspec treats a device, against a mock of the driver."""

import threading

import pytest

from backspec._observe.process import slots
from backspec._observe.process.hardware import Gpu
from support import MISSING_DEVICE, backspec, write
from toy_backend import ADAPTER, make_python
from wrong_specs import write_spec

GOOD = "call: ops.abs(x)\nreference: x"
FALLS_BACK = "call: ops.zeros((3,))\nreference: np.zeros(3)"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return make_python(tmp_path_factory.mktemp("toy") / "env", ADAPTER)


def test_a_result_on_the_cpu_is_red_unless_the_spec_says_why(tmp_path, python):
    write_spec(tmp_path, "good", GOOD)
    write_spec(tmp_path, "silent", FALLS_BACK)
    write_spec(tmp_path, "array", "call: ops.convert_to_numpy(x)\nreference: x")
    by_design = "\nexcept: [{when: {device: cuda}, expect: {device: cpu}, because: b}]"
    write_spec(tmp_path, "stated", FALLS_BACK + by_design)
    toy = ("--python", python, "--backend", "toy")
    run = backspec(tmp_path, "run", ".", *toy, "--device", "cuda")
    assert {row["spec"]: (row["failed"], row["devices"]) for row in run.rows()} == {
        "array": ([], []),
        "good": ([], ["cuda"]),
        "silent": (["device"], ["cpu"]),
        "stated": ([], ["cpu"]),
    }, run.err
    assert run.status == 1
    assert "Mock GPU with driver CUDA 13.2" in run.out
    assert "--backend toy --device cuda --mode eager" in run.out

    listed = backspec(tmp_path, "fallbacks", ".", *toy, "--device", "cuda")
    assert listed.status == 1
    assert [found["spec"] for found in listed.document["fallbacks"]] == ["silent"]


OWN = """
import keras
import numpy as np

def measured(x):
    return np.array(keras.ops.abs(x).shape)

def stray(x):
    return keras.ops.zeros((3,))
"""
# The layer stands for an op that computes on the host and leaves its result there.
ON_THE_HOST = """
title: t
python: own.py
inputs: {x: [1.0, 2.0]}
modes: [eager]
cases:
  own_array: {call: measured(x), expect: {values: [2]}}
  own_tensor: {call: stray(x), expect: {shape: [3]}}
  of_keras: {call: "layers.Lambda(ops.convert_to_numpy)(x)", reference: x}
  by_design:
    call: layers.Lambda(ops.convert_to_numpy)(x)
    reference: x
    except: [{when: {device: cuda}, expect: {device: cpu}, because: b}]
"""


@pytest.mark.parametrize(
    ("device", "red"), [("cuda", {"own_tensor", "of_keras"}), ("cpu", {"of_keras"})]
)
def test_an_array_is_red_only_if_keras_made_it_and_then_on_the_cpu_too(
    tmp_path, python, device, red
):
    write(tmp_path / "own.py", OWN)
    write(tmp_path / "spec.yaml", ON_THE_HOST)
    run = backspec(tmp_path, "run", ".", "--python", python, "--backend", "toy", "--device", device)
    failed = {row["case"]: row["failed"] for row in run.rows() if row["status"] != "pass"}
    assert failed == {case: ["device"] for case in red}, run.out + run.err


# As on CUDA, the call returns, and all that touches the device afterwards raises.
ASSERTING = """
import keras

def asserts(*given):
    def lost(*arguments, **options):
        raise RuntimeError("the kernel failed")
    result = keras.ops.abs(given[0])
    keras.ops.convert_to_numpy = keras.ops.convert_to_tensor = lost
    return result

def quietly(x):
    asserts(x)
"""
AFTER_A_KERNEL = """
title: t
python: own.py
inputs: {x: [1.0, 2.0]}
modes: [eager]
cases:
  direct: {call: asserts(x), reference: x}
  with_no_result:
    steps: {first: {call: quietly(x)}, second: {call: x, reference: x}}
  rehearsed: {call: "loss(x, asserts(x))", layers: {loss: losses.Huber()}, expect: {values: 0}}
  refused: {call: asserts(x), expect: {raises: {type: RuntimeError, match: kernel}}}
  refused_first:
    steps:
      first: {call: asserts(x), expect: {raises: {type: RuntimeError, match: kernel}}}
      second: {call: x, reference: x}
  next: {call: ops.abs(x), reference: x}
"""


def test_a_failed_kernel_is_blamed_on_its_call_and_spoils_no_other_case(tmp_path, python):
    write(tmp_path / "own.py", ASSERTING)
    write(tmp_path / "spec.yaml", AFTER_A_KERNEL)
    run = backspec(tmp_path, "run", ".", "--python", python, "--backend", "toy", "--device", "cuda")
    causes = {row["case"]: [x["cause"] for x in row["failures"]] for row in run.rows()}
    raised = "raised RuntimeError: the kernel failed"
    assert causes == {
        "direct": [raised],
        "with_no_result": [f"step first: {raised}"],
        "rehearsed": [raised],
        "refused": [],
        "refused_first": ["step second: a failed kernel made the GPU unusable"],
        "next": [],
    }, run.err


@pytest.mark.parametrize(
    ("adapter", "words"),
    [
        (None, "its adapter cannot tell which device holds a result"),
        (ADAPTER.replace("size == 3", "size"), "a trial sum ended up on cpu"),
        (ADAPTER + "\n    def open_device(self): __import__('os').abort()", "died of signal 6"),
    ],
    ids=["generic", "on the cpu", "crash"],
)
def test_a_device_that_cannot_prove_itself_runs_nothing(tmp_path, adapter, words):
    write_spec(tmp_path, "refused", "call: x[[9.5]]\nexpect: {raises: Exception}")
    python = make_python(tmp_path / ".env", adapter)
    run = backspec(tmp_path, "run", ".", "--python", python, "--backend", "toy", "--device", "cuda")
    assert (run.status, run.statuses()) == (3, {"eager": "not-run"})
    assert words in run.err


def test_a_framework_that_cannot_use_the_gpu_does_not_use_the_cpu(tmp_path, python):
    write_spec(tmp_path, "good", GOOD)
    run = backspec(tmp_path, "run", ".", "--python", python, "--backend", "jax", "--device", "cuda")
    assert (run.status, run.statuses()) == (3, {"eager": "not-run"})


@pytest.mark.parametrize("command", ["run", "diff", "fallbacks", "doctor"])
def test_a_missing_device_is_status_3_and_installs_nothing(tmp_path, command):
    device, reason = MISSING_DEVICE
    paths = [] if command == "doctor" else [write_spec(tmp_path, "good", GOOD)]
    run = backspec(tmp_path, command, *paths, "--device", device)
    assert run.status == 3
    assert reason in run.out + run.err
    assert "installing" not in run.err


def test_doctor_tries_each_device_of_an_environment(tmp_path, python):
    run = backspec(tmp_path, "doctor", "--python", python, "--backend", "toy")
    found = {row["device"]: row["status"] for row in run.document["targets"]}
    assert (run.status, found["cpu"], found["cuda"]) == (0, "works", "works")
    assert "gpu Mock GPU" in run.out


def test_doctor_says_what_is_broken(tmp_path):
    python = make_python(tmp_path / "env")
    (module,) = tmp_path.glob("env/lib/*/site-packages/keras_toy/__init__.py")
    write(module, "raise ImportError('libtoy.so is missing')")
    run = backspec(tmp_path, "doctor", "--python", python, "--backend", "toy", "--device", "cpu")
    assert (run.status, run.out.split()[1]) == (3, "broken")
    assert "libtoy.so is missing" in run.out


def test_each_gpu_takes_a_bounded_number_of_specs(tmp_path):
    gpus = [Gpu("0", "a", ""), Gpu("GPU-1/2", "b", "", memory=12 << 30)]
    held = [slots.take(gpus, tmp_path) for _ in range(10)]
    assert "".join(slot.__enter__().name for slot in held) == "ababababbb"
    late, got = slots.take(gpus, tmp_path), []
    waiter = threading.Thread(target=lambda: got.append(late.__enter__().name), daemon=True)
    waiter.start()
    waiter.join(0.5)
    assert got == []
    held[1].__exit__(None, None, None)
    waiter.join(60)
    assert got == ["b"]
