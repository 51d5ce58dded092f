"""What each backend's adapter does, as lines of a script. A test holds the two together."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Backend:
    settings: dict[str, str] = field(default_factory=dict)  # Environment variables.
    setup: str = ""
    imports: dict[str, str] = field(default_factory=dict)  # By the name that each binds.
    on_device: str = ""  # Whether the tensor `y` is on the device.
    mutable: bool = True  # Whether a call could change its input.
    jit: str = ""  # Compiles the function `{}`.
    stateless: bool = False  # Whether variables pass through `jit` as values.
    gradients: str = ""  # Of `total`, for `arguments` at `{positions}`, `compiled` or not.
    before_compiling: str = ""
    proof: str = ""  # Whether anything was compiled, where the compiler can pass.
    tracing: str = ""
    in_model: str = ""  # More methods for the model that carries the call.
    building: tuple[str, str] = ("", "")  # Before and after layers are built.


_JAX_GRADIENTS = """\
def pure(*arguments):
    with keras.StatelessScope():
        return total(list(arguments))
differentiate = {library}.grad(pure, argnums={positions})
gradients = ({jit} if compiled else differentiate)(*arguments)"""

_TENSORFLOW_GRADIENTS = """\
def differentiate(arguments):
    sources = [arguments[n] for n in {positions}]
    with tf.GradientTape() as tape:
        tape.watch(sources)
        result = total(arguments)
    found = tape.gradient(result, sources, unconnected_gradients="zero")
    return [tf.convert_to_tensor(gradient) for gradient in found]
gradients = ({jit} if compiled else differentiate)(arguments)"""

_TENSORFLOW_ON_GPU = """\
tf.config.set_soft_device_placement(False)
tf.config.experimental.enable_tensor_float_32_execution(False)
on_gpu = tf.device("GPU:0")  # Otherwise an op with no GPU kernel would run on the CPU.
on_gpu.__enter__()"""

_TENSORFLOW_ON_DEVICE = (
    '"GPU" in (y.device if y.dtype in (tf.int32, tf.bool) '
    'else getattr(y, "backing_device", y.device))'
)

_TENSORFLOW_STEPS = """\
    def predict_step(self, data):  # A tf.function does not inherit the device.
        with tf.device("GPU:0"):
            return super().predict_step(data)
    def train_step(self, data):
        with tf.device("GPU:0"):
            return super().train_step(data)
    def predict(self, *arguments, **options):  # Batches are made on the host.
        with tf.device(None):
            return super().predict(*arguments, **options)"""

_TORCH_GRADIENTS = """\
sources = [arguments[n].requires_grad_() for n in {positions}]
result = (torch.compile(total) if compiled else total)(arguments)
if result.requires_grad:
    result.backward()
gradients = [torch.zeros_like(x) if x.grad is None else x.grad for x in sources]"""

_TORCH_COMPILER = """\
graphs = []
def compiler(graph, examples):  # Notes the work that is really compiled.
    for node in graph.graph.nodes:
        results = torch.utils._pytree.tree_flatten(node.meta.get("example_value"))[0]
        computes = node.op.startswith("call") and any(map(torch.is_tensor, results))
        stack = str(node.stack_trace)
        surrounds = "in add_up" in stack or ("trainer.py" in stack and ", in run" not in stack)
        if computes and node.target not in ("to", "detach") and not surrounds:
            graphs.append(node.name)
    return torch._dynamo.lookup_backend("{compiler}")(graph, examples)
torch.compile = functools.partial(torch.compile, backend=compiler)
torch._dynamo.config.cache_size_limit = 256"""


def describe(name: str, device: str, torch_compiler: str) -> Backend:
    on_gpu = device != "cpu"
    no_tf32 = {"MLX_ENABLE_TF32": "0"} if device == "metal" else {}  # jax-mps runs on mlx too.
    if name == "jax":
        platform = {"cpu": "cpu", "cuda": "cuda,cpu", "metal": "mps,cpu"}[device]
        return Backend(
            {"JAX_PLATFORMS": platform, **no_tf32},
            'jax.config.update("jax_default_matmul_precision", "highest")' * (device == "cuda"),
            imports={"jax": "import jax"},
            on_device='all(device.platform != "cpu" for device in y.devices())',
            mutable=False,
            jit="jax.jit({})",
            stateless=True,
            gradients=_JAX_GRADIENTS.replace("{library}", "jax"),
        )
    if name == "tensorflow":
        soft = "tf.config.set_soft_device_placement({})" * on_gpu
        return Backend(
            {"TF_ENABLE_ONEDNN_OPTS": "0", **({} if on_gpu else {"CUDA_VISIBLE_DEVICES": ""})},
            _TENSORFLOW_ON_GPU * on_gpu,
            imports={"tf": "import tensorflow as tf"},
            on_device=_TENSORFLOW_ON_DEVICE,
            mutable=False,
            jit="" if device == "metal" else "tf.function({}, jit_compile=True)",
            gradients=_TENSORFLOW_GRADIENTS,
            in_model=_TENSORFLOW_STEPS * on_gpu,
            building=(soft.format(True), soft.format(False)),
        )
    if name == "torch":
        settings = {"KERAS_TORCH_DEVICE": "mps" if device == "metal" else device}
        settings |= {
            "cpu": {"ONEDNN_MAX_CPU_ISA": "AVX2"},
            "cuda": {"NVIDIA_TF32_OVERRIDE": "0"},
            "metal": {"PYTORCH_ENABLE_MPS_FALLBACK": "0"},
        }[device]
        return Backend(
            settings,
            imports={"torch": "import torch"},
            on_device='y.device.type != "cpu"',
            jit="torch.no_grad()(torch.compile({}))",
            gradients=_TORCH_GRADIENTS,
            before_compiling=_TORCH_COMPILER.replace("{compiler}", torch_compiler),
            proof='(graphs or not torch._dynamo.utils.counters["graph_break"])',
        )
    if name == "mlx":
        return Backend(
            no_tf32,
            setup=f"mx.set_default_device(mx.{'gpu' if on_gpu else 'cpu'})",
            imports={"mx": "import mlx.core as mx"},
            jit="mx.compile({})",
            stateless=True,
            gradients=_JAX_GRADIENTS.replace("{library}", "mx").replace(
                "gradients = (", "gradients = flatten(("
            )
            + ")",
        )
    if name == "numpy":
        return Backend(tracing="np.empty = np.zeros  # This backend infers shapes on blank arrays.")
    return Backend()
