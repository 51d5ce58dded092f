"""`run --keras DIR`, `affected` and `changes`, on a checkout of the real Keras."""

import json
import os
import re

import pytest

from backspec._observe.process import compiled_code
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._engine import observer
from backspec_tools._engine.affected import affected
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._provision.cache import cache_root
from backspec_tools._reach import comparer, index
from checkouts import OPS, SPEC, git, negate, run
from support import ROOT, call_running, keras_checkout, write


def test_a_run_observes_only_what_an_edit_reaches(folder):
    assert "reused" not in run(folder, "run").stdout
    with (folder / "k" / OPS).open("a") as file:
        file.write("# A comment.\n")
    assert "reused 3 of 3" in run(folder, "run").stdout
    negate(folder, "cumsum")
    done = run(folder, "run", "--json", "selective.json")
    assert (done.returncode, "reused 2 of 3" in done.stdout) == (1, True)
    assert "reused" not in run(folder, "run", "--reobserve", "--json", "full.json").stdout
    assert (folder / "selective.json").read_text() == (folder / "full.json").read_text()


def test_an_import_that_breaks_is_not_green(folder):
    run(folder, "run")
    with (folder / "k/keras/src/backend/config.py").open("a") as file:
        file.write("from keras.src.layers import Dense as Unused\n")
    assert run(folder, "run").returncode == 3
    assert "cannot be imported" in run(folder, "affected", "--base", "HEAD", "--why").stdout


def test_damaged_records_of_the_source_cost_only_time(folder):
    """The edit is unique, so that the record which is damaged serves no test beside this one."""
    negate(folder, "abs", f"x = -x  # {os.urandom(8).hex()}")
    run(folder, "run")
    name = keras_source.choose(str(folder / "k")).name
    (record,) = cache_root().glob(f"observations/keras-source-*/{name}")
    record.write_bytes(b"damaged")
    negate(folder, "sign")
    done = run(folder, "run")
    assert (done.returncode, "reused" in done.stdout) == (1, False)


def test_affected_lists_what_it_knows_nothing_of_until_that_has_run(folder):
    adam = folder / "k/keras/src/optimizers/adam.py"  # Its module rewrites this docstring.
    adam.write_text(adam.read_text().replace('"""Optimizer that', '"""An optimizer that'))
    assert run(folder, "affected").stdout == ""
    negate(folder, "cumsum")
    done = run(folder, "affected")
    assert (len(done.stdout.split()), "nothing is known" in done.stderr) == (3, True)
    assert run(folder, "changes").returncode == 1
    assert run(folder, "affected").stdout == "s/cumsum.yaml\n"
    assert "numpy: cumsum changed in src/backend/" in run(folder, "affected", "--why").stdout
    write(folder / "s/BUILD", "")
    assert run(folder, "affected", "--labels").stdout == "//s:cumsum_numpy_cpu\n//s:cumsum_diff\n"


def test_labels_have_the_moves_of_each_backend_that_pairs_with_the_chosen_one(folder):
    """Nothing is known of this spec, so any edit reaches it. numpy reads what torch writes."""
    write(folder / "s/BUILD", "")
    write(folder / "s/abs.yml", (SPEC % ("abs", "abs")).replace("eager", "to_next"))
    negate(folder, "abs")
    tests = ("numpy_cpu", "numpy_cpu_moves", "torch_cpu_moves", "diff")
    labels = run(folder, "affected", "--labels", paths=["s/abs.yml"]).stdout.split()
    assert labels == [f"//s:abs.yml__{test}" for test in tests]


def test_changes_is_red_only_for_what_the_branch_does(folder):
    negate(folder, "sign")
    negate(folder, "cumsum")
    git(folder / "k", "commit", "-am", "Two bugs")
    git(folder / "k", "checkout", "HEAD~", "--", OPS)
    negate(folder, "sign")
    done = run(folder, "changes", "--base", "HEAD", "--json", "c.json")
    assert (done.returncode, done.stdout.split()[:2]) == (0, ["FIXED", "cumsum"])
    rows = json.loads((folder / "c.json").read_text())["comparisons"]
    assert [row["spec"] for row in rows if row.get("change")] == ["cumsum"]
    done = run(folder, "changes", "--base", "HEAD~", "--format", "markdown")
    assert (done.returncode, "### BROKE sign" in done.stdout) == (1, True)


@pytest.mark.parametrize("first_bug", ["x = -x", "raise ValueError"])
def test_a_step_that_is_fixed_hides_no_step_that_broke(folder, first_bug):
    steps = {op: {"call": f"ops.{op}(x)", "reference": f"np.{op}(x)"} for op in ("sign", "cumsum")}
    spec = {"title": "t", "inputs": {"x": [1, -2]}, "modes": "eager", "steps": steps}
    write(folder / "steps.yaml", json.dumps(spec))
    negate(folder, "sign", first_bug)
    git(folder / "k", "commit", "-am", "A bug")
    git(folder / "k", "checkout", "HEAD~", "--", OPS)
    negate(folder, "cumsum")
    done = run(folder, "changes", "--base", "HEAD", paths=["steps.yaml"])
    assert (done.returncode, "FIXED" in done.stdout) == (1, False)


