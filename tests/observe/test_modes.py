"""Each mode runs as named, on each real backend."""

import pytest

from support import BUILTINS, backspec, write

COMPILERS = {"jax": "xla", "tensorflow": "xla", "torch": "aot_eager"}
BACKENDS = [*COMPILERS, "numpy"]

SPECS = {
    "no_jit": """
        inputs: {x: [[-1, 2]]}
        layers:
          relu: layers.ReLU()
          stubborn: "[BUILTINS.setattr(relu, 'supports_jit', False), relu][1]"
        call: stubborn(x)
        modes: [predict, predict_jit]
        expect: {values: [[0, 2]]}
    """.replace("BUILTINS", BUILTINS),
    "everywhere": """
        inputs: {x: {values: [[[1], [3]]], mask: [[true, false]], shape: [null, 2, 1]}}
        layers: {dense: {make: layers.Dense(1), weights: [[[2]], [1]]}}
        call: dense(x)
        also: [functional, reload, nested]
        cases:
          right:
            expect: {values: [[[3], [7]]], mask: [[true, false]], grad: {x: [[[2], [2]]]}}
          wrong:
            expect: {values: [[[3], [8]]], mask: null, grad: {x: [[[2], [3]]]}}
    """,
    "casts_nothing": """
        inputs: {x: {values: [[1, 2]], dtype: float16}}
        config: {dtype_policy: mixed_bfloat16}
        call: ops.abs(x)
        modes: [traced, predict, functional]
        expect: {dtype: float16}
    """,
    "seeded": """
        inputs: {x: {shape: [2, 3, 4]}}
        layers:
          rnn: layers.SimpleRNN(3, bias_initializer="he_normal")
          dense: layers.Dense(2, bias_initializer="random_normal")
        call: dense(rnn(x))
        modes: [eager, predict]
        compare: [values]
    """,
    "fresh_state": """
        inputs: {x: [1, 2]}
        layers: {total: metrics.Sum()}
        call: total(x)
        modes: [eager, jit]
        expect: {values: 3}
    """,
    "trained": """
        inputs: {x: [[1, 2], [3, 4]]}
        layers:
          norm: layers.BatchNormalization(momentum=0.5)
          dense: {make: layers.Dense(1), weights: [[[1], [1]], [0]]}
        call: "[norm(x), dense(x)]"
        modes: [fit]
        cases:
          right: {expect: {state: {norm: {moving_mean: [1, 1.5]}, dense: [[[0.6], [0.4]], [-0.2]]}}}
          wrong: {expect: {state: {norm: {moving_mean: [0, 0]}}}}
    """,
    "masks": """
        python: own.py
        inputs: {x: {values: [[[1], [2]], [[3], [4]]], mask: [[true, false], [true, false]]}}
        masking: consumes
        modes: [eager, predict_batches, nested, nested_jit]
        call: layer(x)
        cases:
          right: {layers: {layer: Total(True)}, reference: "x[:, 0]"}
          wrong: {layers: {layer: Total(False)}, reference: x.sum(1)}
    """,
    "short_batch": """
        inputs: {x: [[1], [2]]}
        call: x * ops.cast(ops.shape(x)[0], "float32")
        reference: x * 2
        modes: [predict, predict_batches]
    """,
    "bad_weights": """
        inputs: {x: [[1, 2]]}
        layers: {dense: {make: layers.Dense(1), weights: [[1, 2, 3]]}}
        call: dense(x)
        modes: [eager]
        expect: {raises: Exception}
    """,
    "outside_dynamo": """
        inputs: {x: [1, 2]}
        call: keras.src.backend.torch.ops.core.torch.compiler.disable(ops.exp)(x)
        modes: [jit, grad]
        reference: np.exp(x)
        expect: {grad: {x: numeric}}
    """,
}

