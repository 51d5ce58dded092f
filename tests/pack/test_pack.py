"""A pack, on a machine that has only Python and a framework."""

import json
import os
import re
import subprocess
import time
import zipfile

import pytest

from backspec_tools._engine.saved_file import SavedFile
from backspec_tools._provision import environments
from support import MISSING_DEVICE, ROOT, backspec, break_abs, call_running, keras_checkout, write
from toy_backend import ADAPTER, make_python
from wrong_specs import write_spec

GOOD = "call: ops.abs(x)\nreference: x"
JAX = ("jax", "jaxlib", "ml-dtypes", "numpy", "opt-einsum", "scipy")


def bare_python(folder, *packages):
    """A fresh venv with only these, in their locked versions."""
    lock = environments.lock_file("jax-cpu.txt").read_text()
    pins = [re.search(rf"^{name}==\S+", lock, re.M)[0] for name in packages]
    base, uv = environments.program("python-3.12") / "bin/python", environments.uv()
    commands = [[uv, "venv", "-q", "--python", base, folder]]
    commands += [[uv, "pip", "install", "-q", "--no-deps", "--python", folder, *pins]] * bool(pins)
    for command in commands:
        subprocess.run(command, env=environments.uv_settings(), cwd=folder.parent, check=True)
    return folder / "bin/python"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return bare_python(tmp_path_factory.mktemp("jax") / "env", *JAX)


