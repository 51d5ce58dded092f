"""What `backspec_suite` does on this machine."""

import json
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from backspec._spec import quick
from backspec._spec.compiler import compile_spec
from bazel_workspace import Workspace
from support import HOSTILE, MISSING_DEVICE, backspec, break_abs, keras_checkout, write
from traps import Trap
from wrong_specs import WRONG, hang_while, write_misbehaving, write_spec

GOOD = "call: ops.abs(x)\nreference: x"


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
    assert workspace.fetched() == {"core", "numpy_cpu"}


def test_a_module_beside_a_spec_is_watched_and_one_elsewhere_is_refused(workspace, tmp_path):
    package = workspace.package("imports")
    write_spec(package, "own", "python: own.py\ncall: scaled(x)\nreference: x")
    source = "import mine\ndef scaled(x):\n    return x * mine.SCALE"
    write(package / "own.py", source)
    for scale, status in ((1, "PASSED"), (2, "FAILED")):
        write(package / "mine.py", f"SCALE = {scale}")
        assert workspace.test("//imports/...", "--config=numpy").tests == {"own_numpy_cpu": status}
    (package / "mine.py").unlink()
    write(tmp_path / "mine.py", "SCALE = 1")
    write(package / "own.py", f"import sys\nsys.path.append({str(tmp_path)!r})\n{source}")
    result = workspace.test("//imports/...", "--config=numpy")
    assert (result.status, "which Bazel cannot watch" in result.output) == (1, True)


def test_a_file_beside_a_spec_is_watched_and_one_elsewhere_is_refused(workspace, tmp_path):
    package = workspace.package("reads")
    write_spec(package, "own", "python: own.py\ncall: scaled(x)\nreference: x")
    source = "def scaled(x):\n    return x * float(open({!r}).read())"
    write(package / "own.py", source.format("data/scale.txt"))
    for scale, status in (("1", "PASSED"), ("2", "FAILED")):
        write(package / "data/scale.txt", scale)
        assert workspace.test("//reads/...", "--config=numpy").tests == {"own_numpy_cpu": status}
    write(package / "own.py", source.format(str(write(tmp_path / "scale.txt", "1"))))
    result = workspace.test("//reads/...", "--config=numpy")
    assert (result.status, "scale.txt, which Bazel cannot watch" in result.output) == (1, True)
    write_spec(package, "own", f"call: x\nreference: x * np.loadtxt('{tmp_path}/scale.txt')")
    result = workspace.test("//reads/...", "--config=numpy")
    assert (result.status, "it reads a file, which Bazel cannot" in result.output) == (1, True)


def test_with_config_regressions_a_fix_is_green_and_a_new_failure_is_not(workspace):
    package = workspace.package("branch")
    write_spec(package, "fixed", f"{GOOD}\nknown: [{{fails: raises, because: b}}]")
    write_spec(package, "broken", f"{GOOD} + 1")
    for flags, status in (([], "FAILED"), (["--config=regressions"], "PASSED")):
        tests = workspace.test("//branch/...", "--config=numpy", *flags).tests
        assert tests == {"fixed_numpy_cpu": status, "broken_numpy_cpu": "FAILED"}


def test_other_devices_and_plugins_are_skipped_and_fetch_nothing(workspace):
    write_spec(workspace.package("skipped"), "good", GOOD)
    result = workspace.test("//skipped/...", "--test_summary=short")
    assert (result.status, len(result.tests)) == (0, 5)
    assert "5 tests pass and 9 were skipped" in result.output
    assert re.search(r"//skipped:good_torch_metal +SKIPPED", result.output)
    assert {name for name in workspace.fetched() if not name.endswith("_cpu")} == {"core"}
    assert not workspace.fetched() & {"mlx_cpu", "openvino_cpu"}
    alone = workspace.test("//skipped:good_jax_cuda")
    assert alone.status != 0
    assert "needs_config_cuda" in alone.output

    outputs = workspace.root / "bazel-bin/skipped"
    compared = backspec(workspace.root, "diff", "--from", outputs)
    assert (compared.status, compared.out) == (0, "diff: 1 same\n")
    assert len(compared.rows(status="pass")) == 4
    write(workspace.root / "skipped/bad.yaml", "title: [")
    assert workspace.test("//skipped/...").status == 1
    read = backspec(workspace.root, "run", "--from", outputs)
    assert (read.status, "bad: Bazel did not compile this spec" in read.err) == (2, True)


def test_asking_for_a_missing_device_fails_with_the_reason(workspace):
    write_spec(workspace.package("missing"), "good", GOOD)
    device, reason = MISSING_DEVICE
    result = workspace.test("//missing:good", f"--config={device}", "--config=jax")
    assert result.status == 1
    assert f"{device} is not available: {reason}" in result.output
    assert re.search(rf"good_jax_{device} +FAILED TO BUILD", result.output)
    assert f"jax_{device}" not in workspace.fetched()


def test_a_file_of_expectations_is_judged_without_observing_again(workspace):
    package = workspace.package("expected")
    write_spec(package, "wrong", WRONG["value"][0])
    write(workspace.root / "mine/BUILD", 'exports_files(["known.yaml"])')
    entry = "format: 1\nknown: [{spec: wrong, fails: %s, because: b}]"
    assert workspace.test("//expected/...", "--config=numpy").status == 3
    for check, status in (("values", 0), ("dtype", 3)):
        write(workspace.root / "mine/known.yaml", entry % check)
        result = workspace.test(
            "//expected/...", "--config=numpy", "--expectations=//mine:known.yaml"
        )
        assert (result.status, observations(result)) == (status, []), result.output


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

    # Each spec's own cases, and those of its laws.
    assert len(observations(workspace.test(*arguments, "--reobserve=now"))) == 4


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


