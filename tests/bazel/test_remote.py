"""Remote execution on the loopback cluster, with no local fallback."""

import concurrent.futures
import json
import shutil
import sys
import time

import pytest

from backspec_tools._dev.cluster.cluster import Cluster
from bazel_workspace import Workspace
from support import ROOT, write
from wrong_specs import hang_while, write_misbehaving, write_spec

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cluster needs Linux")

GOOD = "call: ops.abs(x)\nreference: x"
BUGS = ("sort_nan_last", "mask_inside_custom_layer", "tile_symbolic_shape")
# More jobs than workers would wait in the queue, where the timeout cannot tell them from strays.
FLAGS = ("--config=remote", "--jobs=1")
CPU_WORKERS, GPU_WORKER = (0, 1), 2


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("remote")


@pytest.fixture(scope="module")
def cluster(folder):
    with Cluster(folder / "state", ["none", "none", "cuda"], queue_timeout=20) as cluster:
        yield cluster
    shutil.rmtree(folder / "state")


@pytest.fixture(scope="module")
def workspace(folder, cluster):
    workspace = Workspace(folder)
    write(workspace.root / "user.bazelrc", f"build:remote --remote_executor={cluster.endpoint}")
    # Small stand-ins spare gigabytes. No worker here has a device that would load the real ones.
    locks = workspace.root / "third_party/locks"
    shutil.copy(locks / "linux-64/core.txt", locks / "linux-64/jax-cuda.txt")
    shutil.copy(locks / "osx-arm64/core.txt", locks / "osx-arm64/jax-metal.txt")
    yield workspace
    workspace.bazel("clean", "--expunge")


def observing(cluster, worker):
    return [job for job in cluster.jobs(worker) if "_observe.action" in job.arguments]


def test_specs_pass_remotely_in_one_batch_and_then_come_from_the_cache(workspace, cluster):
    package = workspace.package("bugs")
    for name in BUGS:
        shutil.copy(ROOT / f"specs/bugs/{name}.yaml", package)
    result = workspace.test("//bugs/...", "--config=numpy", *FLAGS)
    assert result.tests == {f"{name}_numpy_cpu": "PASSED" for name in BUGS}, result.output
    assert result.runners == {"remote"}
    assert [mnemonic for mnemonic, _ in result.ran].count("BackspecBatch") == 1
    assert workspace.fetched() == {"core_linux_64", "numpy_cpu_linux_64"}
    assert cluster.jobs(GPU_WORKER) == []

    workspace.bazel("clean")
    again = workspace.test("//bugs/...", "--config=numpy", *FLAGS)
    assert (again.tests, again.runners) == (result.tests, {"remote cache hit"})


def test_a_file_passes_from_one_remote_action_to_another(workspace):
    spec = "title: t\ninputs: {x: [[-1]]}\ncall: ops.abs(x)\nreference: -x\nmodes: [to_numpy]"
    write(workspace.package("specs/moving") / "m.yaml", spec)
    result = workspace.test("//specs/moving:m_numpy_cpu_moves", *FLAGS)
    assert (result.tests, result.runners) == ({"m_numpy_cpu_moves": "PASSED"}, {"remote"})
    assert [mnemonic for mnemonic, _ in result.ran].count("BackspecObserve") == 2


def test_a_batch_imports_keras_once_and_its_mishaps_spare_the_rest(workspace, folder):
    package = workspace.package("mishaps")
    shared = folder / "state/var-tmp"
    marker = write(shared / "marker", "")
    for name in ("a", "b"):
        note = (
            f"import os; open('/var/tmp/homes', 'a').write(os.environ['KERAS_HOME'] + ' {name}\\n')"
        )
        write_misbehaving(package, name, note)
    write_spec(package, "typo", "call: x\nrefrence: x")
    write_misbehaving(
        package, "crash", "import os; os.path.exists('/var/tmp/marker') and os.abort()"
    )
    result = workspace.test("//mishaps/...", "--config=numpy", *FLAGS)
    passed = {name for name, status in result.tests.items() if status == "PASSED"}
    assert (result.status, passed) == (1, {"a_numpy_cpu", "b_numpy_cpu"}), result.output
    assert "CRASH mishaps/crash.yaml bad  numpy/cpu  eager" in result.output
    assert "mishaps/typo.yaml:5: unknown key 'refrence'" in result.output
    homes = [line.split()[0] for line in (shared / "homes").read_text().splitlines()]
    assert (len(homes), len(set(homes))) == (2, 1)

    marker.unlink()
    workspace.bazel("clean")
    again = workspace.test("//mishaps/...", "--config=numpy", *FLAGS)
    assert again.tests["crash_numpy_cpu"] == "PASSED"