@pytest.mark.parametrize(
    ("keras", "flags"), [("k", ("--base", "nowhere")), ("k", ("--base=--output=x",)), ("3.5", ())]
)
def test_bad_usage_is_explained(folder, keras, flags):
    done = run(folder, "affected", *flags, keras=keras)
    assert (done.returncode, done.stderr.startswith("backspec: --")) == (2, True)


def test_the_index_serves_a_clone_in_which_nothing_has_run(monkeypatch, tmp_path):
    spec, target = Spec.from_text(SPEC % ("cumsum", "cumsum")), Target("numpy", "cpu")
    with Scheduler() as scheduler:
        observation = scheduler.observe(spec.plan, target)
    monkeypatch.setattr(index, "FILE", tmp_path / "index")
    index.FILE.write_bytes(index.dumps([observation]))
    assert index.shipped().reach("numpy", spec.digest) == comparer.reach_of(observation)
    assert index.shipped().reach("jax", spec.digest) is None
    monkeypatch.setattr(index, "recorder", lambda: "another observer")
    assert index.shipped().reach("numpy", spec.digest) is None


def reach(backend, text):
    with Scheduler(caching="off") as scheduler:
        plan = Spec.from_text(f"title: t\ninputs: {{x: [1, 2]}}\nreference: x\n{text}").plan
        return comparer.reach_of(scheduler.observe(Plan(plan.cases), Target(backend, "cpu"))).own


def test_code_that_only_dynamo_reads_is_recorded():
    assert "src/backend/torch/ops/numpy.py:cumsum" in reach(
        "torch", "modes: jit\ncall: ops.cumsum(x)"
    )


def test_code_that_only_autograph_reads_is_recorded():
    convert = "import keras, tensorflow as tf; tf.autograph.to_graph(keras.ops.cumprod)"
    assert "src/ops/numpy.py:cumprod" in reach(
        "tensorflow", f"modes: eager\ncall: {call_running(convert)}"
    )


def test_a_fork_is_recorded_and_another_program_is_not_trusted():
    fork = "import keras, os\nif os.fork(): os.wait()\nelse: keras.ops.cumprod([1]); os._exit(0)"
    own = reach("numpy", f"modes: eager\ncall: {call_running(fork)}")
    assert ("src/ops/numpy.py:cumprod" in own, "*" in own) == (True, False)
    program = "import subprocess; subprocess.call('true')"
    assert "*" in reach("numpy", f"modes: eager\ncall: {call_running(program)}")


def test_a_second_observer_compiles_nothing_anew_on_an_older_jax(monkeypatch, tmp_path):
    """That JAX would put each observer's temporary folder into every key."""
    monkeypatch.setattr(observer, "cache_root", lambda: tmp_path)
    plan = Spec.from_text("title: t\ninputs: {x: [1]}\ncall: ops.cos(x)\nreference: np.cos(x)").plan
    target, kept = Target("jax", "cpu", keras=keras_source.choose("3.12.0")), []
    for _ in range(2):
        with Scheduler(caching="off") as scheduler:
            scheduler.observe(plan, target)
        kept.append(set(tmp_path.glob("compiled/*/*")))
    assert kept[0] == kept[1] != set()


def test_damaged_compiled_code_is_a_miss_and_the_oldest_goes_first(tmp_path):
    entries = compiled_code.Entries(tmp_path / "xla-0")
    for key in "abc":
        entries.put(key, key.encode() * 68)
    (tmp_path / "xla-0/b").write_bytes((tmp_path / "xla-0/a").read_bytes())
    (tmp_path / "xla-0/c").write_bytes((tmp_path / "xla-0/c").read_bytes()[:-1] + b"!")
    for n, key in enumerate("abc"):
        os.utime(tmp_path / "xla-0" / key, (n, n))
    assert list(map(entries.get, "abc")) == [b"a" * 68, None, None]
    compiled_code.trim(tmp_path, 250)
    assert sorted(os.listdir(tmp_path / "xla-0")) == ["a", "c"]


@pytest.mark.parametrize(("writer", "is_affected"), [("torch", True), ("jax", False)])
def test_an_edit_that_only_the_reader_of_a_move_runs_affects_the_writer(
    tmp_path, writer, is_affected
):
    """In the ring, numpy reads what torch writes."""
    checkout = keras_checkout(tmp_path)
    file = checkout / "keras/src/backend/numpy/ops/numpy.py"
    edited = re.sub(r"(def matmul\(.*\n)", r"\1    x1 = -x1\n", file.read_text())
    assert edited != file.read_text()
    file.write_text(edited)
    spec = Spec(*compile_spec(ROOT / "specs/layers/Dense.yaml"))
    target = Target(writer, "cpu", keras=keras_source.choose(str(checkout)))
    with Scheduler() as scheduler:
        assert bool(affected([spec], [target], comparer.pinned(), scheduler)) == is_affected
