"""A fault of each kind, from the run to the verdict, the diff, the page and the script."""

from pathlib import Path

import pytest

from backspec._judge import messages
from backspec._judge.diff import diff_verdicts
from backspec._judge.verdicts import judge
from backspec._spec.compiler import compile_spec
from backspec_tools._cli.bisect import _summary
from backspec_tools._engine.bisect import Trial
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._report.details import Details, Flags
from repro_scripts import disagreements, scripts_of

SPEC = Spec(*compile_spec(Path(__file__).with_name("planted.yaml")))
TRAINING = ("jax", "tensorflow", "torch")
RED = {
    "wrong_log": ("logs", "logged values of loss differ"),
    "missing_log": ("logs", "the logs have no mae"),
    "unwanted_log": ("logs", "there is an entry loss"),
    "second_step_wrong": ("state", "step train[t=2]: values of model.0 differ"),
    "jit_turned_off": ("compiled", "nothing was compiled"),
    "no_step_ran": ("compiled", "no model ran a step"),
    "layer_ran_eagerly": ("compiled", "nothing was compiled"),
    "no_logs_at_all": ("logs", "the call returned no logs"),
    "two_outputs_for_one": ("outputs", "the number of outputs differs"),
    "wrong_before_training": ("values", "step evaluate"),
    "slip_in_batches": ("raises", "another exception was raised"),
    "weight_gradients[layer=1]": ("grad", "eager gradients for k differ"),
    "weight_gradients[layer=2]": ("grad", "with a random cotangent: eager gradients for k"),
}
LACKS = {"jax": ("tf.data", "DataLoader"), "tensorflow": ("DataLoader",), "torch": ("tf.data",)}


@pytest.fixture(scope="module")
def verdicts():
    with Scheduler() as scheduler:
        return {
            name: list(judge(SPEC.contract, scheduler.observe(SPEC.plan, Target(name, "cpu"))))
            for name in (*TRAINING, "numpy")
        }


@pytest.mark.parametrize("backend", TRAINING)
def test_each_fault_is_red_for_its_own_reason_and_nothing_else_is(verdicts, backend):
    for verdict in verdicts[backend]:
        name = verdict.case.name
        if name in RED and (name != "layer_ran_eagerly" or backend == "torch"):
            assert (verdict.status, verdict.failed) == ("fail", [RED[name][0]]), name
            assert RED[name][1] in verdict.failures[0].cause
        else:
            lacks = any(kind in name for kind in LACKS[backend])
            assert verdict.status == ("unsupported" if lacks else "pass"), (name, verdict.failures)


def test_numpy_evaluates_and_does_not_train(verdicts):
    statuses = {one.case.name: one.status for one in verdicts["numpy"]}
    names = ("holds", "data[kind=generator]", "wrong_log", "wrong_before_training")
    assert [statuses[name] for name in names] == ["unsupported", "pass", "fail", "fail"]


def test_the_diff_and_the_page_name_the_first_step_that_differs(verdicts):
    sides = [verdicts[name] for name in TRAINING]
    (red,) = (one for one in diff_verdicts(sides) if one.red)
    assert messages.cause(red) == "step apart: the backends differ in state"
    assert "against torch/cpu: state, at 1 of 1 positions of model.0" in messages.findings(red)[0]
    cases = {case["name"]: case for case in Details(SPEC, sides, Flags()).whole()["cases"]}
    assert "apart: model.0 after the call" in str(
        cases["one_backend_differs"]["runs"][0]["headline"]
    )
    assert not any("differs" in side for run in cases["holds"]["runs"] for side in run["sides"])


def test_bisect_names_the_first_step_that_breaks(verdicts):
    own = [one for one in verdicts["jax"] if one.case.name == "second_step_wrong"]
    assert _summary(Trial.of(own)) == "breaks in second_step_wrong train at step train[t=2]"


@pytest.mark.parametrize("backend", TRAINING)
def test_each_script_ends_as_the_runner_does(tmp_path, backend):
    assert disagreements(list(scripts_of([SPEC], backend)), backend, tmp_path) == []