OWN = """
    from keras import layers, ops

    class Total(layers.Layer):
        def __init__(self, heed):
            super().__init__()
            self.heed = heed

        def call(self, x, mask=None):
            if self.heed and mask is not None:
                x = x * ops.cast(mask[..., None], x.dtype)
            return ops.sum(x, axis=1)
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modes")
    write(folder / "own.py", OWN)
    for name, text in SPECS.items():
        write(folder / f"{name}.yaml", f"        title: t{text}")
    return backspec(folder, "diff", ".")


@pytest.mark.parametrize("backend", COMPILERS)
def test_a_jit_mode_that_compiled_nothing_does_not_pass(run, backend):
    plain, jit = run.rows(spec="no_jit", backend=backend)
    assert plain["status"] == "pass"
    assert (jit["status"], jit["failed"], jit["compiler"]) == ("fail", ["compiled"], None)


def test_a_call_that_dynamo_leaves_to_eager_does_not_pass(run):
    rows = run.rows(spec="outside_dynamo", backend="torch")
    assert [(row["failed"], row["graph_breaks"] > 0) for row in rows] == [(["compiled"], True)] * 2


@pytest.mark.parametrize("backend", BACKENDS)
def test_each_mode_checks_what_it_can_see(run, backend):
    sees = {
        **{mode: ["values", "mask"] for mode in ("eager", "jit", "functional", "reload", "nested")},
        **{mode: ["mask"] for mode in ("symbolic", "traced")},
        **{mode: ["values"] for mode in ("predict", "predict_jit")},
        "grad": ["grad"],
    }
    for mode, failed in sees.items():
        right, wrong = run.rows(spec="everywhere", backend=backend, mode=mode)
        compiles = mode in ("jit", "predict_jit", "grad")
        if compiles and backend == "numpy":
            assert right["status"] == wrong["status"] == "unsupported"
        else:
            assert (right["status"], wrong["failed"]) == ("pass", failed), right
            assert right["compiler"] == (COMPILERS[backend] if compiles else None)


@pytest.mark.parametrize("spec", ["casts_nothing", "fresh_state"])
def test_the_harness_leaves_no_trace(run, spec):
    assert {row["status"] for row in run.rows(spec=spec)} - {"unsupported"} == {"pass"}


def test_random_initializers_give_every_backend_the_same_weights(run):
    assert [c["status"] for c in run.document["comparisons"] if c["spec"] == "seeded"] == [
        "same"
    ] * 2


def test_a_fault_in_setting_up_is_not_the_expected_exception(run):
    assert [row["failed"] for row in run.rows(spec="bad_weights")] == [["setup"]] * 4


@pytest.mark.parametrize(("spec", "check"), [("trained", "state"), ("masks", "values")])
def test_training_steps_and_ignored_masks_are_seen(run, spec, check):
    rows = [row for row in run.rows(spec=spec) if row["status"] != "unsupported"]
    assert {(row["case"], *row["failed"]) for row in rows} == {("right",), ("wrong", check)}


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_last_batch_is_really_short(run, backend):
    statuses = run.statuses(spec="short_batch", backend=backend)
    assert statuses == {"predict": "pass", "predict_batches": "fail"}


def test_what_keras_does_around_an_uncompiled_call_is_no_proof_on_torch(tmp_path):
    own = """
        import keras, torch

        class Hidden(keras.Layer):
            def build(self, shape):
                self.w = self.add_weight(shape=(2,), initializer="ones", name="w")

            @torch.compiler.disable
            def call(self, x):
                return x * self.w
    """
    write(tmp_path / "own.py", own)
    text = """
        title: t
        python: own.py
        inputs: {x: [[1, 2]]}
        layers: {hidden: Hidden()}
        call: hidden(ops.convert_to_tensor(x))
        cases:
          inference: {modes: [jit, predict_jit, nested_jit], reference: x}
          gradient: {modes: [grad], expect: {grad: {x: [[1, 1]]}}}
          training: {modes: [fit], expect: {state: {hidden: [[0.9, 0.8]]}}}
    """
    run = backspec(tmp_path, "run", write(tmp_path / "a.yaml", text), "--backend", "torch")
    assert [row["failed"] for row in run.rows()] == [["compiled"]] * 5


def test_torch_checks_a_distributions_arguments_as_in_a_process_that_never_compiled(tmp_path):
    text = """
        title: t
        cases:
          compiled: {inputs: {x: [1]}, call: x + 1, reference: x + 1, modes: [jit]}
          refused:
            call: keras.random.gamma((1,), -1.0, seed=1)
            expect: {raises: {type: ValueError, match: constraint}}
            modes: [eager]
    """
    run = backspec(tmp_path, "run", write(tmp_path / "s.yaml", text), "--backend", "torch")
    assert run.statuses("case") == {"compiled": "pass", "refused": "pass"}, run.out