def test_a_green_tests_report_is_the_one_that_absl_would_write(workspace):
    known = "{reference: x + 1, known: [{fails: values, because: reason}]}"
    text = f"{GOOD}\ncases: {{a: {{modes: [eager, jit]}}, b: {known}}}"
    write_spec(workspace.package("green"), "g", text)
    logs, reports = workspace.root / "bazel-testlogs/green/g_numpy_cpu", []
    for flags in ([], ["--test_filter=test"]):
        assert workspace.test("//green:g_numpy_cpu", *flags).status == 0
        log = (logs / "test.log").read_text()
        assert ("reason" in log, "Running tests under Python" in log) == (True, bool(flags))
        nodes = ElementTree.parse(logs / "test.xml").iter()
        reports.append([(x.tag, x.attrib | {"time": 0, "timestamp": 0}) for x in nodes])
    assert reports[0] == reports[1]


def test_another_keras_and_edits_to_a_checkout(workspace, tmp_path):
    write_spec(workspace.package("chosen"), "good", GOOD)
    checkout = keras_checkout(tmp_path / "my keras")

    def on(choice):
        return workspace.test("//chosen/...", "--config=jax", f"--repo_env=BACKSPEC_KERAS={choice}")

    assert on("3.5.0").status == 0
    (row,) = backspec(workspace.root, "run", "--from", "bazel-bin/chosen").rows()
    assert (row["versions"]["keras"], row["versions"]["jax"]) == ("3.5.0", "0.4.31")
    assert on(checkout).status == 0
    assert observations(on(checkout)) == []
    break_abs(checkout)
    broken = on(checkout)
    assert broken.tests == {"good_jax_cpu": "FAILED"}
    assert f"--keras '{checkout}'" in broken.output
    missing = on("nowhere")
    assert missing.status != 0
    assert "'nowhere' is neither a release" in missing.output
    assert "PASSED" not in missing.tests.values()


def test_hostile_text_stays_text_in_the_xml(workspace):
    call = json.dumps(f"[x, {HOSTILE!r}][0]")
    text = f"cases: {{{json.dumps(HOSTILE)}: {{call: {call}, reference: x + 1}}}}"
    write_spec(workspace.package("hostile"), "text", text)
    assert workspace.test("//hostile/...", "--config=numpy").status == 3
    report = ElementTree.parse(workspace.root / "bazel-testlogs/hostile/text_numpy_cpu/test.xml")
    (failure,) = report.iter("failure")
    assert HOSTILE.partition("\x1b")[0] + "\\x1b[31m\\x07 ]]> &amp;" in failure.get("message")
    assert not list(report.iter("script"))


@pytest.mark.parametrize("victim", ["server", "worker"])
def test_a_kill_leaves_no_process_and_no_verdict(workspace, tmp_path, victim):
    trap = Trap(tmp_path)
    trap.write_spec(workspace.package(victim))
    arguments = (f"//{victim}/...", "--config=numpy")
    server = int(workspace.bazel("info", "server_pid").stdout)
    with ThreadPoolExecutor() as threads:
        killed = threads.submit(workspace.bazel, "test", *arguments)
        trap.wait_until_sprung()
        os.kill(server if victim == "server" else trap.observer.pid, signal.SIGKILL)
        assert killed.result().returncode != 0
    trap.assert_nothing_is_left()
    result = workspace.test(*arguments)
    assert (result.status, bool(observations(result))) == (0, True), result.output


@pytest.mark.parametrize("flags", [(), ("--//tools/build_defs:batches",)], ids=["alone", "batched"])
def test_the_quick_tier_skips_the_other_cases_and_keeps_a_whole_runs_outputs(workspace, flags):
    package = workspace.package("quick")
    write_spec(package, "new", GOOD)
    cases = "cases: {right: {reference: x}, wrong: {reference: x + 1}}"
    write_spec(package, "old", f"call: ops.abs(x)\n{cases}")
    line = quick.line(compile_spec(package / "old.yaml")[1], "old", {"numpy": [("right", "eager")]})
    tier = write(workspace.root / "third_party/keras/quick.txt", f"{quick.HEADER}\n{line}\n")
    command = "//quick/...", "--config=numpy", *flags
    whole = {"new_numpy_cpu": "PASSED", "old_numpy_cpu": "FAILED"}
    assert workspace.test(*command).tests == whole
    result = workspace.test(*command, "--config=quick")
    assert (result.status, "not the whole verdict" in result.output) == (0, True)
    assert "not the whole verdict" in workspace.test(*command, "--config=quick").output
    log = (workspace.root / "bazel-testlogs/quick/old_numpy_cpu/test.log").read_text()
    assert ("OK ] test_right_eager" in log, "not in the quick tier" in log) == (True, True)
    for more, status in (([], 3), (["--quick"], 0)) if not flags else ():
        arguments = [workspace.root / "tools/backspec", "run", "--from=bazel-bin", *more]
        assert subprocess.run(arguments, cwd=workspace.root).returncode == status
    again = workspace.test(*command)
    assert (again.tests, observations(again)) == (whole, [])
    write(tier, f"{quick.HEADER}\n")
    assert workspace.test(*command, "--config=quick").tests == whole
