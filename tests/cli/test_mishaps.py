"""Kills, shortages and damage cost time, and never a verdict."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import time
from multiprocessing.connection import Pipe

import pytest

from backspec._observe.janitor import Janitor
from backspec._observe.starters import Started
from backspec._observe.supervisor import Supervisor
from backspec._records import store
from backspec._spec.compiler import compile_spec
from backspec_tools._run import cache
from backspec_tools._run.targets import Target
from support import ROOT, backspec, call_running, write
from traps import Trap, wait_for
from wrong_specs import WRONG, write_misbehaving, write_spec

NUMPY = ("--backend", "numpy")


def start(folder, *arguments, **options):
    return subprocess.Popen(
        [ROOT / "tools/backspec", *arguments], cwd=folder, start_new_session=True, **options
    )


@pytest.mark.parametrize(
    ("victim", "sent", "status"),
    [
        ("command", signal.SIGINT, 130),
        ("command", signal.SIGTERM, 130),
        ("command", signal.SIGKILL, -signal.SIGKILL),
        ("observer", signal.SIGKILL, 3),
        ("spec", signal.SIGKILL, 1),
    ],
)
def test_a_kill_leaves_nothing_and_the_next_run_works(tmp_path, victim, sent, status):
    trap, scratch = Trap(tmp_path), tmp_path / "scratch"
    spec = trap.write_spec(tmp_path)
    scratch.mkdir()
    command = start(tmp_path, "run", spec, *NUMPY, env=os.environ | {"TMPDIR": str(scratch)})
    trap.wait_until_sprung()
    os.killpg(command.pid if victim == "command" else getattr(trap, victim).pid, sent)
    assert command.wait() == status
    trap.assert_nothing_is_left()
    wait_for(lambda: not os.listdir(scratch))
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 0


@pytest.mark.parametrize(
    "statement",
    [
        "with open('/dev/full', 'w') as file: file.write('x')",
        "import numpy; numpy.ones(10**17)",
    ],
)
def test_a_shortage_is_no_exception_of_the_call_and_is_not_cached(tmp_path, statement):
    text = f"call: {call_running(statement)}\nexpect: {{raises: Exception}}"
    spec = write_spec(tmp_path, "short", text)
    run = backspec(tmp_path, "run", spec, *NUMPY)
    assert (run.statuses(), "ran short" in run.out) == ({"eager": "crash"}, True)
    assert cache.recall(Target("numpy", "cpu"), compile_spec(spec)[0]) is None


def test_a_process_that_takes_too_much_memory_is_ended(tmp_path):
    def start_greedy(job):
        ours, theirs = Pipe()
        greedy = subprocess.Popen(
            ["python3", "-c", "import time; held = b'x' * 10**8; time.sleep(99)"],
            pass_fds=[theirs.fileno()],
            start_new_session=True,
        )
        theirs.send_bytes(b"")
        return Started(greedy.pid, ours, greedy.wait)

    plan, _ = compile_spec(write_spec(tmp_path, "a", "call: x\nreference: x"))
    with contextlib.closing(Janitor()) as janitor:
        (outcome,) = Supervisor(start_greedy, janitor, 9 * 10**7).observe(plan, None, 60)
    assert (outcome.ending, outcome.detail) == ("crash", "it took more than 0.1 GB of memory")


def test_endless_printing_does_not_fill_the_disk(tmp_path):
    statement = (
        "import os, time; os.write(1, b'x' * 2 * 10**7)\n"
        "while os.fstat(1).st_size: time.sleep(0.01)"
    )
    spec = write_misbehaving(tmp_path, "loud", statement)
    assert backspec(tmp_path, "run", spec, *NUMPY, "--timeout", "60").status == 0


def test_a_damaged_or_misplaced_observation_is_made_again(tmp_path):
    seed = time.time_ns() % 10**6
    specs = [
        write_spec(tmp_path, n, f"call: x + {seed}.{n}\nreference: x + {seed}.{n}") for n in "09"
    ]
    assert backspec(tmp_path, "run", ".", *NUMPY).status == 0
    target = Target("numpy", "cpu")
    plans = [compile_spec(spec)[0] for spec in specs]
    first, second = (cache._path(target, plan) for plan in plans)
    shutil.copy(first, second)
    first.write_bytes(first.read_bytes().replace(b"returned", b"returneD"))
    assert [cache.recall(target, plan) for plan in plans] == [None, None]
    assert backspec(tmp_path, "run", ".", *NUMPY).status == 0
    assert [cache.recall(target, plan).plan for plan in plans] == list(map(store.digest, plans))


def test_commands_at_once_in_any_order_and_with_any_jobs_agree(tmp_path):
    folder = tmp_path / "specs"
    for name, (rest, *_) in WRONG.items():
        write_spec(folder, name, rest)
    write_misbehaving(folder, "meddler", "import keras; keras.config.set_epsilon(9)")
    write_spec(folder, "witness", "call: keras.config.epsilon()\nexpect: {values: 1e-7}")
    for name in ("mask_inside_custom_layer", "sort_nan_last"):
        for file in ROOT.glob(f"specs/bugs/{name}.*"):
            shutil.copy(file, folder)
    files = sorted(folder.glob("*.yaml"))
    flags = ("--backend", "jax", "--reobserve", "--json")
    runs = {
        "forwards": [*files, "--jobs=1"],
        "backwards": [*files[::-1], "--jobs=3"],
        "even": files[::2],
        "odd": files[1::2],
    }
    commands = [start(tmp_path, "run", *given, *flags, name) for name, given in runs.items()]
    assert [command.wait() for command in commands] == [1] * 4

    def rows(*names):
        documents = (json.loads((tmp_path / name).read_text()) for name in names)
        return sorted(json.dumps(row) for document in documents for row in document["results"])

    assert rows("forwards") == rows("backwards") == rows("even", "odd")


def test_an_edit_to_a_spec_or_its_python_file_is_never_hidden_by_the_cache(tmp_path):
    own = write(tmp_path / "own.py", "def f(x):\n    return x")
    spec = write_spec(tmp_path, "a", "python: own.py\ncall: f(x)\nreference: x + 0")
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 0
    own.write_text("def f(x):\n    return x + 1")
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 1
    spec.write_text(spec.read_text().replace("+ 0", "+ 1"))
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 0
