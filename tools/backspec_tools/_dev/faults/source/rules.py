"""What is taken to be unable to change a result on one CPU, by the names in it."""

from __future__ import annotations

from dataclasses import dataclass

MESSAGES = r"^(warn|warnings|print_msg|\w*msg|__repr__)$|^_warn_|_warning$|_trainable_state$"


@dataclass(frozen=True)
class Rule:
    """Leaves out each file, class, function, call, parameter and edit with one of its names.

    A condition with such a name is taken to be off, which leaves out the branch that needs it on.
    """

    subject: str
    names: str
    switches: str = "$^"  # More names, which count only in a condition.
    within: str = ""  # The paths that it holds in.


_TWO_FRAMEWORKS = "two frameworks at once, which no toolchain has"
RULES = (
    Rule("messages and warnings", MESSAGES),
    Rule("progress bars and verbosity", r"(?i)progbar|verbose"),
    Rule(
        "several devices or processes",
        r"shard|replica|multi_worker|_tpu_|ddp|layout|^Distributed|_distribute_dataset|all_reduce"
        r"|^distribute_|aggregation|synchronization",
        switches=r"[dD]istribut|^dist$|cuda|TPU",
        within=r"^(?!initializers)",  # There, a distribution is one of random numbers.
    ),
    Rule("another kind of machine", r"^platform$|^default_backend$|^list_physical_devices$"),
    Rule("NNX, and packages that no toolchain has", r"(?i)nnx|pandas|grain|orbax|tensorboard"),
    Rule("the network, which an observer cannot reach", r"^remote_monitor"),
    Rule(_TWO_FRAMEWORKS, r"tf_sparse_to_jax|jax_sparse_to_tf"),
    Rule(_TWO_FRAMEWORKS, r"numpy|jax|torch", within=r"tf_dataset_adapter"),
    Rule(_TWO_FRAMEWORKS, r"numpy|jax|get_tf", within=r"torch_data_loader_adapter"),
    Rule(
        "speed and memory",
        r"_async|futures$|_executor$|^_on_(begin|end)$|purge|one_batch_ahead|unrolled|^options$"
        r"|auto_jit|workers$|multiprocessing|queue_size|mp_context|_pool_|_id_queue|run_thread"
        r"|SEQUENCE_COUNTER",
    ),
    Rule("which order a shuffle draws", r"^(default_rng|Random|manual_seed|_tf_shuffle)$"),
)