def pack(folder, *arguments):
    command = [ROOT / "tools/backspec", "pack", *arguments, "--output", "all.pyz"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def start(python, folder, *arguments, env=None):
    return subprocess.Popen(
        [python, "all.pyz", *arguments],
        cwd=folder,
        env={"PATH": os.defpath, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def away(*arguments, **options):
    process = start(*arguments, **options)
    out, err = process.communicate()
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def verdicts(run):
    """A message may hold an address or a temporary path."""
    keys = ("spec", "case", "backend", "device", "mode", "status", "failed", "devices", "compiler")
    return [[row[key] for key in keys] for row in run.rows()]


def test_a_pack_of_the_bugs_gives_the_verdicts_of_a_run_here(tmp_path, python):
    borrowed, scratch = tmp_path / "borrowed", tmp_path / "scratch"
    borrowed.mkdir(), scratch.mkdir()
    assert pack(borrowed, "specs/bugs").returncode == 0
    borrowed.chmod(0o555)
    flags = ("--device", "cpu", "--save", tmp_path / "run.zip")
    done = away(python, borrowed, *flags, env={"TMPDIR": str(scratch)})
    assert done.returncode == 0, done.stderr
    assert (os.listdir(borrowed), os.listdir(scratch)) == (["all.pyz"], [])
    unread = backspec(tmp_path, "run", "--from", "run.zip")
    assert unread.statuses(spec="file_from_torch_loads_elsewhere", backend="jax") == {
        **dict.fromkeys(("to_jax", "to_numpy"), "pass"),
        **dict.fromkeys(("to_tensorflow", "to_torch"), "unsupported"),
    }
    assert "it needs torch, which that Python lacks" in unread.err
    there = backspec(tmp_path, "run", "--from", "run.zip", "--read-files")
    here = backspec(tmp_path, "run", "specs/bugs", "--backend", "jax")
    assert (there.status, verdicts(there)) == (0, verdicts(here))
    assert {"pass", "known"} <= {row["status"] for row in there.rows()}
    assert there.rows()[0]["versions"].items() >= here.rows()[0]["versions"].items()


def test_the_whole_catalogue_packs_to_40_mb(tmp_path):
    assert pack(tmp_path).returncode == 0
    assert (tmp_path / "all.pyz").stat().st_size <= 40e6


@pytest.fixture
def gated(tmp_path):
    """Three specs. The bug comes last by name, and `a_slow` waits until the gate exists."""
    gate = tmp_path / "gate"
    wait = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)"
    write_spec(tmp_path / "specs", "a_slow", f"call: {call_running(wait)}\nreference: x")
    write_spec(tmp_path / "specs", "b_good", GOOD)
    write_spec(tmp_path / "specs/bugs", "wrong", "call: x\nreference: x + 1")
    assert pack(tmp_path, "specs").returncode == 0
    return gate


@pytest.mark.parametrize("ending", ["minutes", "kill"])
def test_a_run_that_is_cut_short_and_resumed_equals_an_uncut_one(tmp_path, python, gated, ending):
    flags = ("--device", "cpu", "--jobs", "1", "--save", "cut.zip")
    if ending == "kill":
        process = start(python, tmp_path, *flags)
        while not (tmp_path / "cut.zip").exists() and process.poll() is None:
            time.sleep(0.05)
        assert "another call" in away(python, tmp_path, *flags).stderr
        process.kill()
        process.communicate()
    else:
        done = away(python, tmp_path, *flags, "--minutes", "1.5")
        assert (done.returncode, "The time is up" in done.stdout) == (0, True)
    cut = backspec(tmp_path, "run", "--from", "cut.zip")
    statuses = {"wrong": "fail", "a_slow": "not-run", "b_good": "not-run"}
    assert (cut.status, cut.statuses("spec")) == (3, statuses)
    gated.touch()
    assert "(1 done)" in away(python, tmp_path, *flags).stdout
    away(python, tmp_path, "--device", "cpu", "--save", "whole.zip")
    files = (SavedFile.loads((tmp_path / name).read_bytes()) for name in ("cut.zip", "whole.zip"))
    resumed, whole = files
    assert (resumed, len(whole.observations)) == (whole, 3)


def test_shards_add_up_to_the_whole(tmp_path, python, gated):
    gated.touch()
    for shard in ("1/2", "2/2"):
        assert away(python, tmp_path, "--device", "cpu", "--shard", shard).returncode == 0
    first = backspec(tmp_path, "run", "--from", "all-run-1of2.zip")
    assert first.statuses("spec") == {"wrong": "fail", "b_good": "pass"}
    assert "2 of a pack's 3 specs" in first.err
    both = backspec(tmp_path, "run", "--from", "all-run-1of2.zip", "--from", "all-run-2of2.zip")
    assert (len(both.rows()), both.statuses("spec")["a_slow"], both.err) == (3, "pass", "")


def test_one_call_observes_two_devices_which_are_triaged_at_home(tmp_path):
    write_spec(tmp_path / "specs", "good", GOOD)
    write_spec(tmp_path / "specs", "silent", "call: ops.zeros((3,))\nreference: np.zeros(3)")
    pack(tmp_path, "specs")
    toy = make_python(tmp_path / "env", ADAPTER + "\n    def can_fork(self): return False")
    done = away(toy, tmp_path, "--backend", "toy")
    assert (done.returncode, "toy/cuda: " in done.stdout) == (0, True), done.stderr
    listed = backspec(tmp_path, "fallbacks", "--from", "all-run.zip")
    assert [found["spec"] for found in listed.document["fallbacks"]] == ["silent"]
    flags = ("run", "--from", "all-run.zip", "--expectations", "gpu.yaml")
    assert backspec(tmp_path, *flags, "--update").status == 0
    assert backspec(tmp_path, *flags).statuses("device", spec="silent") == {
        "cuda": "known",
        "cpu": "pass",
    }
    # The mock driver shows a GPU that JAX cannot use. Its CPU is still observed.
    done = away(toy, tmp_path, "--backend", "jax", "--save", "jax.zip")
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)
    assert backspec(tmp_path, "run", "--from", "jax.zip").out == "jax/cpu: 2 pass\n"


def test_under_minutes_the_cpu_runs_only_what_fails_on_the_gpu(tmp_path):
    write_spec(tmp_path / "specs", "good", GOOD)
    write_spec(tmp_path / "specs", "silent", "call: ops.zeros((3,))\nreference: np.zeros(3)")
    pack(tmp_path, "specs")
    toy = make_python(tmp_path / "env", ADAPTER)
    done = away(toy, tmp_path, "--backend", "toy", "--minutes", "9")
    assert "toy/cuda 2 of 2, toy/cpu 1 of 1" in done.stdout, done.stdout + done.stderr
    backspec(tmp_path, "merge", "all-run.zip", "--save", "merged.zip")
    for file in ("all-run.zip", "merged.zip"):
        run = backspec(tmp_path, "run", "--from", file)
        assert (run.status, {row["device"] for row in run.rows()}) == (1, {"cuda"})
        listed = backspec(tmp_path, "fallbacks", "--from", file)
        assert (listed.status, listed.document["fallbacks"][0]["spec"]) == (1, "silent")
    assert "toy/cpu 2 of 2" in away(toy, tmp_path, "--backend", "toy").stdout
    assert len(backspec(tmp_path, "run", "--from", "all-run.zip").rows(device="cpu")) == 2


def test_the_likely_and_then_the_cheap_specs_go_first(tmp_path):
    compiled = f"title: t\ninputs: {{x: [1.0]}}\n{GOOD}\nmodes: [eager, jit]"
    for name in ("a_dear", "bugs/dear"):
        write(tmp_path / f"specs/{name}.yaml", compiled)
    write_spec(tmp_path / "specs", "cheap", GOOD)
    pack(tmp_path, "specs")
    with zipfile.ZipFile(tmp_path / "all.pyz") as packed:
        assert json.loads(packed.read("pack.json"))["order"] == [1, 2, 0]


def test_a_mode_that_lacks_a_library_is_not_run(tmp_path, python):
    spec = "title: t\ninputs: {x: [[1, 2]]}\ncall: ops.abs(x)\nmodes: [eager, reload]\n"
    write(tmp_path / "specs/saved.yaml", spec + "reference: x + 1")
    write(
        tmp_path / "specs/refused.yaml", spec.replace("eager, ", "") + "expect: {raises: Exception}"
    )
    pack(tmp_path, "specs", "--platform", "osx-arm64", "--python-version", "3.13")
    done = away(python, tmp_path, "--device", "cpu")
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)
    assert "lacks h5py, optree, and the pack's are for macOS arm64 with Python 3.13" in done.stderr

    with_optree = bare_python(tmp_path / "env", *JAX, "optree")
    assert away(with_optree, tmp_path, "--device", "cpu").returncode == 0
    flags = ("--from", "all-run.zip", "--expectations", "known.yaml", "--update")
    run = backspec(tmp_path, "run", *flags)
    assert run.statuses(spec="saved") == {"eager": "known", "reload": "not-run"}
    assert run.statuses(spec="refused") == {"reload": "not-run"}
    assert (run.status, {"h5py" in row["note"] for row in run.rows(mode="reload")}) == (3, {True})

    (site,) = environments.python_environment("jax-cpu").glob("lib/python3.12/site-packages")
    away(with_optree, tmp_path, "--device", "cpu", env={"PYTHONPATH": str(site)})
    run = backspec(tmp_path, "run", "--from", "all-run.zip")
    assert [row["status"] for row in run.rows(mode="reload")] == ["fail", "fail"]