def test_a_worker_that_only_claims_a_gpu_is_red_and_never_cached(workspace, cluster):
    write_spec(workspace.package("claim"), "good", GOOD)
    for tries in (1, 2):
        workspace.bazel("clean")
        result = workspace.test("//claim:good_jax_cuda", "--config=cuda", *FLAGS)
        assert (result.status, result.tests.get("good_jax_cuda")) != (0, "PASSED")
        assert "jax/cuda is not available: " in result.output
        assert len(observing(cluster, GPU_WORKER)) == len(cluster.jobs(GPU_WORKER)) == tries
    wanted = {"OSFamily": "linux", "ISA": "x86-64", "accelerator": "cuda"}
    assert cluster.jobs(GPU_WORKER)[0].properties == wanted
    assert not any("cuda" in job.arguments for n in CPU_WORKERS for job in cluster.jobs(n))


def test_each_step_has_the_toolchain_and_properties_of_its_worker(workspace):
    write_spec(workspace.package("routes"), "good", GOOD)
    steps = "mnemonic('Backspec(Batch|Judge)|TestRunner', deps(//routes:good_jax_metal))"
    done = workspace.bazel(
        "aquery", "--config=remote", "--config=metal", "--output=jsonproto", steps
    )
    found = {}
    for action in json.loads(done.stdout)["actions"]:
        info = {item["key"]: item.get("value") for item in action.get("executionInfo", [])}
        platform = action["executionPlatform"].split(":")[1]
        found[action["mnemonic"]] = (platform, info["OSFamily"], info["accelerator"])
        if action["mnemonic"] != "TestRunner":
            found[action["mnemonic"]] += (action["arguments"][0].split("backspec_")[1],)
    assert found == {
        "BackspecBatch": ("macos_arm64_metal", "macos", "metal", "jax_metal_osx_arm64/python"),
        "BackspecJudge": ("linux_x86_64", "linux", "none", "core_linux_64/python"),
        "TestRunner": ("linux_x86_64", "linux", "none"),
    }


def test_a_job_that_no_worker_can_take_ends_with_a_message(workspace):
    write_spec(workspace.package("stray"), "good", GOOD)
    once = "--remote_retries=0"  # Each retry would wait out the queue's timeout again.
    result = workspace.test("//stray:good_jax_metal", "--config=metal", once, *FLAGS)
    assert result.status == 34
    assert "on jax/metal failed" in result.output
    assert "queued for too long" in result.output


def test_a_worker_that_is_killed_loses_no_result(workspace, cluster, folder):
    shared = folder / "state/var-tmp"
    marker = write(shared / "hold", "")
    statement = f"open('/var/tmp/started', 'w')\n{hang_while('/var/tmp/hold')}"
    write_misbehaving(workspace.package("killed"), "slow", statement)
    before = [len(observing(cluster, n)) for n in CPU_WORKERS]
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(workspace.test, "//killed/...", "--config=numpy", *FLAGS)
        try:
            while not (shared / "started").exists() and not running.done():
                time.sleep(0.1)
            (busy,) = (n for n in CPU_WORKERS if len(observing(cluster, n)) > before[n])
            cluster.kill_worker(busy)
        finally:
            marker.unlink()
        result = running.result()
    assert (result.tests, result.runners) == ({"slow_numpy_cpu": "PASSED"}, {"remote"})
    assert len(observing(cluster, 1 - busy)) > before[1 - busy]
