"""TensorFlow keeps its kernels from run to run, and no run may notice."""

from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from support import write

DRAWS = """
import tensorflow as tf
def draw(): return tf.random.uniform([4])
def shuffle(): return next(iter(tf.data.Dataset.range(50).shuffle(50).batch(50)))
"""
SPEC = """
title: t
python: draws.py
modes: eager
expect: {holds: result.size > 1}
cases: {a: {call: draw()}, b: {call: draw()}, c: {call: shuffle()}, d: {call: shuffle()}}
"""


def test_random_ops_start_anew_in_each_run(tmp_path):
    write(tmp_path / "draws.py", DRAWS)
    spec = Spec.from_text(SPEC, str(tmp_path / "s.yaml"))
    with Scheduler(caching="off") as scheduler:
        found = scheduler.observe(spec.plan, Target("tensorflow", "cpu"))
    a, b, c, d = (one.outputs[0].values.tolist() for one in found.outcomes)
    assert (a, c) == (b, d)