def test_the_packs_keras_runs_and_other_frameworks_do_not(tmp_path, python):
    break_abs(keras_checkout(tmp_path / "checkout"))
    write_spec(tmp_path / "specs", "good", GOOD)
    pack(tmp_path, "specs", "--keras", "checkout")
    for name in ("keras", "tensorflow"):
        write(tmp_path / f"installed/{name}/__init__.py", "import os; os.abort()")
    flags = ("--backend", "jax", "--device", "cpu")
    done = away(python, tmp_path, *flags, env={"PYTHONPATH": str(tmp_path / "installed")})
    assert done.returncode == 0, done.stderr
    assert backspec(tmp_path, "run", "--from", "all-run.zip").rows()[0]["failed"] == ["values"]


def test_what_is_missing_gets_one_line_and_status_3(tmp_path, python, gated):
    for interpreter, flags, words in [
        (python, ["--device", MISSING_DEVICE[0]], MISSING_DEVICE[1]),
        (python, ["--backend", "torch"], "has no torch"),
        (bare_python(tmp_path / "empty"), [], "has none of jax, tensorflow and torch"),
    ]:
        done = away(interpreter, tmp_path, *flags)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (3, "", 1)
        assert words in done.stderr
    assert not list(tmp_path.glob("*.zip"))


def test_a_file_that_is_not_this_runs_is_left_alone(tmp_path, python, gated):
    done = away(python, tmp_path, "--device", "cpu", "--minutes", "0.001", "--save", "old.zip")
    assert (done.returncode, "before any spec" in done.stderr) == (3, True)
    older = SavedFile.loads((tmp_path / "old.zip").read_bytes())
    older.origin["jax"] = "0.4.0"
    for content, words in [
        (b"notes", "not a whole run"),
        ((ROOT / "tests/samples/format_1_saved_run/run.zip").read_bytes(), "not come from this"),
        (older.dumps(), "observed with jax 0.4.0"),
    ]:
        (tmp_path / "old.zip").write_bytes(content)
        done = away(python, tmp_path, "--device", "cpu", "--save", "old.zip")
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr
        assert (tmp_path / "old.zip").read_bytes() == content


def test_a_bad_spec_is_reported_at_both_ends(tmp_path, python):
    write_spec(tmp_path / "specs", "good", GOOD)
    write(tmp_path / "specs/bad.yaml", "title: t")
    assert pack(tmp_path, "specs").returncode == 2
    away(python, tmp_path, "--device", "cpu")
    run = backspec(tmp_path, "run", "--from", "all-run.zip")
    assert (run.status, run.statuses(), "bad.yaml:1" in run.err) == (2, {"eager": "pass"}, True)
