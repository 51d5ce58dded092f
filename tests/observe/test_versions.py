"""A version that backspec does not fit gets one message, and no verdict."""

import subprocess

import pytest

from backspec_tools._provision import environments
from support import ROOT, backspec, keras_checkout
from wrong_specs import write_spec

# Each stands for a change in some later release.
CHANGES = {
    "jax": [
        "del jax._src.callback.pure_callback_impl",
        "del keras.Layer._flatten_layers",
        "jax.pure_callback = lambda function, result, x: -x",
    ],
    "tensorflow": ["del tensorflow.__internal__.get_enclosing_xla_context"],
    "torch": [
        "del torch._dynamo.lookup_backend",
        "torch._dynamo.utils.counters = collections.defaultdict(collections.Counter)",
        "adapters.torch._IN_A_CALL = re.compile('another text')",
        "adapters.torch._MET_AN_ERROR = re.compile('another text')",
        "adapters.torch._MET_AN_ERROR = re.compile('')",
        "adapters.torch._is_compiling = lambda: False",
        "torch.compile = lambda function, backend: function",
    ],
}
STARTS = """
import collections, importlib, os, re, sys
sys.path.insert(0, sys.argv[1])
from backspec._observe import adapters

backend = sys.argv[2]
adapters.load(backend, "cpu")
import keras
globals()[backend] = importlib.import_module(backend)
for change in sys.argv[3:]:
    if os.fork() == 0:
        exec(change)
        try:
            adapters.load(backend, "cpu")
        except LookupError as error:
            print(error, flush=True)
        os._exit(0)
    os.wait()
"""


@pytest.mark.parametrize("backend", CHANGES)
def test_a_missing_name_or_a_proof_that_proves_nothing_stops_the_start(backend):
    python = environments.python_environment(f"{backend}-cpu") / "bin/python"
    command = [python, "-I", "-c", STARTS, ROOT / "runners", backend, *CHANGES[backend]]
    done = subprocess.run(command, capture_output=True, text=True)
    said = [line.startswith("backspec does not fit ") for line in done.stdout.splitlines()]
    assert said == [True] * len(CHANGES[backend]), done.stdout + done.stderr


def test_the_target_is_unavailable_and_no_case_is_red(tmp_path):
    checkout = keras_checkout(tmp_path / "checkout")
    with (checkout / "keras/src/utils/naming.py").open("a") as file:
        file.write("\ndel reset_uids\n")
    spec = write_spec(tmp_path, "same", "call: x\nreference: x")
    run = backspec(tmp_path, "run", spec, "--backend", "numpy", "--keras", checkout, "--reobserve")
    assert (run.status, run.rows(status="fail")) == (3, [])
    said = "backspec does not fit keras 3.16.0: it has no keras.src.utils.naming.reset_uids"
    assert (run.out + run.err).count(said) == 1
