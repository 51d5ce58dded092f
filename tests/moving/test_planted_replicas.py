"""The specs of distribution see a wrong reduction over replicas, and work that is not split."""

import dataclasses
import functools
import subprocess

import pytest

from backspec._judge.verdicts import judge
from backspec._records.plan import Plan
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._repro import script, subject
from support import ROOT, write

# Each makes the gradient the sum of the replicas' means, and not their mean.
SUMS_GRADIENTS = {
    "jax": """
from keras.src.losses import loss
loss.scale_loss_for_distribution = lambda value: (
    value + (value - keras.ops.stop_gradient(value))
    * (keras.distribution.distribution().num_model_replicas - 1)
)
""",
    "tensorflow": """
from keras.src.losses import loss
loss.scale_loss_for_distribution = loss.unscale_loss_for_distribution = lambda value: value
""",
    "torch": """
import torch
from keras.src.backend.torch import trainer
def _summing(*arguments, real=trainer.DistributedDataParallel, **options):
    def add_up(state, bucket):
        work = torch.distributed.all_reduce(bucket.buffer(), async_op=True)
        return work.get_future().then(lambda done: done.value()[0])
    (model := real(*arguments, **options)).register_comm_hook(None, add_up)
    return model
trainer.DistributedDataParallel = _summing
""",
}
# Each gives every replica all the rows, which leaves the scores right.
SPLITS_NO_ROWS = {
    "jax": """
keras.distribution.DataParallel.get_data_layout = lambda self, shape: (
    keras.distribution.TensorLayout([None] * len(shape), self.device_mesh)
)
""",
    "tensorflow": """
import tensorflow as tf
tf.distribute.MirroredStrategy.experimental_distribute_dataset = lambda self, dataset: dataset
""",
    "torch": """
keras.distribution.DataParallel.num_data_shards = 1
keras.distribution.DataParallel.data_shard_id = 0
""",
}
CUTS_NO_WEIGHTS = """
keras.distribution.ModelParallel.get_variable_layout = (
    keras.distribution.DataParallel.get_variable_layout
)
"""


@functools.cache
def one_case(name, case):
    whole = Spec(*compile_spec(ROOT / "specs" / "distribution" / f"{name}.yaml"))
    return whole.in_modes(["train"], [case])


@pytest.fixture(scope="module")
def scheduler():
    with Scheduler() as scheduler:
        yield scheduler


def verdict_with(fault, spec, backend, scheduler):
    (case,) = spec.plan.cases
    plan = Plan((dataclasses.replace(case, python=case.python + fault),))
    (verdict,) = judge(spec.contract, scheduler.observe(plan, Target(backend, "cpu")))
    return verdict


@pytest.mark.parametrize("backend", SUMS_GRADIENTS)
def test_a_wrong_reduction_is_red(scheduler, backend):
    spec = one_case("uneven_batches", "fit[n=6]")
    assert verdict_with("", spec, backend, scheduler).status == "pass"
    verdict = verdict_with(SUMS_GRADIENTS[backend], spec, backend, scheduler)
    assert (verdict.status, sorted(verdict.failed)) == ("fail", ["logs", "state"])
    assert not any("rows" in failure.cause for failure in verdict.failures)


@pytest.mark.parametrize("backend", SPLITS_NO_ROWS)
def test_right_scores_from_rows_that_were_not_split_are_red(scheduler, backend):
    spec = one_case("data_parallel_inference", "evaluate")
    verdict = verdict_with(SPLITS_NO_ROWS[backend], spec, backend, scheduler)
    (failure,) = verdict.failures
    assert verdict.status == "fail"
    assert "logged values of rows differ" in failure.cause


@pytest.mark.parametrize("backend", ["jax", "torch"])
def test_right_predictions_from_weights_that_were_not_cut_are_red(scheduler, backend):
    spec = one_case("sharded_weights", "predict[replicas=1]")
    verdict = verdict_with(CUTS_NO_WEIGHTS, spec, backend, scheduler)
    assert verdict.status == "fail"
    assert all("logged values of net/" in failure.cause for failure in verdict.failures)


def test_a_script_holds_files_that_import_each_other(scheduler, tmp_path):
    spec, target = one_case("uneven_batches", "fit[n=6]"), Target("jax", "cpu")
    (case,) = spec.plan.cases
    verdict = verdict_with("", spec, "jax", scheduler)
    (probed,) = scheduler.observe(subject.probe(case, verdict.mode), target).outcomes
    file = write(tmp_path / "case.py", script.write(verdict, case, target, "3.16.0", probed))
    settings = {"HOME": str(tmp_path)}
    ran = subprocess.run([target.interpreter(), "-I", file], env=settings, capture_output=True)
    assert ran.returncode == 0, ran.stderr[-1000:]
