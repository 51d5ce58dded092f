"""The real Bazel, on a copy of the repository with specs of its own."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from xml.etree import ElementTree

import pytest

from support import ROOT, write
from wrong_specs import WRONG, hang_while, write_misbehaving, write_spec

GOOD = "call: ops.abs(x)\nreference: x"
COPIED = ".bazelignore .bazelrc .bazelversion BUILD MODULE.bazel runners third_party tools"


@dataclass
class Result:
    status: int
    output: str
    tests: dict  # Target name to Bazel's status.
    ran: list  # The mnemonic and target name of each command that really ran.


class Workspace:
    def __init__(self, folder):
        self.root, self.output_base = folder / "a repo", folder / "output"
        self.root.mkdir()
        for name in COPIED.split():
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                ROOT / name, self.root / name
            )

    def package(self, name):
        return write(self.root / name / "BUILD", (ROOT / "specs/bugs/BUILD").read_text()).parent

    def bazel(self, *arguments, env=None):
        command = ["tools/bazel", "--nohome_rc", f"--output_base={self.output_base}", *arguments]
        settings = os.environ | (env or {})
        return subprocess.run(command, cwd=self.root, env=settings, capture_output=True, text=True)

    def test(self, *arguments, env=None):
        events, spawns = self.output_base.with_name("events"), self.output_base.with_name("spawns")
        logs = [f"--build_event_json_file={events}", f"--execution_log_json_file={spawns}"]
        done = self.bazel("test", *logs, *arguments, env=env)
        tests = {
            event["id"]["testSummary"]["label"].split(":")[1]: event["testSummary"]["overallStatus"]
            for event in map(json.loads, events.read_text().splitlines())
            if "testSummary" in event
        }
        ran = json.loads("[" + spawns.read_text().replace("\n}{", "\n},{") + "]")
        ran = [(spawn["mnemonic"], spawn["targetLabel"].split(":")[1]) for spawn in ran]
        return Result(done.returncode, done.stdout + done.stderr, tests, ran)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("bazel"))
    yield workspace
    workspace.bazel("clean", "--expunge")


def observations(result):
    return sorted(name for mnemonic, name in result.ran if mnemonic == "BackspecObserve")


def test_one_backend_fetches_only_its_own_toolchain(workspace):
    write_spec(workspace.package("one"), "good", GOOD)
    workspace.bazel("clean", "--expunge")
    result = workspace.test("//one/...", "--config=numpy")
    assert (result.status, result.tests) == (0, {"good_numpy_cpu": "PASSED"})
    fetched = (workspace.output_base / "external").glob("*backspec_*/python")
    assert {path.parent.name.split("backspec_")[1] for path in fetched} == {"core", "numpy_cpu"}


def test_each_wrong_answer_is_red(workspace):
    package = workspace.package("wrong")
    for name, (rest, *_) in WRONG.items():
        write_spec(package, name, rest)
    result = workspace.test("//wrong/...", "--config=numpy")
    assert result.status == 3
    for name, (*_, words) in WRONG.items():
        assert result.tests[f"{name}_numpy_cpu"] == "FAILED"
        log = workspace.root / f"bazel-testlogs/wrong/{name}_numpy_cpu/test.log"
        assert words in log.read_text()


def test_the_diff_is_red_for_what_the_contract_leaves_open(workspace):
    rest = "call: x * len(keras.backend.backend())\nexpect: {shape: [2]}"
    write_spec(workspace.package("open"), "open", rest)
    result = workspace.test("//open:open")
    backends = ("jax", "tensorflow", "torch", "numpy")
    assert result.tests == {f"open_{name}_cpu": "PASSED" for name in backends} | {
        "open_diff": "FAILED"
    }
    assert "[10. 20.]" in result.output


def test_an_edit_reruns_only_what_it_touches(workspace):
    package = workspace.package("edits")
    write_spec(package, "a", GOOD)
    arguments = ("//edits/...", "--config=numpy")
    workspace.test(*arguments)
    assert workspace.test(*arguments).ran == []

    write_spec(package, "b", GOOD)
    result = workspace.test(*arguments)
    assert result.tests == {"a_numpy_cpu": "PASSED", "b_numpy_cpu": "PASSED"}
    assert {name[0] for _, name in result.ran} == {"b"}

    write_spec(package, "a", "call: ops.negative(x)\nreference: -x")
    result = workspace.test(*arguments)
    assert {name[0] for _, name in result.ran} == {"a"}
    assert len(observations(result)) == 1

    wrong = "# A new line.\ncall: ops.negative(x)\nexpect: {values: [0, 0]}"
    for rest, status in ((wrong, 3), (wrong + "\nknown: [{fails: values, because: b}]", 0)):
        write_spec(package, "a", rest)
        result = workspace.test(*arguments)
        assert (result.status, observations(result)) == (status, [])

    assert len(observations(workspace.test(*arguments, "--reobserve=now"))) == 2


def test_mishaps_spare_the_other_specs_and_are_never_cached(workspace, tmp_path):
    package, marker = workspace.package("mishaps"), write(tmp_path / "marker", "")
    write_spec(package, "good", GOOD)
    write_spec(package, "typo", "call: x\nrefrence: x")
    write_misbehaving(package, "crash", "import os; os.abort()")
    write_misbehaving(package, "hang", hang_while(marker))
    flags = ("--config=numpy", "--observe_timeout=3", f"--disk_cache={tmp_path / 'cache'}")
    result = workspace.test("//mishaps/...", *flags)
    assert result.status == 1
    assert [name for name, status in result.tests.items() if status == "PASSED"] == [
        "good_numpy_cpu"
    ]
    assert "CRASH mishaps/crash.yaml bad  numpy/cpu  eager" in result.output
    assert "TIMEOUT mishaps/hang.yaml bad  numpy/cpu  eager" in result.output
    assert "mishaps/typo.yaml:5: unknown key 'refrence'" in result.output
    marker.unlink()
    assert workspace.test("//mishaps/...", *flags).tests["hang_numpy_cpu"] == "PASSED"


def test_workers_off_and_a_hostile_environment(workspace, tmp_path):
    write(tmp_path / "keras.json", '{"epsilon": 0.5}')
    write(tmp_path / "numpy.py", "raise SystemExit('the host NumPy')")
    rest = "call: keras.config.epsilon()\nexpect: {values: 1e-7}"
    write_spec(workspace.package("alone"), "epsilon", rest)
    env = {"KERAS_HOME": str(tmp_path), "PYTHONPATH": str(tmp_path), "KERAS_BACKEND": "torch"}
    flags = ("--config=numpy", "--config=noworkers", "--test_env=PYTHONPATH")
    result = workspace.test("//alone/...", *flags, env=env)
    assert result.tests == {"epsilon_numpy_cpu": "PASSED"}
    assert " worker" not in result.output


def test_no_file_is_left_out_whatever_its_name(workspace):
    package = workspace.package("names")
    for name in ("all", "it's é $x", "sub/deep", "all_diff"):
        write_spec(package, name, GOOD)
    write_spec(package, "short", GOOD).rename(package / "all.yml")
    result = workspace.test("//names:all", "--config=numpy")
    assert list(result.tests.values()) == ["PASSED"] * 5, result.output


def test_each_case_and_mode_is_a_named_test(workspace):
    rest = 'call: x * k\nmatrix: {k: [1, -1]}\nreference: x\ncases: {"<a&b>": {}}'
    write_spec(workspace.package("named"), "named", rest)
    assert workspace.test("//named:named_numpy_cpu").status == 3
    report = ElementTree.parse(workspace.root / "bazel-testlogs/named/named_numpy_cpu/test.xml")
    failed = {case.get("name"): len(case.findall("failure")) for case in report.iter("testcase")}
    assert failed == {"test_a_b_k_1_eager": 0, "test_a_b_k_minus1_eager": 1}
    assert workspace.test("//named:named_numpy_cpu", "--test_filter=k_1").status == 0
