"""An exception says where it came from, and a package that a spec lacks is no verdict."""

import dataclasses

import pytest

from backspec._judge import action, messages
from backspec._judge.diff import diff, diff_runs
from backspec._judge.verdicts import judge
from backspec._records.observation import Frame
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from support import backspec, write

OWN = """
import keras
import helper

class Broken(keras.Layer):
    def compute_output_shape(self, shape):
        return shape

    def call(self, x):
        return helper.inner(x)

class Unloadable(keras.layers.Identity):
    @classmethod
    def from_config(cls, config):
        return helper.inner(config)

def branching(x):
    if x.shape[0]:
        return helper.inner(x)
    return x

def chained(x):
    try:
        helper.inner(x)
    except TypeError as error:
        raise ValueError("outer") from error

def talkative(x):
    raise ValueError("first " + "word " * 1000 + "MIDDLE" + " word" * 1000 + "\\nadvice")

def importing(x):
    import no_such_package

def rows(x):
    yield from [(x,)] * 3
    helper.inner(x)
"""
HELPER = "def inner(x):\n    nothing = None\n    return nothing(x)\n"
IN_HELPER = "helper.py:3 in inner: return nothing(x)"
SPEC = """
title: t
python: own.py
inputs: {x: [[1, 2, 3]]}
modes: [eager, jit]
expect: {values: [[1, 2, 3]]}
cases:
  layer: {layers: {one: Broken()}, call: one(x)}
  function: {call: branching(x)}
  op: {call: "ops.matmul(x, x)"}
  importing: {layers: {one: "layers.Lambda(importing, output_shape=(3,))"}, call: one(x)}
  filtered:
    layers: {model: "keras.Sequential([keras.Input((5,)), layers.Dense(3)])"}
    call: model.predict(x, verbose=0)
    modes: [train]
  generator:
    layers: {model: "keras.Sequential([keras.Input((3,)), layers.Identity()])"}
    call: model.predict(rows(x), verbose=0)
    modes: [train]
"""


def own_spec(folder, text):
    write(folder / "own.py", OWN)
    write(folder / "helper.py", HELPER)
    return write(folder / "spec.yaml", text)


def one_call(folder, call, rest="expect: {values: [1]}"):
    text = f"title: t\npython: own.py\ninputs: {{x: [1]}}\ncall: {call}\n{rest}\n"
    return own_spec(folder, text)


def on_numpy(folder, *flags):
    return backspec(folder, "run", "spec.yaml", "--backend", "numpy", *flags)


@pytest.fixture(scope="module", params=["numpy", "jax", "tensorflow", "torch"])
def observed(request, tmp_path_factory):
    file = own_spec(tmp_path_factory.mktemp("origins"), SPEC)
    spec = Spec.from_text(file.read_text(), str(file))
    with Scheduler() as scheduler:
        (arrival,) = scheduler.observe_all([spec.plan], [Target(request.param, "cpu")])
    return dataclasses.replace(spec.contract, path="spec.yaml"), arrival.observation


def explained(observed, case):
    found = [one for one in judge(*observed) if one.case.name == case]
    return [messages.explain_verdict(one) for one in found if one.status != "unsupported"]


@pytest.mark.parametrize(
    ("case", "frame"),
    [
        ("layer", IN_HELPER),
        ("function", IN_HELPER),
        ("generator", IN_HELPER),
        ("op", "keras/src/backend/{}/ops/numpy.py:"),
        ("filtered", "keras/src/layers/input_spec.py:"),
    ],
)
def test_an_exception_gives_the_innermost_frame_that_matters(observed, case, frame):
    said = explained(observed, case)
    assert said
    assert all(f"\n  at {frame.format(observed[1].backend)}" in one for one in said), said


def test_a_missing_package_is_found_behind_keras_and_the_compilers(observed):
    said = explained(observed, "importing")
    assert said
    assert all(one.startswith("NOT-RUN") and "imports no_such_package" in one for one in said)


def test_no_frame_names_a_folder_of_this_machine(observed):
    origins = [one.origin for one in observed[1].outcomes if one.origin]
    assert origins
    assert not [one for one in origins if 'File "/' in one.traceback or "spec_code" in str(one)]


def test_no_comparison_depends_on_frames(observed):
    contract, before = observed
    elsewhere = Frame("keras/moved.py", 1, "other", "")
    outcomes = tuple(
        dataclasses.replace(
            one, origin=one.origin and dataclasses.replace(one.origin, frame=elsewhere)
        )
        for one in before.outcomes
    )
    after = dataclasses.replace(before, outcomes=outcomes)
    found = diff_runs(list(judge(contract, before)), list(judge(contract, after)))
    assert {one.status for one in found if one.sides[0].is_checked} == {"same"}


def test_bazel_and_the_diff_show_where_it_was_raised(observed):
    contract, observation = observed
    said = [message for _, _, message in action._judged(contract, observation, "")]
    assert 'File "own.py", line 9, in Broken.call' in said[0]
    returned = dataclasses.replace(observation.outcomes[0], ending="returned", origin=None)
    other = dataclasses.replace(observation, backend="other", outcomes=(returned,))
    first = next(diff(contract, [other, observation]))
    assert f"at {IN_HELPER}" in messages.explain_comparison(first)


