"""Kills, shortages and damage cost time, and never a verdict."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import threading
import time
from multiprocessing.connection import Pipe

import pytest

from backspec._observe.process.janitor import Janitor
from backspec._observe.process.starters import Started
from backspec._observe.process.supervisor import Supervisor
from backspec._records import store
from backspec._spec.compiler import compile_spec
from backspec_tools._engine import cache, forks
from backspec_tools._engine.targets import Target
from backspec_tools._provision import sources
from support import ROOT, backspec, call_running, write
from traps import Trap, wait_for
from wrong_specs import WRONG, write_misbehaving, write_spec

NUMPY = ("--backend", "numpy")


def start(folder, *arguments, **options):
    return subprocess.Popen(
        [ROOT / "tools/backspec", *arguments],
        cwd=folder,
        start_new_session=True,
        # A shell's background job, as the tests may be, inherits deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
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


def test_ctrl_c_also_ends_an_observer_that_misses_its_signal(tmp_path):
    trap = Trap(tmp_path)
    command = start(tmp_path, "run", trap.write_spec(tmp_path), *NUMPY)
    trap.wait_until_sprung()
    trap.observer.suspend()
    try:
        command.send_signal(signal.SIGINT)
        wait_for(lambda: command.poll() is not None)
        assert command.returncode == 130
        trap.assert_nothing_is_left()
    finally:
        if trap.observer.is_running():
            trap.observer.resume()


@pytest.mark.parametrize(
    "statement",
    [
        "with open('/dev/full', 'w') as file: file.write('x')",
        "raise ValueError() from MemoryError()",
    ],
)
def test_a_shortage_is_no_exception_of_the_call_and_is_not_cached(tmp_path, statement):
    text = f"call: {call_running(statement)}\nexpect: {{raises: Exception}}"
    spec = write_spec(tmp_path, "short", text)
    run = backspec(tmp_path, "run", spec, *NUMPY)
    assert (run.statuses(), "ran short" in run.out) == ({"eager": "crash"}, True)
    assert cache.recall(Target("numpy", "cpu"), compile_spec(spec)[0]) is None


def test_a_request_that_no_machine_could_grant_is_an_exception_like_any_other(tmp_path):
    write_spec(tmp_path, "huge", "call: ops.ones((10**7, 10**8))\nexpect: {raises: Exception}")
    run = backspec(tmp_path, "run", ".")
    assert list(run.statuses("backend").values()) == ["pass"] * 4, run.out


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
        (outcome,), _ = Supervisor(start_greedy, janitor, 9 * 10**7).observe(plan, None, 60)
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


def test_a_reference_that_reads_a_file_is_worked_out_each_time(tmp_path):
    spec = write_spec(tmp_path, "a", "call: x\nreference: np.loadtxt('gold.txt')")
    for values, status in (("1 2", 0), ("9 9", 1)):
        write(tmp_path / "gold.txt", values)
        assert backspec(tmp_path, "run", spec, *NUMPY).status == status


def test_a_fork_that_dies_in_mid_answer_is_noticed():
    def answer(n):
        if n == 5:
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGKILL]).start()
        return b"x" * 10**7 * (n == 5)

    with forks.mapped(answer, range(6), 2) as answers:
        time.sleep(5)
        with pytest.raises(forks.Died):
            list(answers)


def test_the_caches_are_keyed_on_the_sources_that_bazel_lists():
    groups = {}

    def glob(patterns, exclude=()):
        found = (path for pattern in patterns for path in (ROOT / "runners").glob(pattern))
        return list({str(path.relative_to(ROOT / "runners")) for path in found} - set(exclude))

    rules = {"glob": glob, "filegroup": lambda name, srcs: groups.update({name: srcs})}
    rules |= dict.fromkeys(["package", "exports_files"], lambda *_, **__: None)
    exec((ROOT / "runners/BUILD").read_text(), rules)
    groups["_observe"] += groups["_plugins"]
    for stage in ("compile", "observe"):
        listed = {ROOT / "runners" / name for name in groups[f"_{stage}"]}
        listed -= {ROOT / "//third_party/keras"}  # tests/baselines has an edit to those.
        assert listed == set(sources.of(stage))
