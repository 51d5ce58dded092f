"""A run that its baseline lists as a timeout is not waited for, and is never a pass."""

import pytest

from backspec._records.observation import Outcome
from backspec._spec.compiler import compile_spec
from backspec_tools._engine import pool
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from small_catalogue import Catalogue
from support import observed, output, returned

SPEC = """
title: t
inputs: {x: [1]}
reference: x
modes: [eager]
cases: {slow: {call: ops.copy(x)}, quick: {call: ops.abs(x)}}
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    late = Outcome("slow", "eager", "timeout", "no result after 25 s")
    suite.update(observed(late, returned(output([1]), case="quick"), backend="openvino"))
    suite.name_all()

    def run(starts=True, **options):
        asked, verdicts = [], {}

        def observe(self, target, plan, is_partner=False):
            asked.extend((target.backend, case.name) for case in plan.cases)
            outcomes = (returned(output([1]), case=case.name) for case in plan.cases)
            found = observed(*outcomes, backend=target.backend)
            return found if starts else pool.not_run(plan, target, "no import")

        def note(index, by_target):
            verdicts.update({(x.observation.backend, x.case.name): x for y in by_target for x in y})

        monkeypatch.setattr(pool.Pool, "observe", observe)
        monkeypatch.setattr(Scheduler, "recall", lambda *arguments: None)
        monkeypatch.setattr("backspec_tools._engine.cache.remember", lambda *arguments: None)
        spec = Spec(*compile_spec(suite.file))
        Run(Request([spec], Choice(backends=("openvino", "mlx")), **options)).results(on_spec=note)
        return set(asked), verdicts

    return run


def test_it_is_left_out_on_that_backend_alone_and_says_so(run):
    asked, verdicts = run()
    assert asked == {("openvino", "quick"), ("mlx", "slow"), ("mlx", "quick")}
    assert all(verdicts[one].status == "pass" for one in asked)
    slow = verdicts["openvino", "slow"]
    assert slow.breaks_contract
    assert not slow.red
    assert "not run" in slow.failures[0].cause
    assert "--reobserve" in slow.failures[0].cause


@pytest.mark.parametrize("option", ["reobserve", "runs_timeouts"])
def test_asked_for_it_runs_and_may_end_in_time(run, option):
    asked, verdicts = run(**{option: True})
    assert ("openvino", "slow") in asked
    assert verdicts["openvino", "slow"].status == "pass"


def test_it_is_not_known_if_the_backend_did_not_start(run):
    assert run(starts=False)[1]["openvino", "slow"].status == "not-run"