def test_the_whole_traceback_comes_on_request(tmp_path):
    one_call(tmp_path, "chained(x)", "modes: [eager]\nexpect: {values: [1]}")
    plain, verbose = on_numpy(tmp_path), on_numpy(tmp_path, "--verbose")
    assert f"at {IN_HELPER}" in plain.out
    assert "Traceback" not in plain.out
    (failure,) = plain.rows()[0]["failures"]
    assert (failure["frame"], failure["message"]) == (IN_HELPER, "ValueError: outer")
    for said in (verbose.out, failure["traceback"]):
        parts = 'File "helper.py", line 3', "TypeError: 'NoneType'", 'File "spec.yaml", line 4'
        positions = [said.rindex(part) for part in (*parts, "ValueError: outer")]
        assert positions == sorted(positions)


def test_a_failure_to_set_up_gives_its_frame(tmp_path):
    one_call(tmp_path, "chained(x)", "modes: [eager]\nexpect: {values: [1]}")
    write(tmp_path / "own.py", f"{OWN}helper.inner(1)\n")
    run = on_numpy(tmp_path)
    assert run.rows()[0]["failed"] == ["setup"]
    assert f"at {IN_HELPER}" in run.out


def test_the_whole_message_is_kept_and_shown(tmp_path):
    rest = "modes: [eager]\ncases:\n  a: {expect: {values: [1]}}\n"
    rest += "  b: {expect: {raises: {type: ValueError, match: MIDDLE}}}"
    one_call(tmp_path, "talkative(x)", rest)
    run = on_numpy(tmp_path)
    assert run.statuses("case") == {"a": "fail", "b": "pass"}
    assert "MIDDLE" in run.out
    assert "| advice" in run.out


MOVE = """
title: t
python: own.py
inputs: {x: [[1]]}
layers:
  model: keras.Sequential([keras.Input((1,)), Unloadable()])
  unmade: layers.Dense(-1)
  loaded: keras.saving.load_model("m.keras", dict(Unloadable=Unloadable))
call: loaded.predict(x, verbose=0)
modes: [to_numpy]
expect: {values: [[1]]}
cases:
  second_step:
    write:
      - model.save("m.keras")
      - branching(x)
  constructor: {write: unmade.built}
  reader: {write: model.save("m.keras")}
"""


def test_a_move_shows_the_line_of_the_side_that_failed(tmp_path):
    own_spec(tmp_path, MOVE)
    lines = [line.strip() for line in on_numpy(tmp_path).out.splitlines() if "spec.yaml:" in line]
    assert [line.partition("(")[0] for line in lines] == [
        "spec.yaml:15   branching",
        "spec.yaml:6   layers.Dense",
        "spec.yaml:7   keras.saving.load_model",
    ]


@pytest.mark.parametrize("expect", ["values: [1]", "raises: ImportError"])
@pytest.mark.parametrize("at_the_top", [True, False])
def test_a_package_that_the_toolchain_lacks_is_one_not_run(tmp_path, at_the_top, expect):
    one_call(tmp_path, "importing(x)", f"modes: [eager, symbolic]\nexpect: {{{expect}}}")
    write(tmp_path / "own.py", OWN + "import no_such_package\n" * at_the_top)
    run = on_numpy(tmp_path)
    assert (run.status, run.statuses()) == (3, {"eager": "not-run", "symbolic": "not-run"})
    (said,) = run.err.splitlines()
    assert "imports no_such_package" in said
    assert "--python" in said
    assert "FAIL" not in run.out


def test_what_keras_imports_or_lacks_is_still_a_fact_about_keras(tmp_path):
    rest = "modes: [eager]\nexpect: {raises: ImportError}\ncases:\n  own: {}\n"
    rest += "  of_keras: {call: layers.TorchModuleWrapper(x)}"
    one_call(tmp_path, "importing(x)", rest)
    write(tmp_path / "own.py", OWN.replace("no_such_package", "keras.no_such_module"))
    assert on_numpy(tmp_path).statuses("case") == {"own": "pass", "of_keras": "pass"}


def test_a_package_that_a_checked_layer_lacks_is_no_finding(tmp_path):
    write(tmp_path / "helper.py", HELPER)
    importing = "class Importing(Broken):\n    def call(self, x):\n        return importing(x)\n"
    write(tmp_path / "own.py", OWN + importing)
    flags = "--input", "None,3", "--backend", "numpy"
    run = backspec(tmp_path, "check", "own.py:Importing()", *flags)
    assert run.status == 3
    assert "imports no_such_package" in run.err


def test_an_error_in_building_keeps_no_file_open_for_the_call(tmp_path):
    run = backspec(tmp_path, "run", "saving/save_weights", "--backend", "numpy", "--mode", "eager")
    assert run.statuses("case")["a_weight_larger_than_a_shard"] == "pass"
