import socket
import subprocess
import sys

from support import ROOT, backspec, write
from wrong_specs import write_misbehaving, write_spec

NUMPY = ("--backend", "numpy", "--reobserve")


def test_nothing_of_the_callers_leaks_in(tmp_path):
    write(tmp_path / "keras/keras.json", '{"floatx": "float16", "epsilon": 0.5}')
    write(tmp_path / "packages/keras.py", "raise SystemExit('the host Keras')")
    write_spec(tmp_path, "epsilon", "call: keras.config.epsilon()\nexpect: {values: 1e-7}")
    write_misbehaving(tmp_path, "flags", "import os; assert 'XLA_FLAGS' not in os.environ")
    hostile = {
        "KERAS_HOME": str(tmp_path / "keras"),
        "KERAS_BACKEND": "torch",
        "PYTHONPATH": str(tmp_path / "packages"),
        "XLA_FLAGS": "--no_such_flag",
    }
    run = backspec(tmp_path, "run", ".", *NUMPY, env=hostile)
    assert (run.status, len(run.rows(status="pass"))) == (0, 4), run.out


def test_a_spec_cannot_reach_a_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        socket.create_connection(address).close()
        write_misbehaving(tmp_path, "online", f"import socket; socket.socket().connect({address})")
        run = backspec(tmp_path, "run", ".", *NUMPY)
    assert run.statuses("case")["bad"] == "fail"
    assert "may not use the network" in run.out


def test_replicas_can_talk_where_a_namespaces_loopback_cannot_be_brought_up(tmp_path):
    source = f"""
import _socket, fcntl, pathlib, socket, sys
sys.path.insert(0, {str(ROOT / "runners")!r})
from backspec._observe.process import isolation

def refuse(*arguments):  # As Ubuntu 24.04 does to any user but root.
    raise PermissionError

fcntl.ioctl = refuse
isolation.enter(pathlib.Path.cwd())
with socket.create_server(("127.0.0.1", 0)) as server:
    _socket.socket().connect(server.getsockname())  # As native code would.
"""
    command = [sys.executable, "-I", "-c", source]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_what_one_spec_changes_does_not_reach_the_next(tmp_path):
    write_misbehaving(tmp_path, "a", "import keras; keras.ops.abs = None; print('x' * 10**7)")
    write_spec(tmp_path, "b", "call: ops.abs(x)\nreference: x")
    run = backspec(tmp_path, "run", ".", *NUMPY, "--jobs", "1")
    assert (run.status, run.out) == (0, "numpy/cpu: 4 pass\n")


def test_no_case_finds_the_files_of_another(tmp_path):
    write(tmp_path / "files.py", "import os\ndef count(): return len(os.listdir())\n")
    spec = """
title: t
python: files.py
modes: [eager]
steps:
  empty: {call: count(), expect: {values: 0}}
  save: keras.Sequential([keras.Input((1,)), layers.ReLU()]).save("m.keras")
  kept: count()
expect: {values: 1}
cases: {first: {}, second: {}}
"""
    write(tmp_path / "leaves_a_file.yaml", spec)
    run = backspec(tmp_path, "run", ".", *NUMPY)
    assert (run.status, run.out) == (0, "numpy/cpu: 2 pass\n")
