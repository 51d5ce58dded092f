"""What `backspec_suite` does with a spec whose model moves."""

import pytest

from bazel_workspace import Workspace
from support import backspec, write

SPEC = """
title: It moves
inputs: {{x: [[1, -2]]}}
call: ops.abs(x)
reference: {reference}
modes: [eager, {mode}]
"""
ONLY_NUMPY = "//specs/a:m_numpy_cpu_moves"


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("bazel"))
    yield workspace
    workspace.bazel("clean", "--expunge")


def observing(result):
    return sorted(name for mnemonic, name in result.ran if mnemonic == "BackspecObserve")


def test_one_file_adds_a_writer_and_a_reader_and_fetches_only_theirs(workspace):
    file = workspace.package("specs/a") / "m.yaml"
    write(file, SPEC.format(reference="np.abs(x)", mode="to_torch, export_onnx"))
    result = workspace.test("//specs/...", "--config=numpy")
    assert (result.tests, workspace.fetched()) == ({"m_numpy_cpu": "PASSED"}, {"core", "numpy_cpu"})
    outputs = workspace.root / "bazel-bin/specs/a"
    run = backspec(workspace.root, "run", "--from", outputs)
    assert (run.status, "2 not checked, as that run of Bazel left out" in run.err) == (0, True)

    write(file, SPEC.format(reference="np.abs(x)", mode="to_jax"))
    result = workspace.test(ONLY_NUMPY)
    assert result.tests == {"m_numpy_cpu_moves": "PASSED"}, result.output
    assert observing(result) == ["m.numpy-cpu.to_jax._written", "m_numpy_cpu.to_jax._observation"]
    assert workspace.fetched() == {"core", "numpy_cpu", "jax_cpu"}

    write(file, SPEC.format(reference="x", mode="to_jax"))
    result = workspace.test(ONLY_NUMPY)
    assert (result.tests, observing(result)) == ({"m_numpy_cpu_moves": "FAILED"}, [])
    assert "from numpy/cpu to jax/cpu, in the reader: values differ" in result.output
    run = backspec(workspace.root, "run", "--from", outputs, "--mode", "to_jax")
    assert run.statuses() == {"to_jax": "fail"}


def test_a_modes_name_that_is_only_a_word_is_no_failure(workspace):
    text = SPEC.format(reference="np.abs(x)", mode="symbolic") + "# Not to_numpy.\n"
    write(workspace.package("specs/word") / "m.yaml", text)
    assert workspace.test("//specs/word:m_numpy_cpu_moves").status == 0


def test_a_moving_mode_that_has_no_test_is_red_until_it_is_declared(workspace):
    package = workspace.package("elsewhere")
    write(package / "m.yaml", SPEC.format(reference="np.abs(x)", mode="to_jax"))
    result = workspace.test("//elsewhere/...", "--config=numpy")
    assert result.tests == {"m_numpy_cpu": "FAILED"}
    advice = 'backspec_suite(moving_modes = ["to_jax"])'
    assert advice in result.output
    build = package / "BUILD"
    build.write_text(build.read_text().replace("backspec_suite()", advice))
    result = workspace.test("//elsewhere:m_numpy_cpu", "//elsewhere:m_numpy_cpu_moves")
    assert result.tests == {"m_numpy_cpu": "PASSED", "m_numpy_cpu_moves": "PASSED"}
